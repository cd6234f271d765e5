import pytest
from click.testing import CliRunner

from runner.cli import main
from runner.engine.events import BadAnswer
from runner.saves import catalogue
from runner.saves.watch import Watch
from tests.tui.driver import playing, session

STORY = """---
title: Draft
vars: {keys: 0}
---
# Meet
## Hall
- Go up `set keys += 1` `go attic`
- Leave `end defeat`

## Attic
It is dusty. You have {keys}.

- Lift the beam `check buff vs Superb+3 by watcher`
  - `pass` `end victory`
  - `fail` `end defeat`
- `if keys > 5` Unlock the trunk `end pyrrhic`
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "draft.md").write_text(STORY)
    return tmp_path / "draft.md"


async def test_an_edit_shows_at_once_and_an_error_does_not_end_the_game(path):
    game = session(catalogue.open_episode(path))
    async with playing(game, watch=Watch(game)) as player:
        await player.answer("1")
        path.write_text(STORY.replace("go attic", "go atic"))
        await player.pilot.pause(0.2)
        assert "draft.md:7:" in player.words
        assert "Lift the beam" in player.words
        path.write_text(STORY.replace("dusty", "full of moths"))
        await player.pilot.pause(0.2)
        assert "It is full of moths. You have 1." in player.words
        assert "dusty" not in player.words
        assert "draft.md:7:" not in player.words


async def test_the_inspector_shows_and_sets_variables(path):
    game = session(catalogue.open_episode(path), scene="attic")
    game.authoring = True
    async with playing(game) as player:
        await player.press("i")
        assert "keys 0" in player.words
        await player.take("Set a variable")
        await player.take("keys")
        await player.press("9", "enter")
        assert "Unlock the trunk" in player.words


def test_a_roll_can_be_forced_against_all_odds(path):
    result = CliRunner().invoke(main, ["play", str(path), "--from", "Attic"], input="/force pass\n1\n")
    assert "Victory" in result.output


@pytest.mark.parametrize("scene", catalogue.open_episode(catalogue.find("overdue")).scenes)
def test_a_game_can_start_from_any_scene_and_still_end(scene):
    game = session(scene=scene)
    while game.prompt:
        game.answer("1")
    assert scene in game.game.state.story.seen


def test_the_inspector_is_for_authors_only_and_names_what_is_wrong(path):
    game = session(catalogue.open_episode(path))
    with pytest.raises(BadAnswer, match="Choose"):
        game.answer("/set keys = 9")
    game.authoring = True
    with pytest.raises(BadAnswer, match="Did you mean keys"):
        game.answer("/set kees = 9")
    assert "Did you mean attic" in CliRunner().invoke(main, ["play", str(path), "--from", "atic"]).output
