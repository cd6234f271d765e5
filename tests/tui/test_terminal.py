"""Whatever a terminal and a cat can do."""

import os
import random

import pytest
from textual import events

from runner.saves import catalogue
from tests.engine.test_seating import SECRET
from tests.harness import cast, episode
from tests.tui.driver import playing, session

PRESSES = int(os.environ.get("STAKEOUT_PRESSES", "120"))
KEYS = [
    *"1111222334567890gcbultrpxoskaz?",
    *["enter"] * 4,
    "escape",
    "escape",
    "space",
    "up",
    "down",
    "left",
    "tab",
    "pageup",
    "pagedown",
    "backspace",
]
SIZES = [(40, 12), (80, 24), (140, 40), (20, 6), (109, 10), (250, 70), (3, 2)]
CHOICES = "".join(f"- Choice {n}: {'a very long label, ' * 6}the end of {n} `end victory`\n" for n in range(1, 13))


def a_game(name):
    match name:
        case "solo":
            return session()
        case "secrets":
            return session(members=cast(SECRET), voting=True)
        case "dice":
            return session(dice="table")
        case "dispatch":
            return session(catalogue.open_episode(catalogue.find("visibility-poor")), players=["Ann", "Bo"])
        case "d6" | "garou" | "operative":
            return session(members=catalogue.open_cast(None, name), rules=name)
    return None


@pytest.mark.parametrize("name", ["title", "solo", "secrets", "dice", "dispatch", "d6", "garou", "operative"])
async def test_random_keys_clicks_pastes_and_resizes_break_nothing(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    rng = random.Random(f"{name}{PRESSES}")
    async with playing(a_game(name), motion=True) as player:
        app = player.app
        monkeypatch.setattr(app, "exit", lambda *_, **__: app.session or app.call_later(app._open_title))
        for _ in range(PRESSES):
            luck = rng.random()
            if luck < 0.06:
                await player.pilot.resize_terminal(*rng.choice(SIZES))
            elif luck < 0.08:
                app.post_message(events.Paste("[/] 1\n2\x1b[2J 李"))
            elif luck < 0.14:
                await player.pilot.pause()
                await player.pilot.click(
                    offset=(rng.randrange(app.size.width), rng.randrange(app.size.height)), times=2
                )
            else:  # in a burst, with no time to draw between them
                for key in [rng.choice(KEYS)] * rng.choice([1, 1, 2]):
                    app.post_message(events.Key(key, key if len(key) == 1 else None))
                await player.pilot.pause(0)
            assert "\x1b" not in player.screen
        assert app.crash is None


async def test_twelve_long_choices_can_each_be_read_and_taken_at_40x12():
    game = session(episode(f"---\ntitle: Many\n---\n# Meet\n## Start\nWell?\n\n{CHOICES}"))
    async with playing(game, (40, 12)) as player:
        await player.read_on()
        for number in range(1, 13):
            assert f"Choice {number}:" in player.words
            assert f"end of {number}" in player.words
            await player.press("down")
        await player.press("up", "enter")
        assert game.entries[-1].answer == 12


async def test_pasted_text_answers_nothing():
    game = session()
    async with playing(game) as player:
        await player.read_on()
        player.app.post_message(events.Paste("1\n1\n1\n"))
        await player.pilot.pause()
        assert game.turn == 0


async def test_ctrl_c_quits_from_a_dialog():
    async with playing(session()) as player:
        await player.press("t", "1", "ctrl+c")
        assert player.app.return_code == 0


async def test_a_double_enter_in_a_box_does_not_answer_the_next_menu():
    async with playing(session()) as player:
        await player.answer("m")
        await player.take("Save a copy")
        await player.press("a")
        box = player.app.screen.box
        for _ in range(2):
            box.post_message(box.Submitted(box, box.value))
        await player.pilot.pause()
        assert "is under Saved games" in player.words


@pytest.mark.parametrize("meanwhile", ["resize", "rolls"])
async def test_a_page_that_is_set_again_still_leads_to_the_dice_box(meanwhile):
    start = "---\ntitle: Long\n---\n# Meet\n## Start\nA door.\n\n- Open it `go hall`\n- Leave `end defeat`\n"
    hall = "## Hall\n" + "It creaks.\n\n" * 20 + "`check brains vs Good by slayer` `end victory`\n"
    game = session(episode(start + hall), dice="table")
    async with playing(game) as player:
        await player.read_on()
        await player.press("1")
        assert "press any key" in player.screen
        await (player.pilot.resize_terminal(140, 70) if meanwhile == "resize" else player.press("l"))
        await player.pilot.pause()
        await player.answer("0")
        await player.press("enter")
        assert game.turn == 2


@pytest.mark.parametrize(("key", "option"), [("l", None), ("t", "Vote on choices")], ids=["rolls", "table"])
async def test_a_secret_waits_while_the_story_is_set_again(key, option):
    async with playing(session(members=cast(SECRET)), (140, 40)) as player:
        await player.press(key)
        if option:
            await player.take(option)
        for _ in range(5):
            await player.press(*["space"] * ("press any key" in player.screen))
        await player.take("I am Ben")
        assert "Psychic" in player.words


async def test_a_double_press_opens_one_end_screen():
    game = session(episode("---\ntitle: Short\n---\n# Meet\n## Start\nIt leaves. `end victory`\n"))
    async with playing(game, (140, 40)) as player:
        screen, depth = player.app.screen, len(player.app.screen_stack)
        for _ in range(5):
            screen.post_message(events.Key("space", " "))
        await player.pilot.pause()
        assert len(player.app.screen_stack) == depth + 1
