"""A researcher's whole job, from a folder of dated texts to a figure and tables that agree with them."""

import csv

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.change_support import QUICK, SWAPPED, TOPICS, documents
from wordlab.analysis.change.settings import ChangeSettings
from wordlab_gui.widgets import dialogs


def test_from_a_folder_to_a_checked_claim(state, show_tab, settle, answer, qtbot, tmp_path, monkeypatch):
    def press(view, name):
        buttons = (each for each in view.findChildren(QAbstractButton) if each.isVisible())
        found = next(each for each in buttons if (each.text() or each.accessibleName()).startswith(name))
        qtbot.mouseClick(found, Qt.MouseButton.LeftButton)
        settle()

    def table_of(view, name):
        answer(tmp_path / name)
        press(view, "Save as CSV")
        with (tmp_path / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def counts_of(*words):
        return {name: sum(map(text.replace(".", "").split().count, words)) for name, text in texts.items()}

    # Two words change places in the 1900s, which also bring a new one.
    later = [text + "\nradio radio radio." for text in documents(12, 1900, SWAPPED)]
    texts = {f"{1800 + number}.txt": text for number, text in enumerate(documents(12, 1800))}
    texts |= {f"{1900 + number}.txt": text for number, text in enumerate(later)}
    (folder := tmp_path / "letters").mkdir()
    for name, text in texts.items():
        (folder / name).write_text(text)

    state.preferences.set("first_steps", True)
    window = show_tab("type").window()
    monkeypatch.setattr(dialogs, "ask_folder", lambda *_: folder)
    press(window.welcome, "Open your own text")
    dialog = QApplication.activeModalWidget()
    press(dialog, "Add a folder")
    qtbot.waitUntil(lambda: bool(dialog.text.toPlainText()))
    press(dialog, "Open")
    assert len(state.corpus.documents) == 24 and window.welcome.isHidden()

    # The map has periods before any group is defined.
    tab = show_tab("embeddings")
    press(tab, "Train one")
    view = tab.views["map"]
    view.controls.colouring.setCurrentText("By group")
    qtbot.keyClick(window, Qt.Key.Key_Tab)
    settle()
    mapped = {row["Word"]: row for row in table_of(view, "map.csv")}
    assert (mapped["radio"]["Typical of"], mapped["mia"]["Typical of"]) == ("1900–1911", "")
    assert all(row["Region"] for row in mapped.values())
    answer(tmp_path / "map.png")
    press(view, "Save or copy the figure")
    assert QImage(str(tmp_path / "map.png")).width() == 1890  # 16 cm at 300 dpi

    press(tab, "Word lists")
    qtbot.keyClicks(tab.list_card.field, "mia mib")
    qtbot.keyClick(tab.list_card.field, Qt.Key.Key_Return)
    settle()
    for _ in range(4):
        press(tab, "Accept")
    assert sorted(row[0] for row in tab.list_card.table.rows) == TOPICS[2]
    press(tab.list_switch, "Documents")
    hits = table_of(tab.views["hits"], "hits.csv")
    assert {row["Document"]: int(row["Hits"]) for row in hits} == counts_of(*TOPICS[2])

    tab = show_tab("corpus")
    press(tab, "Documents")
    for end, year in (("high", "1899"), ("low", "1900")):
        press(tab, "New group")
        dialog = QApplication.activeModalWidget()
        qtbot.keyClicks(getattr(dialog.forms[0], end), year)
        press(dialog, "Save")

    page = show_tab("compare").pages["change"]
    page.work.settings = ChangeSettings(**QUICK)
    press(page, "Compare")
    changed = {row["Word"]: row for row in table_of(page, "change.csv") if row["Significant"] == "Yes"}
    uses = counts_of("kaa")
    assert set(changed) == set(SWAPPED)
    assert int(changed["kaa"]["Uses: up to 1899"]) == sum(n for name, n in uses.items() if name < "1900")

    page.table.selectRow([row[0] for row in page.table.rows].index("kaa"))
    settle()
    press(window.inspector, "Concordance")
    lines = table_of(tab.pages["concordance"], "lines.csv")
    assert len(lines) == sum(uses.values())
    for line in lines:
        assert line["Left context"] + line["Hit"] + line["Right context"] in texts[line["Document"]]
