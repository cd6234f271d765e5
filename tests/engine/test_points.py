"""Whatever a player is offered to spend can count."""

import pytest

from runner.authoring.generate.generator import generate
from tests.harness import Play
from tests.rules.play import OUTCOMES, Scene, each

BOSS = "monster: boss\nnpcs: {boss: {kind: demon, buff: Superb}, rex: {name: Rex, buff: Superb}}"
KILL = "# Kill\n## Last\n`end victory`"


@pytest.mark.parametrize("luck", [3, -3], ids=["unseen", "seen"])
@pytest.mark.parametrize(
    ("rules", "lead", "mentor", "pool"),
    [("slayer", "Josie", "Thackeray", "points"), ("operative", "Ines", "Quarles", "favours")],
)
def test_a_point_spent_before_a_surprise_takes_the_foe_down(rules, lead, mentor, pool, luck):
    play = Scene(rules, f"`fight rex with slayer surprise`{OUTCOMES}", BOSS, **{mentor: 3})
    before = getattr(play.member(lead), pool)
    play.pick("special", **{lead: luck}, Rex=-luck)
    assert (play.prose, getattr(play.member(lead), pool)) == (["won"], before - 1)


def test_karma_is_still_spent_when_the_surprise_fails():
    play = Scene("d6", "`fight rex with slayer surprise`", BOSS).pick("special", Roz=each(2), Rex=each(5))
    assert play.member("Roz").karma == 0


def test_round_by_round_new_orders_follow_a_free_shot():
    play = Scene("slayer", "`fight rex with slayer surprise`", BOSS).pick("pace:rounds", "go", Josie=[3, -4])
    assert (play.prompt.kind, play.game.view().board.round) == ("fight", 1)


def test_a_point_is_not_wasted_on_a_foe_that_a_friend_fells_in_the_same_round():
    play = Scene("slayer", "`fight fledgling with scooby and slayer`", BOSS, Thackeray=3)
    play.pick("member:Dev", "Fight").pick("special", Dev=4, fledgling=-4)
    assert play.effects == ["destroyed"]


@pytest.mark.parametrize(("level", "offered"), [("Great", True), ("Superb", False)])
def test_karma_is_offered_only_if_doubling_could_pass(level, offered):
    """Roz's 1D+1 of Knowledge comes to 11, and doubling adds 7 at most. Great is 16, and Superb 19."""
    play = Scene("d6", f"`check brains vs {level} by slayer`", Roz="64")
    assert ("karma" in [option.id for option in play.prompt.options]) == offered


@pytest.mark.parametrize(("known", "offered"), [("sighting", True), ("warmer", False)])
def test_no_point_is_offered_for_a_search_that_a_clue_has_made_needless(known, offered):
    members = "cast:\n- {name: Val, role: slayer}\n- {name: Okafor, role: watcher, brains: Superb}\n"
    members += "- {name: Bo, role: scooby, deal: psychic}"
    research = f"# Research\n## Clue `clue`\n`learn {'warmer' if offered else 'common'}`\n{KILL}"
    play = Play(f"---\ntitle: T\n{BOSS}\n---\n# Meet\n## A\n`learn {known}`\n{research}", members)
    play.pick("member:Bo", "own:vision", "go", Bo=-4)
    assert (play.prompt.kind == "point") == offered


@pytest.mark.parametrize(("known", "after"), [("sighting", 2), ("warmer", 3), ("common", None)])
def test_following_the_small_fry_always_teaches_something(known, after):
    front, _, story = generate(42).partition("# Meet\n")
    patrol = next(scene for scene in story.split("\n## ") if "Let them run" in scene).partition("\n")[2]
    play = Play(f"{front}# Meet\n## A\n`learn {known}`\n\n{patrol}\n\n`end victory`")
    if after is None:
        assert not any(label.startswith("Let them run") for label in play.labels)
    else:
        assert play.pick("Let them run").state.case.knowledge == after
