import gzip
import io
import json
import os
import tarfile
import time

import pytest

from tests.download_support import serving
from wordlab import load
from wordlab.downloads import fetching
from wordlab.downloads.catalogue import DOWNLOADS, downloads_folder
from wordlab.runtime.jobs import Job, Status

BODY = b"cat\tdog\t7.5\n" * 20_000
CHAT = gzip.compress('["你 好 呀 ！", "我 用 Visual Studio 写 代 码"]\n\n["晚 安"]\n'.encode())
HUB_FILE = DOWNLOADS["zh-chat"].files[0]


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def kept():
    return sorted(path.name for path in downloads_folder().iterdir())


def test_the_list_gives_sizes_and_terms_offline(server, wordlab):
    code, out, _ = wordlab("download")
    assert code == 0 and "23 MB  Better Chinese typing" in out and "research only" in out
    listed = json.loads(wordlab("download", "--json")[1])
    assert [each["name"] for each in listed] == list(DOWNLOADS)
    assert not any(each["path"] for each in listed) and not server.requests


def test_a_file_is_fetched_once(server, wordlab):
    download = server.offer("wordsim353", BODY)
    code, out, err = wordlab("download", "wordsim353")
    assert (code, out) == (0, f"{download.path}\n") and "Finkelstein" in err
    assert json.loads(wordlab("download", "wordsim353", "--json")[1])["path"] == str(download.path)
    assert download.path.read_bytes() == BODY and len(server.requests) == 1


@pytest.mark.parametrize(
    ("fault", "body", "cause"),
    [
        ("", None, "error 404"),
        ("cut", BODY, "cut off"),
        ("silent", BODY, "does not answer"),
        ("", BODY.upper(), "SHA-256"),
        ("", BODY[:99], "shorter"),
        ("", BODY * 2, "longer"),
    ],
    ids=["404", "cut", "silent", "hash", "short", "long"],
)
def test_a_failure_names_its_cause_and_leaves_nothing(server, wordlab, monkeypatch, fault, body, cause):
    monkeypatch.setattr(fetching, "TIMEOUT", 0.2 if fault == "silent" else 60)
    server.offer("wordsim353", BODY)
    server.fault, server.bodies["/wordsim353.tsv"] = fault, body
    code, out, err = wordlab("download", "wordsim353")
    assert (code, out, kept()) == (1, "", []) and cause in err and server.url in err


def test_a_slow_download_shows_progress_and_can_be_cancelled(server):
    download, server.fault = server.offer("wordsim353", BODY), "slow"
    job = Job().start(lambda job: fetching.install(download, job))
    while not job.progress.fraction and not job.finished:
        time.sleep(0.01)
    assert 0 < job.progress.fraction <= 0.5
    job.cancel()
    server.go_on.set()
    assert job.wait(60) and job.status is Status.CANCELLED and kept() == []


def test_a_file_fetched_by_hand_is_checked(server, wordlab, tmp_path):
    download, file = server.offer("wordsim353", BODY), tmp_path / "any name"
    assert f"wordlab: {file}: " in wordlab("download", "wordsim353", "--from", file)[2]  # it is not there
    file.write_bytes(BODY.upper())
    assert "SHA-256 differs" in wordlab("download", "wordsim353", "--from", file)[2] and not download.ready
    file.write_bytes(BODY)
    assert wordlab("download", "wordsim353", "--from", file)[0] == 0
    assert download.path.read_bytes() == file.read_bytes() and not server.requests


def test_bad_names(server, wordlab):
    assert "Choose from: chinese-typing" in wordlab("download", "nothing")[2]
    assert "NAME --from" in wordlab("download", "--from", "file")[2]


def test_what_a_killed_download_left_is_cleared(server):
    fetching.install(server.offer("wordsim353", BODY), Job())
    (partial := downloads_folder() / ".old.partial").touch()
    os.utime(partial, (0, 0))
    fetching.install(server.offer("simlex999", BODY), Job())
    assert kept() == ["simlex999.txt", "wordsim353.tsv"]


def test_a_mirror_stands_in_for_hugging_face(monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", "http://127.0.0.1:1/")
    assert HUB_FILE.url.startswith("http://127.0.0.1:1/datasets/silver/lccc/")


def test_chat_becomes_plain_text(server):
    fetching.install(download := server.offer("zh-chat", CHAT), Job())
    assert download.path.read_text("utf-8") == "你好呀！\n我用Visual Studio写代码\n晚安\n"
    assert kept() == ["zh-chat.txt"]


def test_news_becomes_plain_text(server):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in (
            ("n/n-words.txt", b"1\tIt\t2\n"),
            ("n/n-sentences.txt", b'1\t"It rains.\n2\tGo.\n'),
        ):
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text))
    fetching.install(download := server.offer("en-news", packed.getvalue()), Job())
    assert download.path.read_text() == '"It rains.\nGo.\n'


def test_the_base_model_works_without_the_chat_and_takes_it_later(server, wordlab, tmp_path):
    arpa = "\\data\\\nngram 1=3\n\n\\1-grams:\n-1\t<unk>\n-0.4\t代码\n-0.3\t我们\n\n\\end\\\n".encode()
    download = server.offer("chinese-typing", arpa, CHAT)
    (tmp_path / "arpa").write_bytes(arpa)
    code, _, err = wordlab("download", download.name, "--from", tmp_path / "arpa")
    assert code == 0 and "better with it" in err and not server.requests
    assert not download.complete and len(load(download.path).weights) == 2
    assert wordlab("download", download.name)[0] == 0
    assert server.requests == ["/lccc_base_valid.jsonl.gz"] and kept() == ["chinese-typing.wordlab"]
    assert len(load(download.path).weights) == 3
