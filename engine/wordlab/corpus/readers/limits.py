"""How much can be read. Anything larger is refused as soon as it is met."""

from wordlab.messages import WordlabError, tr

MOST_TOKENS = 2_000_000_000  # sentence ends included; a position in a corpus fits an int32
MOST_WORDS = 10_000_000  # different spellings
LONGEST_TOKEN = 10_000  # characters
LARGEST_TEXT = 16 * 10**9  # bytes in one file, unpacked
LARGEST_DOCUMENT = 500 * 10**6  # bytes, for formats that have to be read whole
DEEPEST_NESTING = 100_000  # elements of HTML or XML that are open at once
LARGEST_EMPTY_AREA = 5_000_000  # cells of a sheet, which take 32 bytes each
HIGHEST_PACKING = 200  # times; real text packs 3 to 10 times
_ANY_PACKING_UP_TO = 120 * 10**6  # bytes


def check_unpacked_size(name: str, packed: int, unpacked: int) -> None:
    if unpacked > LARGEST_TEXT:
        raise too_large(name, LARGEST_TEXT)
    if unpacked > max(_ANY_PACKING_UP_TO, HIGHEST_PACKING * packed):
        message = tr(
            "{name} unpacks to over {times} times its size, which is the limit. Unpack it yourself first.",
            name=name,
            times=HIGHEST_PACKING,
        )
        raise WordlabError(message)


def too_large(name: str, limit: int) -> WordlabError:
    return WordlabError(
        tr(
            "{name} holds over {limit:,} MB, the limit for its kind. Split it.",
            name=name,
            limit=limit // 10**6,
        )
    )


def check_token_lengths(prepared: str) -> None:
    half = LONGEST_TOKEN // 2  # a token that is too long covers the whole of one such stretch
    if all(prepared.find(" ", at, at + half) >= 0 for at in range(0, len(prepared) - half, half)):
        return
    if len(longest := max(prepared.split(), key=len, default="")) > LONGEST_TOKEN:
        message = tr(
            "The token that starts “{start}” is over {limit:,} characters long, which is the limit. "
            "Remove it, or choose another token mode (--tokens).",
            start=longest[:20],
            limit=LONGEST_TOKEN,
        )
        raise WordlabError(message)


def check_corpus_size(tokens: int, words: int) -> None:
    if tokens > MOST_TOKENS:
        message = tr(
            "The text has over {limit:,} tokens, which is the limit. Use part of it.", limit=MOST_TOKENS
        )
        raise WordlabError(message)
    if words > MOST_WORDS:
        message = tr(
            "The text has over {limit:,} different words, which is the limit. Use part of it.",
            limit=MOST_WORDS,
        )
        raise WordlabError(message)
