"""Text to sentences of tokens."""

import re

from engine.corpus.settings import TokeniserSettings

_HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003134f]")
_TOKEN = re.compile(r"[\u3400-\u9fff\U00020000-\U0003134f]+|[^\W\u3400-\u9fff]+(?:'\w+)*|\S")


def tokenise(text: str, settings: TokeniserSettings, typed: bool = False) -> list[list[str]]:
    """The sentences of a text. Chinese that is `typed` is segmented in `spaces` mode too."""
    import rjieba

    sentences = []
    for line in text.splitlines():
        if settings.tokens == "spaces" and not (typed and _HAN.search(line)):
            tokens = [token for token in line.split() if token not in ("<s>", "</s>")]
        elif settings.tokens == "chars":
            tokens = list("".join(line.lower().split()))
        else:
            runs = _TOKEN.findall(line.lower())
            tokens = [word for run in runs for word in (rjieba.cut(run) if _HAN.match(run) else [run])]
        if tokens:
            sentences.append(tokens)
    return sentences


def is_finished(text: str, settings: TokeniserSettings) -> bool:
    """Whether the next token would begin a new sentence."""
    return not text.rpartition("\n")[2].strip() or (
        settings.tokens != "spaces" and text.rstrip()[-1] in ".!?。！？"
    )
