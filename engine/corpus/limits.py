"""How much can be read. Anything larger is refused as soon as it is met."""

from engine.messages import WordlabError, tr

MOST_TOKENS = 2_000_000_000  # sentence ends included; a position in a corpus fits an int32
MOST_WORDS = 10_000_000  # different spellings
LONGEST_TOKEN = 10_000  # characters
LARGEST_TEXT = 16 * 10**9  # bytes in one file, unpacked
LARGEST_DOCUMENT = 500 * 10**6  # bytes, for formats that have to be read whole
HIGHEST_PACKING = 200  # times; real text packs 3 to 10 times
_ANY_PACKING_UP_TO = 200 * 10**6  # bytes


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


def token_too_long(token: str) -> WordlabError:
    message = tr(
        "The token that starts “{start}” is over {limit:,} characters long, which is the limit. "
        "Remove it, or choose another token mode (--tokens).",
        start=token[:20],
        limit=LONGEST_TOKEN,
    )
    return WordlabError(message)
