"""Wordlab: n-gram, neural and word2vec language models.

    corpus = wordlab.read("sample:en")
    model = wordlab.train("ngram", corpus, order=3)
    model.suggest("I would like ")

Each name is imported when it is first used, so importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordlab.api.change import WordChanges as WordChanges
    from wordlab.api.change import changes as changes
    from wordlab.api.change import methods as methods
    from wordlab.api.change import stability as stability
    from wordlab.api.corpus import TextCorpus as TextCorpus
    from wordlab.api.corpus import read as read
    from wordlab.api.dictionary import export_dictionary as export_dictionary
    from wordlab.api.downloads import download as download
    from wordlab.api.downloads import list_downloads as list_downloads
    from wordlab.api.experiments import pack as pack
    from wordlab.api.experiments import report as report
    from wordlab.api.experiments import scoreboard as scoreboard
    from wordlab.api.experiments import sweep as sweep
    from wordlab.api.experiments import unpack as unpack
    from wordlab.api.model import TrainedModel as TrainedModel
    from wordlab.api.model import import_model as import_model
    from wordlab.api.model import load as load
    from wordlab.api.training import TrainingDiverged as TrainingDiverged
    from wordlab.api.training import TrainingInterrupted as TrainingInterrupted
    from wordlab.api.training import mix as mix
    from wordlab.api.training import train as train
    from wordlab.api.word_lists import list_hits as list_hits
    from wordlab.api.word_lists import read_list as read_list
    from wordlab.api.workspace import WorkspaceReader as WorkspaceReader
    from wordlab.api.workspace import open_workspace as open_workspace
    from wordlab.messages import WordlabError as WordlabError

_NAMES = {
    "api.change": ("WordChanges", "changes", "methods", "stability"),
    "api.corpus": ("TextCorpus", "read"),
    "api.dictionary": ("export_dictionary",),
    "api.downloads": ("download", "list_downloads"),
    "api.experiments": ("pack", "report", "scoreboard", "sweep", "unpack"),
    "api.model": ("TrainedModel", "import_model", "load"),
    "api.training": ("TrainingDiverged", "TrainingInterrupted", "mix", "train"),
    "api.word_lists": ("list_hits", "read_list"),
    "api.workspace": ("WorkspaceReader", "open_workspace"),
    "messages": ("WordlabError",),
}
_MODULE_OF = {name: module for module, names in _NAMES.items() for name in names}
__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
