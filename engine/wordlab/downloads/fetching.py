"""Getting a download's files, from the network or from the user, and making them ready to use."""

import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

import pooch
import requests

from wordlab.downloads.catalogue import Download, RemoteFile, downloads_folder
from wordlab.downloads.recipes import RECIPES
from wordlab.messages import WordlabError, describe_bytes, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import PARTIAL_SUFFIX, replacing
from wordlab.storage.workspace.folder import ABANDONED_AFTER, Workspace

TIMEOUT = 20  # seconds of silence from a server
_CHUNK = 1 << 14  # bytes between chances to cancel


def install(download: Download, job: Job, by_hand: Sequence[Path] = ()) -> tuple[str, ...]:
    """Make `download.path`, and return sentences that the user should see.

    With files that were fetched `by_hand`, the network is not used.
    """
    given = {_identify(download, path, job): path for path in by_hand}
    if download.complete:
        return ()
    folder = _tidy_folder()
    for file, path in given.items():
        with replacing(folder / file.name) as temporary:
            shutil.copyfile(path, temporary)
    paths, notes = [], []
    for file in download.files:
        try:
            if not _is_copy(path := folder / file.name, file):
                if by_hand:
                    raise WordlabError(
                        tr("{name} was not given. It is at {url}.", name=file.name, url=file.url)
                    )
                _fetch(file, path, job)
            paths.append(path)
        except WordlabError as error:
            if not file.optional:
                raise
            notes += [str(error), tr("It works without that file, but better with it.")]
    if download.recipe:
        RECIPES[download.recipe](paths, download.path, job)
        if len(paths) == len(download.files):
            _remove_files(download)
    return tuple(notes)


def remove(download: Download) -> None:
    download.path.unlink(missing_ok=True)
    _remove_files(download)


def _remove_files(download: Download) -> None:
    for file in download.files:
        (downloads_folder() / file.name).unlink(missing_ok=True)


def _tidy_folder() -> Path:
    """The folder, without what a killed process left half written."""
    folder = downloads_folder()
    Workspace(folder.parent)  # makes it, readable by its owner alone
    folder.mkdir(exist_ok=True)
    for partial in folder.glob(f".*{PARTIAL_SUFFIX}"):
        if time.time() - partial.stat().st_mtime > ABANDONED_AFTER:
            partial.unlink()
    return folder


def _is_copy(path: Path, file: RemoteFile) -> bool:
    return path.is_file() and path.stat().st_size == file.size and pooch.file_hash(str(path)) == file.sha256


def _identify(download: Download, path: Path, job: Job) -> RemoteFile:
    """A file is known by its contents, whatever its name."""
    job.report(tr("Checking {name}", name=path.name))
    path.stat()  # a missing file gets the system's message
    file = next((file for file in download.files if _is_copy(path, file)), None)
    if not file:
        message = tr(
            "{path} is not {names}: its size or SHA-256 differs. Fetch it again, and do not unpack it.",
            path=path,
            names=" / ".join(file.name for file in download.files),
        )
        raise WordlabError(message)
    return file


def _fetch(file: RemoteFile, path: Path, job: Job) -> None:
    job.report(tr("Connecting to {host}", host=urlsplit(file.url).netloc))
    with replacing(path) as temporary:
        try:
            with temporary.open("wb") as stream:
                downloader = pooch.HTTPDownloader(chunk_size=_CHUNK, timeout=TIMEOUT)
                downloader(file.url, _Receiver(stream, file, job), None)
        except requests.RequestException as error:
            raise _failure(file, _cause(error)) from error
        if temporary.stat().st_size < file.size:
            raise _failure(file, tr("The file is shorter than it should be."))
        if not _is_copy(temporary, file):
            raise _failure(file, tr("The file's SHA-256 is not the expected one."))


class _Receiver:
    """A file that reports its growth, and stops when it is cancelled or too long."""

    def __init__(self, stream: BinaryIO, file: RemoteFile, job: Job) -> None:
        self._stream, self._file, self._job = stream, file, job
        self.flush = stream.flush

    def write(self, chunk: bytes) -> None:
        self._job.checkpoint()
        done, size = self._stream.tell() + len(chunk), self._file.size
        if done > size:
            raise _failure(self._file, tr("The file is longer than it should be."))
        self._stream.write(chunk)
        stage = tr("Downloading, {done} of {size}", done=describe_bytes(done), size=describe_bytes(size))
        self._job.report(stage, done / size)


def _cause(error: requests.RequestException) -> str:
    if error.response is not None:
        return tr("The server answered with error {code}.", code=error.response.status_code)
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return tr("The connection was cut off.")
    if isinstance(error, requests.exceptions.SSLError):
        return tr("A secure connection could not be made.")
    return tr("The server does not answer.")


def _failure(file: RemoteFile, cause: str) -> WordlabError:
    return WordlabError(
        tr("Cannot download {url}. {cause} Try again, or fetch it by hand.", url=file.url, cause=cause)
    )
