"""Bring the Chinese catalogue up to date with the source, and compile it.

    uv run resources/translations/update.py

Translations already made are kept. Fill in the rest with pyside6-linguist, then run this again.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
CATALOGUE = Path(__file__).with_name("wordlab_zh_CN.ts")


def texts_in(source: str) -> Iterator[str]:
    """The literals given to `tr` and `tr_later`, and each setting's label, help and choices."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", "")
        if function in ("tr", "tr_later"):
            yield from _literals(call.args[0])
        elif function == "setting":
            for keyword in call.keywords:
                if keyword.arg in ("label", "help", "choices"):
                    yield from _literals(keyword.value)


def _literals(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp(body=first, orelse=second):
            yield from (*_literals(first), *_literals(second))
        case ast.Dict(values=values):
            yield from (text for value in values for text in _literals(value))


def source_texts() -> dict[str, Path]:
    """Each text, and the first file that has it."""
    found: dict[str, Path] = {}
    for path in sorted([*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")]):
        for text in texts_in(path.read_text("utf-8")):
            found.setdefault(text, path)
    return found


def read_catalogue(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalogue(path: Path, texts: dict[str, Path], translations: dict[str, str]) -> None:
    catalogue = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en_GB")
    context = ElementTree.SubElement(catalogue, "context")
    ElementTree.SubElement(context, "name").text = "Wordlab"
    for text, file in texts.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{file.relative_to(ROOT).as_posix()}")
        ElementTree.SubElement(message, "source").text = text
        state = {} if translations.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translations.get(text)
    ElementTree.indent(catalogue)
    body = ElementTree.tostring(catalogue, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8", newline="\n")


def compile_catalogue(path: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", path, "-qm", path.with_suffix(".qm")], check=True)


if __name__ == "__main__":
    texts, translations = source_texts(), read_catalogue(CATALOGUE)
    write_catalogue(CATALOGUE, texts, translations)
    compile_catalogue(CATALOGUE)
    missing = sum(not translations.get(text) for text in texts)
    print(f"{len(texts)} texts, {missing} still to translate", file=sys.stderr)
