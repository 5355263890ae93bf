import pytest

import wordlab
from wordlab.messages import WordlabError

TABLE = "id,date,party\n1801-Ann-a,1801-03-04,红\n1805-Ann-b,1805-03-04,蓝\n1950-Bob-a,1950-01-02,红\n"


@pytest.fixture
def folder(tmp_path):
    for name in ("old/1801-Ann-a", "old/1805-Ann-b", "new/1950-Bob-a"):
        path = tmp_path / "all" / "texts" / f"{name}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"This is {name[:3]} text.")
    return tmp_path / "all"


def column(corpus, name):
    return [document["fields"].get(name) for document in corpus.documents()]


def test_fields_come_from_the_names_of_files_and_folders(folder):
    corpus = wordlab.read(folder)
    assert corpus.documents(text=True)[0] == {
        "document": "new/1950-Bob-a.txt",
        "tokens": 5,
        "fields": {
            "file": "new/1950-Bob-a.txt",
            "folder": "new",
            "year": "1950",
            "name 2": "Bob",
            "name 3": "a",
        },
        "text": "This is new text.",
    }
    assert [file.tokens for file in corpus.core.files] == [5, 5, 5]


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.encode(),
        TABLE.replace(",", ";").replace("\n", "\r\n\r\n").encode("utf-16"),
        ("Speeches\n\n" + TABLE.replace("-a,", "-A.TXT,").replace("\n1805", "\nC:\\texts\\old\\1805")).encode(
            "utf-8-sig"
        ),
    ],
)
@pytest.mark.parametrize("opened", ["", "texts"])
def test_a_metadata_table_is_found_and_is_not_read_as_text(folder, saved, opened):
    (folder / "metadata.csv").write_bytes(saved)
    corpus = wordlab.read(folder / opened)
    assert column(corpus, "party") == ["红", "红", "蓝"]
    assert column(corpus.where("party=红", "date=1801..1900"), "name 2") == ["Ann"]


def test_a_table_of_texts_is_still_read(folder):
    (folder / "more.csv").write_text("id,text\n1,Some more words here.\n2,And others too.\n")
    assert "others" in wordlab.read(folder).words


def test_rows_keep_their_columns_and_join_a_table_on_one(tmp_path):
    (tmp_path / "a.csv").write_text(
        "shop,rating,text\nA,1,Cold tea alas.\nB,5,Lovely tea and staff.\nB,2,Weak tea today.\n"
    )
    (tmp_path / "shops.csv").write_text("Shop,town\nb,York\na,Bath\n")
    corpus = wordlab.read(tmp_path / "a.csv", metadata=tmp_path / "shops.csv", where="rating=1,2")
    assert column(corpus, "town") == ["Bath", "York"]
    assert "lovely" not in wordlab.train("ngram", corpus).core.vocabulary.words


def test_a_table_that_names_no_document_is_refused(folder, tmp_path):
    (tmp_path / "other.csv").write_text("name,size\nx.txt,1\ny.txt,2\n")
    with pytest.raises(WordlabError, match=r"No column of other\.csv names these documents"):
        wordlab.read(folder, metadata=str(tmp_path / "other.csv"))
