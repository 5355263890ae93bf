"""Which Wordlab this is. The build reads the number from here."""

VERSION = "0.2.0"


def name_and_version() -> str:
    return f"Wordlab {VERSION}"
