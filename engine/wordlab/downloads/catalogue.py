"""What can be downloaded: addresses, sizes, hashes and terms."""

import os
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from wordlab.messages import WordlabError, tr, tr_later

_HUGGING_FACE = "https://huggingface.co"
_LCCC = f"{_HUGGING_FACE}/datasets/silver/lccc/resolve/5bd582fa28cd7143f2f9c852e08e23089d677c44"
_LEIPZIG = "https://downloads.wortschatz-leipzig.de/corpora"
_GENSIM = "https://raw.githubusercontent.com/piskvorky/gensim/4.4.0/gensim/test/test_data"
_CA8 = (
    "https://raw.githubusercontent.com/Embedding/Chinese-Word-Vectors"
    "/3096a475f79f218dde7b413dcc6b507d302b7f46/testsets/CA8"
)
BASE_MODEL = "chinese-typing"


class Use(StrEnum):
    TYPING = auto()
    CORPUS = auto()
    TEST = auto()  # of word vectors


@dataclass(frozen=True)
class RemoteFile:
    origin: str
    size: int  # bytes
    sha256: str
    optional: bool = False  # whether the download is of use without it

    @property
    def name(self) -> str:
        return self.origin.rpartition("/")[2]

    @property
    def url(self) -> str:
        """Through the mirror in HF_ENDPOINT, for a file at Hugging Face."""
        return self.origin.replace(
            _HUGGING_FACE, os.environ.get("HF_ENDPOINT", "").rstrip("/") or _HUGGING_FACE
        )


@dataclass(frozen=True)
class Download:
    name: str
    use: Use
    title: str  # untranslated, as are the next two
    description: str
    terms: str
    files: tuple[RemoteFile, ...]
    recipe: str = ""  # one of `recipes.RECIPES`; with none, the file is used as it comes

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def path(self) -> Path:
        """Where it is once it is ready to use."""
        if not self.recipe:
            return downloads_folder() / self.files[0].name
        return downloads_folder() / (self.name + (".wordlab" if self.use is Use.TYPING else ".txt"))

    @property
    def ready(self) -> bool:
        return self.path.is_file()

    @property
    def complete(self) -> bool:
        """Ready, and made from all its files. Until then, those that it was made from are kept."""
        return self.ready and not (self.recipe and (downloads_folder() / self.files[0].name).exists())


def downloads_folder() -> Path:
    from wordlab.storage.workspace.folder import default_folder

    return default_folder() / "downloads"


def find_download(name: str) -> Download:
    if name not in DOWNLOADS:
        names = ", ".join(DOWNLOADS)
        raise WordlabError(
            tr("There is no download called {name}. Choose from: {names}.", name=name, names=names)
        )
    return DOWNLOADS[name]


_CHAT = (
    f"{_LCCC}/lccc_base_valid.jsonl.gz",
    1_071_594,
    "5cc27e7ac3447c5a31386178f82ff01cab56e27827445ef8d429809301491759",
)
_CHAT_TERMS = tr_later("LCCC, Wang et al. 2020. MIT licence, but its README says research only.")
_NEWS = tr_later("A million sentences of news, in no order.")
_NEWS_TERMS = tr_later("CC BY, Leipzig Corpora Collection.")
_CA8_TERMS = tr_later("Apache-2.0. Cite Li et al. 2018.")

