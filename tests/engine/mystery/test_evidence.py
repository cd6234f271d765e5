"""Filing notes, keeping and sharing secret ones, and presenting them."""

import pytest

from runner.engine.events import BadAnswer, Text
from tests.engine.mystery.stories import NOTES, mystery, pick, start

SECRET = """`only watcher` `note candle` The candle is still warm.

- `if noted(candle)` Follow the smoke
- Show something

  `present`

  - `shown candle` It gutters. `repeat`
  - `shown stick, rope` It creaks. `repeat`
  - `else` Nothing. `repeat`
- Climb
"""


def board(game, seat=None):
    return {each.id: each.text for each in game.view(seat).mystery.evidence}


def labels(game):
    return [option.label for option in game.prompt.options]


def test_a_note_is_shown_and_filed_in_full_once_with_who_found_it_and_where():
    text = "`note wax_seal` It is *red*, `set rung += 1` and says {slayer}.\n\n- Again `go the tower`\n- Climb\n"
    game = start(mystery(text))
    assert [event.evidence for event in game.events if isinstance(event, Text)] == ["Wax seal"]
    pick(game, "Again")
    [filed] = game.view().mystery.evidence
    assert (filed.text, filed.finder, filed.scene, filed.when) == (
        "It is red, and says Val.",
        "Val",
        "The tower",
        "Meet",
    )


def test_paragraphs_that_share_an_id_are_all_kept():
    game = start(mystery("`note wax` One.\n\n`note wax` Two.\n\n- Climb\n"))
    assert [each.text for each in game.view().mystery.evidence] == ["One.", "Two."]


def test_a_secret_note_counts_for_nothing_until_it_is_shared():
    game = start(mystery(NOTES + SECRET), players=["Ann", "Ben"])
    assert [event.only for event in game.events if "candle" in getattr(event, "text", "")] == ["Ben"]
    assert ["candle" in board(game, seat) for seat in (None, "Ann", "Ben")] == [False, False, True]
    assert labels(game) == ["Show something", "Climb"]
    pick(game, "Show something")
    assert [option.id for option in game.prompt.options] == ["dust", "stick", "stake"]
    pick(game, "dust")
    with pytest.raises(BadAnswer):
        game.arrange("share Val")
    seat = game.prompt.seat
    game.arrange("share Okafor")
    assert Text("The candle is still warm.", evidence="Candle") in game.events
    assert ("candle" in board(game), labels(game)[0], game.prompt.seat) == (True, "Follow the smoke", seat)


@pytest.mark.parametrize("change", ["leave Ben", "seat Okafor = computer"])
def test_the_computer_shares_at_once(change):
    game = start(mystery(NOTES + SECRET), players=["Ann", "Ben"])
    game.arrange(change)
    assert "candle" in board(game)
    game = start(mystery("- Go\n\nUp.\n\n" + NOTES + SECRET), players=["Ann", "Ben"])
    game.arrange(change)
    assert Text("The candle is still warm.", evidence="Candle") in pick(game, "Go")
    assert game.view().mystery.evidence[-1].finder == "Okafor"


def test_a_lone_player_has_nobody_to_keep_it_from():
    assert labels(start(mystery(NOTES + SECRET)))[0] == "Follow the smoke"


def test_a_note_that_was_never_shared_is_not_in_the_wrap_up():
    story = mystery(
        NOTES
        + SECRET.replace("`note candle`", "`note candle against curate`").replace("`only", "`if fact(verger)` `only")
    )
    game = start(story, players=["Ann", "Ben"], truth=["verger"])
    said = pick(game, "Climb", *["verger"] * 2, *["hush"] * 2, "Look", "Go home")
    assert "andle" not in repr(said)


@pytest.mark.parametrize(("shown", "reply"), [("candle", "It gutters."), ("rope", "It creaks."), ("dust", "Nothing.")])
def test_presenting_a_note_or_an_item(shown, reply):
    game = start(mystery(NOTES + "`give rope`\n\n" + SECRET))
    pick(game, "Show something")
    assert (game.prompt.kind, labels(game)[:3]) == ("present", ["Dust", "Stick", "Candle"])
    assert pick(game, shown)[-1] == Text(reply)
