import os

import pytest
from hypothesis import settings

from tests.breadth import amount

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=amount(40, 100)
)
settings.load_profile("seeded")

LONGEST = (
    "test_commands.py",
    "test_hints.py",
    "test_lessons.py",
    "test_monkey.py",
    "test_offline_engine.py",
    "test_released_phone.py",
)


def pytest_addoption(parser):
    parser.addoption(
        "--lives", type=int, default=amount(8, 25), help="how many lives two phones lead"
    )
    parser.addoption(
        "--positions",
        type=int,
        default=5000,
        help="how many positions to compare with belote-cli",
    )


def pytest_collection_modifyitems(items):
    """A long test that came last would leave the other processes idle."""
    items.sort(key=lambda test: test.path.name not in LONGEST)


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
