import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_one_class_name_means_one_thing():
    files = [*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")]
    nodes = [node for file in files for node in ast.parse(file.read_text("utf-8")).body]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef) and node.name[0] != "_")
    assert len(names) > 100 and [name for name, count in names.items() if count > 1] == []


def test_the_windows_state_has_no_widgets():
    files = list(ROOT.glob("gui/wordlab_gui/state/*.py"))
    assert files and [file.name for file in files if "QtWidgets" in file.read_text("utf-8")] == []
