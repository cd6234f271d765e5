"""A prompt that the first release saved is laid out like a new one."""

import shutil
from pathlib import Path

import pytest

from runner.saves.session import Session
from runner.tui import prompt_layout

FORMAT_1 = Path(__file__).parents[1] / "saves/format-1"


@pytest.mark.parametrize("slot", ["planner", "dispatch", "fight-slayer"])
def test_its_keys_and_rows_are_those_of_the_same_prompt_asked_again(slot, home):
    shutil.copytree(FORMAT_1, home)
    game = Session.resume(slot)
    old = game.prompt
    game.arrange(f"seat {old.who} = {old.seat}")
    assert any(option.control for option in old.options)
    assert prompt_layout.keys(old) == prompt_layout.keys(game.prompt)
    assert [(each.control, each.task) for each in old.options] == [
        (each.control, each.task) for each in game.prompt.options
    ]
