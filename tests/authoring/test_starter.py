import json
from pathlib import Path

import pytest

from tests.authoring.desk import put, run


def test_the_starter_is_listed_sound_and_playable(home):
    assert str(home / "episodes/bad-snacks.md") in run("new", "bad-snacks")
    assert "Bad Snacks" in run("list")
    assert json.loads(run("check", "bad-snacks", "--json")) == []
    played = run("play", "bad-snacks", "--seed", 1, typed="1\n" * 200)
    assert "The end." in played
    assert "comment" not in played


def test_a_path_is_written_where_it_says_whatever_the_name(tmp_path):
    run("new", path := tmp_path / "new" / "Zoë: #1 'x'.md")
    assert json.loads(run("check", path, "--json")) == []
    path.write_text("mine")
    assert "already" in run("new", path, status=1)
    assert path.read_text() == "mine"


@pytest.mark.parametrize(("name", "status"), [("Overdue", 1), ("My One", 1), ("..", 2), ("", 2)])
def test_names_that_could_not_be_played_are_refused(name, status):
    run("new", "my-one")
    run("new", name, status=status)


def test_the_manuals_walkthrough_and_map_are_true_of_it(tmp_path):
    page = (Path(__file__).parents[2] / "docs/tools.md").read_text(encoding="utf-8")
    walkthrough, tree = page.split("```")[1::2]
    run("new", path := tmp_path / "snacks.md")
    put(tmp_path / "snacks.tests/coin.yaml", walkthrough.removeprefix("yaml"))
    assert "1 passed" in run("test", path)
    assert tree in run("map", path)
