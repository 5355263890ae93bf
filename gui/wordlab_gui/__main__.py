"""Wordlab's entry point: the window, or with a subcommand, the command line."""

import atexit
import gc
import sys


def main() -> int:
    if len(sys.argv) > 1:
        # Importing numba makes many objects, which the collector would go through again and again.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        from wordlab.cli.app import run_command

        return run_command(sys.argv[1:])
    from wordlab_gui.app.launch import run_window

    return run_window()


if __name__ == "__main__":
    sys.exit(main())
