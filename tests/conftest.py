import gc
import os

import pytest
from hypothesis import settings

from tests.breadth import amount

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=amount(40, 100)
)
settings.load_profile("seeded")

# Each process takes the next file, so a long one that came last would leave the others idle.
# Those that mostly wait alternate with those that mostly work.
LONGEST = (
    "browser/walk/test_every_screen.py",
    "browser/test_room.py",
    "browser/test_released_phone.py",
    "browser/test_monkey.py",
    "browser/test_failed_writes.py",
    "browser/test_evening.py",
    "builder/test_commands.py",
    "browser/test_pairing.py",
    "store/test_two_phones.py",
    "browser/test_people.py",
    "runtime/",
    "browser/",
    "coach/",
    "bots/",
)


def pytest_addoption(parser):
    parser.addoption(
        "--lives", type=int, default=amount(8, 25), help="how many lives two phones lead"
    )
    parser.addoption(
        "--positions",
        type=int,
        default=5000,
        help="how many positions to compare with belote-cli, and with tests/plain_scoring.py",
    )


def pytest_collection_modifyitems(items):
    items.sort(key=lambda test: [not test.nodeid.startswith(f"tests/{path}") for path in LONGEST])


def pytest_collection_finish():
    """What has been imported stays, so the collector need not search it again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def failed_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        reason = vars(report).pop("wasxfail", report.longrepr)
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return failed_if_skipped_in_ci((yield))
