"""Everything can be done with the mouse alone."""

import pytest
from textual import events

from runner.saves import settings
from tests.engine.test_seating import SECRET
from tests.harness import cast, episode
from tests.tui.driver import long_story, playing, session

MANY = "".join(f"- Door {number}. `end victory`\n" for number in range(1, 41))


async def click_on(player):
    while "press any key" in player.screen:
        await player.click("press any key")


@pytest.mark.parametrize("size", [(40, 24), (80, 24)])
async def test_every_command_is_on_the_key_bar_or_under_more(size):
    game = session()
    async with playing(game, size) as player:

        async def command(name):
            if not player.find(f" {name} "):
                await player.click("More")
            await player.click(f" {name} ")

        await click_on(player)
        pages = {"Gang": "Attributes", "Case": "The case file", "Bestiary": "Whatever you meet", "Help": "Keys"}
        for name, words in {**pages, "Table": "Somebody joins", "Menu": "Save a copy"}.items():
            await command(name)
            assert words in player.words
            await player.click("esc Back")
        await player.click("Force the coal hatch")
        assert game.turn == 1
        await command("Undo")
        assert game.turn == 0
        await command("Quit")
        assert player.app.return_code == 0


async def test_a_list_of_orders_has_a_way_back():
    game = session()
    async with playing(game) as player:
        await player.answer("1", "2")
        board = game.prompt
        await player.click("Moose")
        assert game.prompt.kind == "order"
        await player.click("esc Back")
        assert game.prompt == board


@pytest.mark.parametrize("wheel", [False, True])
async def test_a_long_list_scrolls(wheel):
    game = session(episode(long_story(1, MANY)))
    async with playing(game) as player:
        await click_on(player)
        for _ in range(12):
            if "▼ more" in player.screen:
                await (player.mouse("Door", events.MouseScrollDown) if wheel else player.click("▼ more", after=0.1))
        assert ("Door 1." in player.words, game.turn) == (False, 0)
        await player.click("Door 40.")
        assert game.entries[-1].answer == 40


async def test_a_sheet_is_read_to_its_end_and_back_on_a_narrow_screen():
    async with playing(session(), (40, 20)) as player:
        await player.click("Gang")
        await player.click("Dev")
        await player.mouse("Moose", events.MouseMove)
        read = player.words
        while "for more" in player.screen:
            await player.click("for more")
            read += player.words
        assert "Luck" in read
        assert "lockpicking" in read
        await player.click("PgUp")
        assert "for more" in player.screen


async def test_options_stay_put_under_the_mouse():
    async with playing(session(), (43, 30)) as player:
        await player.click("Menu")
        await player.click("Settings")
        place = player.find("Difficulty")
        await player.mouse(place, events.MouseMove)
        assert "Gentler is" in player.words
        assert player.find("6 Difficulty")[1] == place[1]


async def test_a_click_comes_back_from_reading_back():
    async with playing(session(episode(long_story(8)))) as player:
        await click_on(player)
        await player.mouse("Paragraph", events.MouseScrollUp)
        await player.click("any key goes back")
        assert "1 Left" in player.words


async def test_the_curtain_and_the_end_screen_take_clicks():
    async with playing(session(episode(long_story(1)), cast(SECRET))) as player:
        await click_on(player)
        await player.click("I am Ben")
        assert "Psychic" in player.words
        await player.click("Hide it")
        await player.click("Left")
        await click_on(player)
        await player.click("Title screen")
        assert "New episode" in player.words


async def test_a_name_that_is_offered_can_be_taken_with_a_click(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(session()) as player:
        for label in ("Menu", "Export the story", "Done"):
            await player.click(label)
        assert (tmp_path / "overdue-1.md").exists()


async def test_steady_clicks_turn_a_page_each_and_stop_at_the_prompt():
    game = session(episode(long_story(40, MANY)))
    async with playing(game) as player:
        while "press any key" in player.screen:
            before = player.screen
            await player.click((10, 15), after=0.4)
            assert player.screen != before
        for _ in range(3):
            await player.click((10, 15), after=0.4)
        assert game.turn == 0
        await player.click((10, 15))
        assert game.turn == 1


async def test_a_double_click_turns_one_page():
    async with playing(session(episode(long_story()))) as player:
        await player.click((10, 15))
        page = player.screen
        await player.click((10, 15), after=0.15)
        assert player.screen == page


@pytest.mark.parametrize("gap", [0.1, 0.45])
async def test_a_double_click_answers_one_prompt(gap):
    game = session()
    async with playing(game) as player:
        await player.answer("1", "2")
        turn, place = game.turn, player.find("Moose")
        await player.click(place)
        await player.click(place, after=gap)
        assert (game.turn, game.prompt.kind) == (turn + 1, "order")


async def test_steady_clicks_step_through_a_setting():
    async with playing() as player:
        await player.click("Settings")
        place = player.find("Theme")
        for _ in range(3):
            await player.click(place, after=0.4)
        assert settings.current()["theme"] == "high contrast light"
