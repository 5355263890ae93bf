"""Corpora, test files and the base model for Chinese typing, fetched on request."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from wordlab.api.console import run_job, tell
from wordlab.api.keywords import PathName
from wordlab.downloads.catalogue import DOWNLOADS, find_download
from wordlab.messages import describe_bytes


def list_downloads() -> list[dict[str, Any]]:
    """What can be downloaded. "path" is None until it has been. This does not use the network."""
    return [
        {
            "name": each.name,
            "title": each.title,
            "bytes": each.size,
            "terms": each.terms,
            "urls": [file.url for file in each.files],
            "path": str(each.path) if each.ready else None,
        }
        for each in DOWNLOADS.values()
    ]


def download(name: str, from_files: PathName | Iterable[PathName] = ()) -> Path:
    """The path of a download, which is fetched unless it is here. `from_files` were fetched by hand."""
    from wordlab.downloads.fetching import install

    chosen = find_download(name)
    by_hand = list(map(Path, [from_files] if isinstance(from_files, str | PathLike) else from_files))
    if not chosen.complete:
        tell(f"{chosen.title}, {describe_bytes(chosen.size)}. {chosen.terms}")
    if notes := run_job(lambda job: install(chosen, job, by_hand)):
        tell(" ".join(notes))
    return chosen.path
