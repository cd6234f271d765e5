import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from textual.color import Color

from runner.cli import main
from runner.engine.events import BadAnswer
from runner.saves import settings, slots
from runner.saves.session import Session
from runner.tui.themes import THEMES
from tests.engine.test_seating import SECRET
from tests.harness import cast, episode
from tests.tui.driver import playing, session


def run(*arguments, typed="", **options):
    return CliRunner().invoke(main, list(arguments), input=typed, **options).output


async def test_settings_apply_at_once_and_outlast_the_process():
    async with playing(session()) as player:
        await player.answer("m")
        for label in ("Settings", "Theme", "Odds"):
            await player.take(label)
        await player.press("escape", "escape")
        assert (player.app.theme, "%" in player.words, "coal hatch" in player.words) == ("daylight", False, True)
    command = [Path(sys.executable).with_name("stakeout"), "resume"]
    said = subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout
    assert ("%" in said, "coal hatch" in said) == (False, True)


async def test_a_key_can_be_rebound_but_not_to_one_that_answers():
    async with playing(session()) as player:
        await player.answer("m")
        for label in ("Settings", "Keys", "Gang"):
            await player.take(label)
        await player.press("1", "enter")
        assert "needed to answer" in player.words
        await player.press("c", "enter", "escape", "escape", "escape")
        assert "c Gang g Case" in player.words
        await player.press("c")
        assert "Attributes" in player.words


async def test_slow_text_is_skipped_by_any_key(monkeypatch):
    monkeypatch.setattr("runner.tui.story_panel.FRAME", 60)
    settings.current().chosen["text"] = "leisurely"
    game = session(scene="the reading room")
    async with playing(game, motion=True) as player:
        assert "card catalogue" not in player.words
        await player.press("2")
        assert ("card catalogue" in player.words, game.turn) == (True, 0)


async def test_the_palette_finds_the_rules_and_they_can_be_searched():
    async with playing(session()) as player:
        await player.press("ctrl+p", *"look up")
        await player.pilot.pause(0.6)
        await player.press("enter")
        await player.pilot.pause(0.2)
        await player.press(*"doom")
        assert "her friends can barely reach her" in player.words
        assert "botch" not in player.words


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_every_colour_of_text_can_be_read(theme):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    inks = (
        theme.foreground,
        theme.primary,
        theme.secondary,
        theme.accent,
        theme.success,
        theme.error,
        theme.variables["faint"],
    )
    for ink in map(luminance, inks):
        for paper in map(luminance, (theme.background, theme.surface, theme.panel)):
            assert max(ink / paper, paper / ink) >= (7 if "contrast" in theme.name else 4.3)


@pytest.mark.parametrize(("difficulty", "throws"), [("gentler", 76), ("as-written", 66), ("harsher", 50)])
def test_difficulty_moves_a_test_one_step(difficulty, throws):
    *_, prompt = map(
        json.loads, run("play", "overdue", "--json", "--seed", "1", "--difficulty", difficulty).splitlines()
    )
    assert prompt["options"][1]["odds"] == round(throws / 81, 4)  # Buff Superb against Great


def test_a_game_without_undo_stays_so_after_a_resume():
    game = session(may_undo=False)
    game.answer("1")
    game.close()
    with pytest.raises(BadAnswer, match="every answer stands"):
        Session.resume().undo()


def test_plain_mode_saves_a_named_copy_with_a_preview_and_plays_on():
    run("play", "overdue", "--seed", "3", typed="menu\n3\nAt the door\n1\n1\n2\n")
    copy = slots.summary("At the door")
    assert (copy.turn, slots.latest().turn) == (0, 1)
    assert "a light is moving" in copy.preview
    assert "Mr. Abernathy" in Session.resume("At the door").transcript()


def test_a_transcript_keeps_text_as_text_and_secrets_secret():
    story = (
        "---\ntitle: A <b>\n---\n# Meet\n## Start\n{slayer} is *late*.\n\n`only scooby` Hush.\n\n- Go\n\n`end victory`"
    )
    game = session(episode(story), cast(SECRET.replace("name: Val", 'name: "1. *Star* [x](y) <i>"')))
    game.answer("1")
    page = MarkdownIt().render(game.transcript())
    assert "<h1>A &lt;b&gt;</h1>" in page
    assert "<p>1. *Star* [x](y) &lt;i&gt; is <em>late</em>.</p>" in page
    assert not any(secret in page for secret in ("Hush", "Psychic"))


def test_the_shell_completes_episodes():
    assert "_STAKEOUT_COMPLETE" in run("completion", "zsh")
    words = {"_STAKEOUT_COMPLETE": "bash_complete", "COMP_WORDS": "stakeout play over", "COMP_CWORD": "2"}
    assert run(env=words, prog_name="stakeout") == "plain,overdue\n"
