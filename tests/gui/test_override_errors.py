import os
import subprocess
import sys

PROGRAM = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from wordlab_gui.app import override_errors

def faulty():
    return type("Faulty", (QWidget,), {"__module__": "wordlab_gui.x", "showEvent": lambda self, e: len(3)})

before = faulty()
override_errors.install()
application = QApplication([])
widgets = [before(), faulty()()]
for widget in widgets:
    QTimer.singleShot(0, widget.show)
QTimer.singleShot(0, application.quit)
application.exec()
"""


def test_an_error_in_an_override_is_reported_and_the_window_lives():
    settings = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", PROGRAM], env=settings, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("has no len()")) == (0, 2)
