"""Runs a test that is marked `own_network` in a second pytest, inside a network namespace."""

import subprocess
import sys

import pytest

from tools.builder import ROOT
from tools.harness import network


class InOwnNetwork(pytest.Item):
    def runtest(self):
        if reason := network.why_unavailable():
            pytest.skip(f"This test makes peer connections, and {reason}")
        command = (sys.executable, "-m", "pytest", "-qs", "--tb=short", self.nodeid)
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        done = network.run_inside(*command, cwd=ROOT, **output)
        if done.returncode:
            pytest.fail(done.stdout, pytrace=False)
        print(done.stdout)

    def reportinfo(self):
        return self.path, 0, self.name


def moved_if_marked(test):
    if network.is_inside() or not test.get_closest_marker("own_network"):
        return test
    moved = InOwnNetwork.from_parent(test.parent, name=test.name)
    moved.own_markers = test.own_markers
    return moved
