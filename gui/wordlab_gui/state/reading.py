"""What to read and how: the contents of the Open dialog."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings


@dataclass(frozen=True)
class Reading:
    sources: tuple[str, ...] = ()
    tokeniser: TokeniserSettings = field(default_factory=TokeniserSettings)
    files: FileSettings = field(default_factory=FileSettings)
    text: str = ""  # pasted, in place of sources
    earlier: str = ""  # the id of the corpus that is being read again

    @classmethod
    def of(cls, corpus: Corpus, corpus_id: str) -> Self:
        """How to read a corpus again."""
        files, documents = corpus.file_settings or FileSettings(), corpus.documents
        if documents and documents.metadata:
            files = replace(files, metadata=documents.metadata)
        text = documents.quote(0, len(documents.text)).rstrip() if documents and not corpus.sources else ""
        return cls(corpus.sources, corpus.tokeniser, files, text, corpus_id)

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        tokeniser, files = saved.get("tokeniser", {}), saved.get("files", {})
        return cls(
            tuple(saved["sources"]), TokeniserSettings.from_dict(tokeniser), FileSettings.from_dict(files)
        )

    def to_dict(self) -> dict[str, Any]:
        return {"sources": self.sources, "tokeniser": self.tokeniser.to_dict(), "files": self.files.to_dict()}


def with_encoding(files: FileSettings, name: str, encoding: str | None) -> FileSettings:
    """The settings with one file's encoding named or, for None, left to be detected."""
    others = [choice for choice in files.file_encodings if choice.rpartition("=")[0] != name]
    return replace(files, file_encodings=(*others, *([f"{name}={encoding}"] if encoding else [])))


def encoding_of(files: FileSettings, name: str) -> str | None:
    """The encoding that is named for this file, if any."""
    choices = (choice.rpartition("=") for choice in files.file_encodings)
    return next((encoding for file, _, encoding in choices if file == name), files.encoding)
