"""A corpus's files, and its text as it was segmented."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from wordlab.api.console import run_job
from wordlab.api.keywords import PathName
from wordlab.corpus.corpus import Corpus


class SourceMethods:
    core: Corpus

    @property
    def files(self) -> list[dict[str, Any]]:
        """How each file was read: its format, encoding and tokens, and what was removed or skipped."""
        return list(map(asdict, self.core.files))

    def export_text(self, path: PathName) -> None:
        """Write a sentence a line, with spaces between its tokens."""
        from wordlab.storage.segmented_text import write_segmented

        run_job(lambda job: write_segmented(self.core, Path(path), job))
