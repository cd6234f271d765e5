"""The reader keeps their place through a resize, a reload and a later sitting."""

import pytest

from runner.saves import catalogue, slots
from runner.saves.session import Session
from runner.saves.watch import Watch
from tests.engine.test_seating import SECRET
from tests.harness import cast, episode
from tests.tui.driver import long_story, playing, session

ENDING = long_story(30, "`end victory`").replace("## Start\n", "## Start\n- Begin\n- Wait\n")


@pytest.fixture
def story(tmp_path):
    def write(text):
        (path := tmp_path / "long.md").write_text(text, encoding="utf-8")
        return path

    return write


async def turn_to_third_page(player):
    """The first paragraph that it brings."""
    await player.press("space")
    last = player.paragraphs[-1]
    await player.press("space")
    return last + 1


async def read_the_rest(player):
    read = player.paragraphs
    while "press any key" in player.screen:
        await player.press("space")
        read += player.paragraphs
    return sorted(set(read))


@pytest.mark.parametrize("size", [(43, 24), (80, 12), (140, 40)])
async def test_a_resize_keeps_the_page(size):
    async with playing(session(episode(long_story()))) as player:
        first = await turn_to_third_page(player)
        page = player.screen
        await player.resize(*size)
        assert first in player.paragraphs
        await player.resize(80, 24)
        assert player.screen == page
        await player.resize(*size)
        assert (await read_the_rest(player))[-(60 - first) :] == list(range(first, 60))


async def test_a_resize_keeps_the_place_of_one_who_is_reading_back():
    async with playing(session(episode(long_story()))) as player:
        await player.read_on()
        await player.press(*["pageup"] * 4)
        top, page = player.paragraphs[0], player.screen
        for size in ((43, 24), (140, 40), (60, 12)):
            await player.resize(*size)
            assert player.paragraphs[0] == top
        await player.resize(80, 24)
        assert player.screen == page


async def test_a_paragraph_longer_than_a_page_loses_no_line_even_to_a_resize():
    words = [f"w{number}" for number in range(600)]
    async with playing(
        session(episode(long_story(0, f"{' '.join(words)}\n\n- A\n- B\n\n`end victory`"))), (40, 14)
    ) as player:
        read = player.words.split()
        while "press any key" in player.screen:
            await player.press("space")
            if "w300" in player.words and player.app.size.width == 40:
                await player.resize(50, 12)
            read += player.words.split()
        assert set(words) <= set(read)


async def test_a_resize_keeps_the_place_in_a_page_of_rules():
    async with playing(session()) as player:
        await player.press("m")
        await player.take("Look up a rule")
        await player.press(*["pagedown"] * 3)
        topic = next(line.split()[0] for line in player.screen.splitlines()[6:] if line[1:2].isalpha())
        await player.resize(43, 24)
        assert f"\n {topic}" in player.screen


async def test_a_change_at_the_table_skips_no_page():
    async with playing(session(episode(long_story()))) as player:
        first = await turn_to_third_page(player)
        await player.press("t")
        await player.take("Hand a member over")
        await player.take("Moose")
        await player.take("The computer")
        assert first in player.paragraphs


async def test_a_game_resumes_on_the_page_where_it_was_quit(story):
    async with playing(session(catalogue.open_episode(story(long_story())))) as player:
        await turn_to_third_page(player)
        page = player.paragraphs
        await player.press("q")
    async with playing(Session.resume()) as player:
        assert player.paragraphs == page
        await player.read_on()
    async with playing(Session.resume()) as player:
        assert "1 Left" in player.words


async def test_continue_opens_an_ending_until_it_has_been_read(story):
    async with playing(session(catalogue.open_episode(story(ENDING)))) as player:
        await player.answer()
        await player.press("1")
        first = await turn_to_third_page(player)
        await player.press("ctrl+c")
    async with playing() as player:
        await player.take("Continue")
        assert first in player.paragraphs
        assert (await read_the_rest(player))[-1] == 29
        await player.take("Title screen")
        assert "Continue" not in player.words


async def test_the_end_of_an_episode_in_a_season_is_still_to_be_read(story, tmp_path):
    story(ENDING)
    (tmp_path / "next.md").write_text(long_story(1).replace("Long", "Next"), encoding="utf-8")
    (season := tmp_path / "two.yaml").write_text("title: Two\nepisodes: [long.md, next.md]\n", encoding="utf-8")
    async with playing(session(catalogue.open_story(season))) as player:
        await player.answer()
        await player.press("1", "q")
    async with playing(Session.resume()) as player:
        assert await read_the_rest(player) == list(range(30))


async def test_a_secret_behind_unread_pages_is_still_told(story):
    text = long_story(30).replace("## Start\n", "## Start\n- Begin\n- Wait\n\n`only scooby` Hush.\n")
    game = session(catalogue.open_episode(story(text)), cast(SECRET))
    game.choose(0)
    game.leave_unread(10)
    game.close()
    async with playing(Session.resume()) as player:
        await player.read_on()
        await player.press("enter")
        assert "Hush." in player.words


async def test_a_game_quit_at_the_curtain_comes_back_to_it(story):
    text = long_story(1).replace("## Start\n", "## Start\n- Begin\n- Wait\n\n`only scooby` Hush.\n")
    game = session(catalogue.open_episode(story(text)), cast(SECRET))
    game.choose(0)
    game.leave_unread(len(game.told(-1)[0]))
    async with playing(game) as player:
        await player.read_on()
        assert "I am Ben" in player.words
        await player.press("ctrl+c")
    async with playing(Session.resume()) as player:
        await player.read_on()
        await player.press("enter")
        assert "Hush." in player.words


async def test_the_place_is_saved_while_the_game_is_open(monkeypatch):
    monkeypatch.setattr("runner.tui.play_screen.SAVE_POSITION", 0.01)
    async with playing(session(episode(long_story()))) as player:
        first = await turn_to_third_page(player)
        await player.pilot.pause(0.1)
        assert slots.latest().unread == 60 - first


@pytest.mark.parametrize("edit", [("Paragraph 0.", "New.\n\nParagraph 0."), ("on and on", "on and up")])
async def test_a_reload_keeps_the_page(story, edit):
    game = session(catalogue.open_episode(story(ENDING)))
    async with playing(game, watch=Watch(game)) as player:
        await player.answer()
        await player.press("1")
        await turn_to_third_page(player)
        page, before = player.paragraphs, game.game
        story(ENDING.replace(*edit) + "\n")
        while game.game is before:
            await player.pilot.pause(0.05)
        assert player.paragraphs == page


async def test_pages_that_a_reload_adds_are_not_skipped(story):
    game = session(catalogue.open_episode(story(long_story(1))))
    async with playing(game, watch=Watch(game)) as player:
        await player.read_on()
        before = game.game
        story(long_story(30))
        while game.game is before:
            await player.pilot.pause(0.05)
        assert set(await read_the_rest(player)) >= set(range(1, 30))
