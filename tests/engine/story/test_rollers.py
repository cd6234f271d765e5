"""Who rolls a test that names nobody, and when the training is told."""

import pytest

from rules.rolls import Roll
from runner.engine.events import BadAnswer, Card, Note, Rule, Scene, Text, Time
from runner.engine.game import Game, Setup
from tests.engine.story.test_story import story
from tests.harness import Play, cast, episode, overdue, stock_cast
from tests.tui.driver import session

THINK = story("- Think `check brains vs Good`\n  - `pass` {actor} has it.\n  - `fail` {actor} has not.\n- No")
# Okafor's Brains is Superb, and needs -2 or better on four dice. The others' is Fair, and needs +1.
BEST, OTHERS = 76 / 81, 31 / 81


def shown(prompt):
    return prompt.options[0].who, pytest.approx(prompt.options[0].odds)


def test_the_best_member_is_named_and_rolls_with_no_further_question():
    play = Play(THINK)
    assert (shown(play.prompt), play.prompt.options[0].odds_of) == (("Okafor", BEST), "")
    assert play.pick("Think").prose == ["Okafor has it."]


def test_a_test_outside_a_menu_asks_nothing():
    assert Play(story("`check brains vs Good` {actor}.")).prose == ["Okafor."]


def test_somebody_else_can_be_put_forward_and_it_takes_no_turn():
    game = session(episode(THINK), cast())
    assert game.prompt.volunteers == ("Val", "Okafor", "Zoë", "Bo")
    game.answer("try zoë")
    assert (shown(game.prompt), game.turn, game.can_undo) == (("Zoë", OTHERS), 0, False)
    game.answer("try")
    assert shown(game.prompt) == ("Okafor", BEST)
    game.put_forward("Bo")
    assert [event.who for event in game.choose(0) if isinstance(event, Roll)] == ["Bo"]
    assert game.entries[-1].volunteer == "Bo"


def test_a_volunteer_lasts_for_one_menu():
    play = Play(story("- Think `check brains vs Good` `repeat`\n- No"))
    play.game.arrange("try Bo")
    assert shown(play.pick("Think").prompt) == ("Okafor", BEST)


@pytest.mark.parametrize(
    ("text", "command"), [(THINK, "try Gus"), (story("- Go `check luck vs Good by best`"), "try Bo")]
)
def test_only_somebody_who_is_there_can_be_put_forward_and_only_if_the_author_named_nobody(text, command):
    with pytest.raises(BadAnswer):
        Play(text).game.arrange(command)


def test_in_hot_seat_it_is_the_best_of_the_choosing_players_members():
    play = Play(THINK, players=["Ann", "Ben"])
    assert (play.prompt.seat, play.member("Okafor").seat, shown(play.prompt)) == ("Ann", "Ben", ("Val", OTHERS))
    play.game.arrange("seat Okafor = Ann")
    assert shown(play.prompt) == ("Okafor", BEST)
    play.game.arrange("seat Okafor = Ben")
    assert play.pick("Think").prose == ["Val has not."]


def test_a_player_with_nobody_who_could_pass_borrows_the_best():
    play = Play(story("- Go on\n\nWell?\n\n- Lift `check buff vs Good lore`\n- No"), players=["Ann", "Ben", "Cy"])
    play.game.arrange("seat Okafor = Cy")
    play.game.arrange("seat Zoë = Ben")
    assert (play.pick("Go on").prompt.seat, play.prompt.options[0].who) == ("Ben", "Val")


def test_an_episode_opens_on_its_own_first_line_and_the_training_is_told_when_it_matters():
    game = Game.start(overdue(), Setup(cast=stock_cast(), seed=5))
    assert [type(event) for event in game.events[:4]] == [Card, Card, Scene, Text]
    assert not any(isinstance(event, Roll | Note) for event in game.events)
    points, told = game.state.cast[0].points, []
    assert points > 0
    for label in ("Force the coal hatch", "Hit it"):
        game = Game.load(game.season, "slayer", game.snapshot())
        game.choose([option.label for option in game.prompt.options].index(label))
        told += game.events
    earned = told.index(Note("points", f"Josie began this episode with {points} Slayer Points from that training."))
    assert isinstance(told[earned + 1], Rule)
    assert told[earned + 2] == Time("Fight: the Collector")


def test_the_training_does_not_come_between_a_failed_roll_and_the_offer_of_a_point():
    offers = 0
    for seed in range(40):
        game = Game.start(overdue(), Setup(cast=stock_cast(), seed=seed))
        game.choose(0)
        if game.prompt.kind == "point":
            offers += 1
            assert [event.who for event in game.events if isinstance(event, Roll)] == ["Ms. Thackeray", "Dev"]
    assert offers
