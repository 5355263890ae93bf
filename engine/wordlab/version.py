"""Which Wordlab this is."""

from importlib.metadata import PackageNotFoundError, version


def name_and_version() -> str:
    try:
        return f"Wordlab {version('wordlab')}"
    except PackageNotFoundError:  # a checkout has no version
        return "Wordlab"
