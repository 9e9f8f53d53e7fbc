"""How widely the tests repeat themselves. Every behaviour is tested either way.

BELOT_THOROUGH=1 adds the other sizes, the second language and more random cases.
"""

import os

IS_THOROUGH = bool(os.environ.get("BELOT_THOROUGH"))


def cases(always, thorough):
    """`always`, followed by `thorough` where that is asked for."""
    return [*always, *thorough] if IS_THOROUGH else list(always)


def amount(usual, thorough):
    return thorough if IS_THOROUGH else usual
