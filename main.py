"""Run Wordlab from this checkout, whether or not it is installed."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[:0] = [str(Path(__file__).with_name(root)) for root in ("engine", "gui")]
    from wordlab_gui.__main__ import main

    sys.exit(main())
