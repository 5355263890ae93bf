"""Wordlab's entry point: the window, perhaps with files to open, or the command line."""

import atexit
import gc
import os
import sys


def main() -> int:
    # threadpoolctl cannot reach Apple's Accelerate, whose threads would compete with the kernels'.
    os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
    arguments = sys.argv[1:]
    if arguments:
        # Importing numba makes many objects, which the collector would go through again and again.
        gc.set_threshold(200_000)
        from wordlab.cli.app import names_files, run_command

        if not names_files(arguments):
            atexit.register(gc.freeze)
            return run_command(arguments)
    from wordlab_gui.app.launch import run_window

    return run_window(arguments)


if __name__ == "__main__":
    sys.exit(main())
