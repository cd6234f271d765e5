"""Committing to a theory, the case board, and the wrap-up's account."""

import pytest

from runner.engine.events import BadAnswer, Chosen, Recap, Text
from runner.engine.game import Game
from tests.engine.mystery.stories import NOTES, mystery, pick, start
from tests.harness import cast, episode
from tests.tui.driver import session


def prose(events):
    return [event.text for event in events if isinstance(event, Text)]


def answers(game, field):
    return {each.id: getattr(each, field) for each in game.view().mystery.questions[0].answers}


def test_open_questions_are_asked_in_order_as_kill_begins():
    game = start(truth=["verger"])
    assert not prose(pick(game, "Climb"))
    assert (game.prompt.kind, game.prompt.question) == ("theory", "Who is ringing the bell?")
    assert [(option.id, option.odds, option.tags) for option in game.prompt.options] == [
        (id, None, ()) for id in ("verger", "organist", "curate")
    ]
    assert prose(pick(game, "curate", "salt")) == ["You said the curate."]


@pytest.mark.parametrize("way", ["`go the belfry`", "`showdown`"])
def test_however_kill_begins(way):
    game = start(mystery(NOTES + way))
    assert prose(pick(game, "verger", "hush")) == ["You said Mr. Amory."]
    assert game.state.story.seen["the_belfry"] == 1


def test_a_question_can_be_asked_early_and_is_never_asked_twice():
    game = start(
        mystery(NOTES + "`theory remedy` `theory remedy` {solved(remedy): Right|Wrong}, {named(salt): salt|hush}.")
    )
    assert prose(pick(game, "salt")) == ["Wrong, salt."]
    pick(game, "verger", "Fall back")
    assert game.prompt.kind == "choice"


@pytest.mark.parametrize(("named", "outcome"), [("organist", "victory"), ("curate", "pyrrhic")])
def test_a_theory_is_not_confirmed_until_the_story_reveals_it(named, outcome):
    game = start(truth=["organist"])
    pick(game, "Climb", named, "hush")
    assert answers(game, "named")[named]
    assert set(answers(game, "true").values()) == {None}
    assert prose(pick(game, "Look")) == ["It was Miss Pell."]
    assert answers(game, "true") == {"verger": False, "organist": True, "curate": False}
    assert game.view().mystery.questions[1].answers[0].true is None
    pick(game, "Go home")
    assert game.state.outcome == outcome


def test_undo_cannot_go_back_past_a_theory():
    game = session(episode(mystery()), cast())
    pick(game, "Climb", "verger", "hush", "Ring")
    game.undo()
    with pytest.raises(BadAnswer, match="theory cannot be undone"):
        game.undo()


def test_the_table_settles_it_together():
    game = start(players=["Ann", "Ben", "Cy"])
    pick(game, "Climb")
    asked = []
    for vote in ("verger", "curate", "curate"):
        asked.append(game.prompt.seat)
        said = pick(game, vote)
    assert (sorted(asked), said[0]) == (["Ann", "Ben", "Cy"], Chosen("the curate", "2 votes"))


def test_pencil_marks_take_no_turn_and_outlast_an_undo():
    game = session(episode(mystery()), cast())
    pick(game, "Wait")
    for line in ("pencil verger", "strike the curate", "pencil Miss Pell"):
        game.answer(line)
    assert game.turn == 1
    game.undo()
    assert answers(game, "pencil") == {"verger": "", "organist": "pencilled", "curate": "struck"}
    game.answer("erase curate")
    assert answers(game, "pencil")["curate"] == ""
    with pytest.raises(BadAnswer, match="no answer called"):
        game.answer("strike bishop")


def wrap_up(body, named):
    game = start(mystery(body), truth=["verger"])
    [recap] = [event for event in pick(game, "On", named, "hush", "Look", "Go home") if isinstance(event, Recap)]
    return {section.title: section.rows for section in recap.sections}


def test_the_wrap_up_says_what_the_evidence_meant():
    assert wrap_up(NOTES + "- On\n", "curate") == {
        "The truth": [
            ("Who is ringing the bell?", "Mr. Amory. You said the curate."),
            ("What will stop it?", "A minute of silence. You were right."),
        ],
        "What the evidence meant": [("Dust and Stick", "Only he has a stick.")],
    }


def test_a_conclusion_that_needs_another_truths_note_was_not_missed():
    body = (
        "`note sally against verger with rosin` It is sticky.\n\n`if fact(organist)` `note rosin` She uses rosin.\n\n"
    )
    assert "What you missed" not in wrap_up(body + NOTES + "- On\n", "verger")


def test_and_what_was_missed_under_this_truth():
    body = NOTES.replace("`note stick`", "- On\n- Ask\n\n  `note stick`")
    sections = wrap_up(body + "  `if not fact(organist)` `note choir against organist` She was at choir.\n", "verger")
    assert "What the evidence meant" not in sections
    assert sections["What you missed"] == [
        ("Stick (The tower)", "Only he has a stick."),
        ("Choir (The tower)", "This rules out Miss Pell."),
    ]


def test_a_mystery_that_an_edit_adds_after_kill_has_begun_claims_no_truth():
    ending = "# Kill\n## The belfry\n- Go home `end victory`\n"
    before = start("---\ntitle: The Bell\n---\n# Meet\n## The tower\nDust.\n" + ending)
    game = Game.load(episode(mystery(NOTES, ending)), "slayer", before.snapshot())
    assert [event.sections for event in pick(game, "Go home") if isinstance(event, Recap) and event.sections] == []
    assert game.state.outcome == "victory"
