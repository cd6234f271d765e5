"""The case board, and the prompts of a mystery."""

import re

import pytest
from textual import events

from runner.engine.view import Pencil
from runner.menus import case_board
from runner.saves import settings
from tests.harness import cast, episode
from tests.night_bell import FINDS, STORY, night_bell
from tests.tui.driver import playing, session

SEARCH, WATCHER, VICAR, DECIDE = "1", "2", "4", "5"
ASKS = ["Who is ringing the bell?", "What do they want?", "What will stop it?"]


def marks(game):
    return {id: each.pencil for id, each in case_board.answers(game.view().mystery).items() if each.pencil}


def theory(game):
    return [id for id, each in case_board.answers(game.view().mystery).items() if each.named]


def words_of(text):
    return set(re.findall(r"\w+", text))


@pytest.mark.parametrize(
    ("size", "key"),
    [((80, 24), "right"), ((140, 40), "pagedown"), ((43, 24), "space"), ((40, 12), "right"), ((200, 30), "right")],
)
async def test_every_note_can_be_read_in_full_with_a_question_in_view(size, key):
    async with playing(night_bell(), size) as player:
        await player.answer(SEARCH)
        await player.press("c", "home")
        pages = []
        while not pages or pages[-1] != player.screen:
            pages.append(player.screen)
            assert all(ask in player.words for ask in (ASKS if size[0] >= 80 else ASKS[:1]))
            await player.press(key)
        assert words_of(" ".join(FINDS.values())) <= words_of(" ".join(pages))
        assert "Val · The tower · Meet" in " ".join(pages)


async def test_answers_are_marked_by_keys_and_it_takes_no_turn():
    game = night_bell()
    async with playing(game, (120, 40)) as player:
        await player.answer()
        await player.press("c", "x", "down", "p")
        assert "[✗] Mr. Amory ▸ [✎] Miss Pell [ ] the curate" in player.words
        await player.press("down", "p", "up", "up", "x", "up", "x")
        assert marks(game) == {"curate": Pencil.PENCILLED, "cut": Pencil.STRUCK}
        await player.press("c")
        assert "2 notes on the board Who is ringing the bell? ✎ the curate" in player.words
        assert ("2 of 3 standing" in player.words, game.turn) == (True, 0)


@pytest.mark.parametrize("width", [80, 43])
async def test_answers_are_marked_by_mouse(width):
    game = night_bell()
    async with playing(game, (width, 24)) as player:
        await player.answer()
        await player.click("c Case")
        await player.click("the curate")
        await player.click("[ ] Miss Pell")
        if width < 80:
            await player.click("next")
        await player.click("to warn")
        assert marks(game) == {"curate": Pencil.STRUCK, "organist": Pencil.PENCILLED, "warn": Pencil.STRUCK}
        await player.click("to warn")
        await player.click("esc Back")
        assert ("warn" in marks(game), "What do you do?" in player.words) == (False, True)


async def test_the_evidence_scrolls_by_mouse():
    async with playing(night_bell()) as player:
        await player.answer(SEARCH)
        await player.press("c")
        await player.click("more")
        assert "Dust" not in player.words
        await player.click("earlier")
        assert "Dust" in player.words
        await player.mouse("Dust", events.MouseScrollDown)
        assert "Dust" not in player.words


async def test_what_is_new_since_the_last_look_stands_out():
    async with playing(night_bell()) as player:
        await player.answer()
        assert "c Case+2" in player.words
        await player.press("c", "escape")
        assert "Case+" not in player.words
        await player.answer(WATCHER)
        await player.press("c")
        assert "4 notes, 2 new" in player.words
        assert re.findall(r"(\w+) new Okafor|(Dust|Stick) new", player.words) == [("letter", ""), ("Ribbon", "")]
        await player.press("escape", "c")
        assert " new " not in player.words


async def test_the_board_does_not_run_ahead_of_the_reader():
    async with playing(night_bell()) as player:
        await player.answer()
        await player.press(SEARCH)
        assert "Evidence: Bell rope ┃ The rope" in player.words
        read = player.words.count("Evidence:")
        await player.press("c", "end")
        assert "Photograph" not in player.words
        assert 2 < int(re.search(r"(\d+) notes", player.words)[1]) <= 2 + read


async def test_nor_does_the_truth():
    long = STORY.replace("It is ten past two.", "It goes on.\n\n" * 30)
    async with playing(session(episode(long), cast())) as player:
        await player.answer(DECIDE, "1", "y", "1", "y", "1")
        await player.press("y", "c")
        assert ("your theory" in player.words, "✓" in player.words) == (True, False)


async def test_the_case_file_is_a_key_away():
    async with playing(night_bell()) as player:
        await player.press("c", "tab")
        assert "The case file" in player.words
        await player.press("escape")
        assert "The case board" in player.words


async def test_a_rebound_case_key_opens_and_closes_it():
    settings.current().keys.update(case="f2")
    async with playing(night_bell()) as player:
        await player.press("f2")
        assert "The case board" in player.words
        await player.press("f2")
        assert "The case board" not in player.words


@pytest.mark.parametrize("key", ["enter", "space", "1", "2", "y", "pagedown"])
async def test_no_key_pressed_again_and_again_commits_to_a_theory(key):
    game = night_bell()
    game.answer(DECIDE)
    async with playing(game) as player:
        await player.press(*[key] * 8)
        assert not theory(game)


async def test_nor_do_clicks_in_one_place():
    game = night_bell()
    game.answer(DECIDE)
    async with playing(game) as player:
        place = player.find("Miss Pell")
        for _ in range(4):
            await player.click(place)
        assert not theory(game)
        await player.click("Our answer is")
        assert len(theory(game)) == 1


