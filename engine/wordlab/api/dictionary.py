"""Taking a text's words to another input method."""

from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.api.console import run_job, tell
from wordlab.api.keywords import PathName
from wordlab.messages import WordlabError
from wordlab.storage.formats.overwriting import DICTIONARY_FORMATS, check_replaceable

if TYPE_CHECKING:
    from wordlab.api.corpus import TextCorpus
    from wordlab.api.model import TrainedModel


def export_dictionary(source: "TextCorpus | TrainedModel", path: PathName, format: str) -> None:
    """Write the Chinese words and terms as a dictionary for "rime" or "fcitx5", and say how to install it."""
    from wordlab.analysis.dictionary_export import dictionary_entries, install_steps, write_for

    if format not in DICTIONARY_FORMATS:
        raise WordlabError(f"There is no dictionary format called {format!r}. Choose rime or fcitx5.")
    check_replaceable(Path(path), format)
    entries = run_job(lambda job: dictionary_entries(source.core, job))
    write_for(format, entries, Path(path))
    tell(f"The dictionary has {len(entries):,} words. To install it:")
    for number, step in enumerate(install_steps(format, Path(path)), 1):
        tell(f"{number}. {step}")
