"""The act order and each instruction are written once, and everything else follows from them."""

import subprocess
import sys

import pytest

from runner.script.acts import ACT_ORDER, Act, Move, next_acts

MEET, RESEARCH, KILL = Act.MEET, Act.RESEARCH, Act.KILL
NODE = """
from runner.script import nodes
class Bury(nodes.Node, kw_only=True):
    item: str
"""


@pytest.mark.parametrize(
    ("move", "act", "present", "reached"),
    [
        (Move.RUN_OUT, MEET, ACT_ORDER, (RESEARCH,)),
        (Move.RUN_OUT, MEET, (MEET, KILL), (KILL,)),
        (Move.RUN_OUT, MEET, (MEET,), ()),
        (Move.RUN_OUT, RESEARCH, ACT_ORDER, (RESEARCH, KILL)),
        (Move.RUN_OUT, KILL, ACT_ORDER, ()),
        (Move.RETREAT, KILL, (MEET, KILL), (KILL,)),
        (Move.END, None, ACT_ORDER, ()),
    ],
)
def test_the_routes_say_which_acts_can_follow(move, act, present, reached):
    assert next_acts(move, act, present) == reached


@pytest.mark.parametrize("half", ["runner.script.compile.instructions", "runner.engine.story.interpreter"])
def test_a_node_that_lacks_either_half_fails_at_import(half):
    before = "" if "compile" in half else "import runner.script.compile.instructions"
    run = subprocess.run([sys.executable, "-c", f"{before}{NODE}import {half}"], capture_output=True, text=True)
    assert "TypeError" in run.stderr
    assert "Bury" in run.stderr.splitlines()[-1]