async def test_a_theory_is_weighed_on_the_board_and_then_marked_there_with_the_truth():
    game = night_bell()
    async with playing(game, (100, 30)) as player:
        await player.press("c", "x", "down", "down", "p", "escape")
        await player.answer(DECIDE)
        assert "1 Mr. Amory ✗ struck out 2 Miss Pell ▸ 3 the curate ✎ pencilled in" in player.words
        await player.press("c", "up", "x", "escape")
        assert "2 Miss Pell ✗ struck out" in player.words
        await player.press("enter", "down", "y")  # the cursor is on another question's answer
        assert not theory(game)
        await player.press("up", "y")
        await player.answer("2", "y", "2", "y")
        assert theory(game) == ["curate", "mourn", "hush"]
        await player.press("c")
        assert "Miss Pell ✓ the truth [✎] the curate your theory" in player.words.replace("▸ ", "").replace("└ ", "")
        assert "✓ solved" in player.words


async def test_a_resumed_theory_prompt_opens_on_the_pencilled_answer():
    game = night_bell()
    game.answer("pencil curate")
    game.answer(DECIDE)
    async with playing(game) as player:
        assert "▸ 3 the curate" in player.words


async def test_each_player_confirms_their_own_vote():
    game = night_bell(players=["Ann", "Ben"])
    async with playing(game) as player:
        await player.answer(DECIDE, "2")
        assert "Ben votes for Miss Pell" in player.words
        await player.answer("y", "2")
        assert "Ann votes for Miss Pell" in player.words
        await player.press("y")
        assert theory(game) == ["organist"]


async def test_a_note_can_be_read_before_it_is_shown():
    game = night_bell()
    async with playing(game) as player:
        await player.answer(SEARCH, VICAR)
        await player.press("down")
        assert ("walked with a stick" in player.words, "ninety steps" in player.words) == (True, False)
        await player.press(*["down"] * 12, "c")
        assert "High water on Monday" in player.words
        await player.press("escape")
        assert ("▸ f Tide table" in player.words, game.prompt.kind) == (True, "present")


async def test_odds_that_would_give_the_truth_away_are_a_question_mark():
    story = STORY.replace("`check buff vs Good`", "`cast knell`").replace("The bell of", "`teach knell` The bell of")
    story = story.replace("mystery:", "spells:\n  knell: {name: the Knell, needs: fact(verger)}\nmystery:")
    async with playing(session(episode(story), cast())) as player:
        await player.answer()
        assert re.search(r"Force the chest .* \? ", player.screen)


async def test_a_secret_note_is_kept_or_shared_behind_the_curtain():
    game = night_bell(players=["Ann", "Ben"])
    async with playing(game) as player:
        await player.answer()
        await player.press(WATCHER, "space", "1")
        assert "For Ben alone" in player.words and "Dear Edith" in player.words
        await player.take("Share: Ribbon")
        await player.take("Keep the rest")
        assert "Okafor shares what they found" in player.words and "hair ribbon" in player.words
        await player.press("c")
        assert ("hair ribbon" in player.words, "letter" in player.words) == (True, False)
        await player.press("s", "1", "1")
        assert ("You have no secret evidence" in player.words, "letter" in player.words) == (True, False)
        await player.press("escape", "s", "2", "1")
        assert "Torn letter secret" in player.words
        await player.press("escape")
        assert "letter" not in player.words
        await player.press("s", "2", "1", "s", "2")
        assert "Dear Edith" in player.words and "What do you do?" in player.words
        assert [each.id for each in game.view().mystery.evidence][2:] == ["torn_letter", "ribbon"]


async def test_it_can_be_shared_from_the_table_menu():
    game = night_bell(players=["Ann", "Ben"])
    async with playing(game) as player:
        await player.answer()
        await player.press(WATCHER, "space", "escape", "t")
        for label in ("Read or share", "Ben", "I am Ben", "Share: Torn letter", "Share: Ribbon"):
            await player.take(label)
        assert len(game.view().mystery.evidence) == 4


async def test_tab_or_a_click_puts_somebody_else_forward_and_leaves_the_story_alone():
    game = night_bell()
    async with playing(game, (80, 40)) as player:
        await player.answer()
        story, rollers = player.screen.partition("── What")[0], []
        for _ in range(4):
            await player.press("tab")
            rollers.append(re.search(r"Force the chest +(\w+)", player.screen)[1])
        assert rollers == ["Okafor", "Zoë", "Bo", "Val"]
        await player.click("Who rolls")
        assert (player.screen.partition("── What")[0], game.turn, game.prompt.volunteer) == (story, 0, "Okafor")
        await player.answer(DECIDE)
        assert "Who rolls" not in player.words


async def test_a_narrow_board_lists_the_commands_that_do_not_fit():
    async with playing(night_bell(players=["Ann", "Ben"]), (40, 24)) as player:
        await player.press("c")
        await player.click("More")
        await player.click("Secrets")
        assert "Who are you?" in player.words


async def test_a_big_mystery_can_be_marked_and_read_at_any_size():
    answers = ", ".join(f"a{n}: suspect number {n} of 漢字 Lane who has a very long name" for n in range(12))
    story = STORY.replace("curate: the curate", f"curate: the curate, {answers}")
    story = story.replace("since the flood.", "since the flood. " + "It was a long flood. " * 150 + "Amen.")
    game = session(episode(story), cast())
    game.answer(DECIDE)
    async with playing(game) as player:
        await player.answer("1")
        for size in [(140, 40), (20, 6), (69, 30), (70, 10), (43, 24), (80, 24)]:
            await player.resize(*size)
            await player.press("down", "down", "x", "end")
            assert size[0] < 40 or ("▸ [✗]" in player.words and "Amen." in player.words), player.screen
        assert len(marks(game)) == 6
