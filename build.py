#!/usr/bin/env python3
"""Build, serve and check Belot. Run `python3 build.py --help`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (says why, where the imports below would crash)
    sys.exit("Belot needs Python 3.11 or newer.")

from tools.builder.commands import main

if __name__ == "__main__":
    sys.exit(main())