_ALL = (
    Download(
        BASE_MODEL, Use.TYPING, tr_later("Better Chinese typing"),
        tr_later(
            "The trigram model of fcitx5's pinyin (libime, 2022), mixed with a model of chat and the sample. "
            "Your own models then type on top of it."
        ),
        tr_later("libime: LGPL-2.1 or later. LCCC chat: MIT licence, but its README says research only."),
        (
            RemoteFile(
                "https://download.fcitx-im.org/data/lm_sc.arpa-20220810.tar.xz", 21_436_544,
                "a11bc97d275adaf195f9bac854368ae06cdb4a0fe1eecf59db5ae580615db4fa",
            ),
            RemoteFile(*_CHAT, optional=True),
        ),
        "base model",
    ),
    Download(
        "zh-chat", Use.CORPUS, tr_later("Chinese chat, small"), tr_later("20,000 dialogues from Weibo."),
        _CHAT_TERMS, (RemoteFile(*_CHAT),), "dialogues",
    ),
    Download(
        "zh-chat-large", Use.CORPUS, tr_later("Chinese chat, large"),
        tr_later("6.8 million dialogues from Weibo."), _CHAT_TERMS,
        (RemoteFile(
            f"{_LCCC}/lccc_base_train.jsonl.gz", 369_854_377,
            "2162e0ed923fba62329cabf7e1493fbe59248afc94a62508e4abdea61e624627",
        ),),
        "dialogues",
    ),
    Download(
        "zh-news", Use.CORPUS, tr_later("Chinese news, 2007 to 2009"), _NEWS, _NEWS_TERMS,
        (RemoteFile(
            f"{_LEIPZIG}/zho_news_2007-2009_1M.tar.gz", 285_295_484,
            "a40b2e9350b63e54ab1338b72234d3a36774928dafdbccb264d23c11c006c05b",
        ),),
        "sentences",
    ),
    Download(
        "en-news", Use.CORPUS, tr_later("English news, 2023"), _NEWS, _NEWS_TERMS,
        (RemoteFile(
            f"{_LEIPZIG}/eng_news_2023_1M.tar.gz", 287_898_033,
            "c8a5a5e72897aa5e367b0319c1884831c02aaf29bf81342de31ca1b1cc8f3e4c",
        ),),
        "sentences",
    ),
    Download(
        "text8", Use.CORPUS, tr_later("English Wikipedia (text8)"),
        tr_later("17 million words with no punctuation: the usual corpus for trying word2vec."),
        tr_later("Wikipedia's terms."),
        (RemoteFile(
            "https://mattmahoney.net/dc/text8.zip", 31_344_016,
            "a6640522afe85d1963ad56c05b0ede0a0c000dddc9671758a6cc09b7a38e5232",
        ),),
    ),
    Download(
        "google-analogies", Use.TEST, tr_later("English analogies (Google)"),
        tr_later("Analogies of meaning and of grammar."), tr_later("Cite Mikolov et al. 2013."),
        (RemoteFile(
            f"{_GENSIM}/questions-words.txt", 603_955,
            "8c29b3332afc46f3fb8be04cb5297bf96f39aa7131272dff57869b4485b22a36",
        ),),
    ),
    Download(
        "wordsim353", Use.TEST, tr_later("English word pairs (WordSim-353)"),
        tr_later("Pairs that people have rated for how related they are."),
        tr_later("Cite Finkelstein et al. 2002."),
        (RemoteFile(
            f"{_GENSIM}/wordsim353.tsv", 7_186,
            "f92a022fc2537793a15bc3a8c162ebcd74990e033a228bb6388cb71e4c0b1e1d",
        ),),
    ),
    Download(
        "simlex999", Use.TEST, tr_later("English word pairs (SimLex-999)"),
        tr_later("Pairs that people have rated for how alike they are."), tr_later("Cite Hill et al. 2015."),
        (RemoteFile(
            f"{_GENSIM}/simlex999.txt", 18_126,
            "d5e0501971478a511430ee880bd0121e94ac701ba86d90544d83e6d2ba3db05d",
        ),),
    ),
    Download(
        "ca8-semantic", Use.TEST, tr_later("Chinese analogies of meaning (CA8)"),
        tr_later("Analogies from geography, history, nature and people."), _CA8_TERMS,
        (RemoteFile(
            f"{_CA8}/semantic.txt", 265_603,
            "aed64568e6350ce08f7b9e4af2bd8aadd7ff0498b812cd94c660638ed8ad1f4a",
        ),),
    ),
    Download(
        "ca8-morphological", Use.TEST, tr_later("Chinese analogies of word form (CA8)"),
        tr_later("Analogies of reduplication, prefixes and suffixes."), _CA8_TERMS,
        (RemoteFile(
            f"{_CA8}/morphological.txt", 341_904,
            "ed47740c28d5ce052f205e7ffff8e28dfefe451fcd39867bbe98ef710cc6bf4f",
        ),),
    ),
)  # fmt: skip
DOWNLOADS = {each.name: each for each in _ALL}
