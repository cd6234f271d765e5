from collections import Counter

import icepool
import pytest

from rules import ladder, research
from rules.characters import Character, Illegal
from rules.dice import Notation, Stream
from rules.fudge import FUDGE
from rules.names import key
from rules.rolls import Challenge, Test, opposed_odds
from rules.slayer import RULESET
from tests.rules.arena import LoadedTable, person

FOUR_DF = 4 @ icepool.Die([-1, 0, 1])


def base(who, challenge, *others):
    """The result of a level roll."""
    return ladder.name(FUDGE.score(RULESET.test(who, challenge, [who, *others]), (0, 0, 0, 0)).result)


@pytest.mark.parametrize(("text", "level"), [("Terrible-1", -4), ("fair", 0), ("superb +1", 4), ("Grate", None)])
def test_the_ladder(text, level):
    assert ladder.parse(text) == level
    assert level is None or ladder.name(level).lower() == text.lower().replace(" ", "")


def test_names_match_whatever_their_case_spacing_or_composition():
    assert key("The Back-Room!") == key("the_back  room")
    assert key("Zoe\u0308") == key("ZOË") != key("Zoe")


def test_the_81_throws():
    spread = FUDGE.spread(Test("Al", "luck", 0))
    assert [round(81 * spread[total]) for total in range(-4, 5)] == [1, 4, 10, 16, 19, 16, 10, 4, 1]


def test_thrown_dice_fall_as_the_odds_say():
    stream, test = Stream(5), Test("Al", "luck", 0)
    counts = Counter(sum(FUDGE.throw(test, stream)) for _ in range(40_500))
    expected = {total: 500 * FOUR_DF.quantity(total) for total in range(-4, 5)}
    assert sum((counts[total] - mean) ** 2 / mean for total, mean in expected.items()) < 26.1  # chi-square, p = 0.001


@pytest.mark.parametrize("gap", range(-6, 7))
def test_odds_agree_with_icepool(gap):
    assert FUDGE.odds(Test("Al", "luck", gap, (), 0)) == pytest.approx(float((FOUR_DF + gap >= 0).probability(True)))
    opposed = opposed_odds(FUDGE, Test("Al", "luck", gap), Test("Bo", "luck", 0))
    assert opposed == pytest.approx(float((FOUR_DF + gap > FOUR_DF).probability(True)))


@pytest.mark.parametrize(("total", "outcome"), [(1, "pass"), (0, "fail"), (-1, "fail"), (-2, "botch")])
def test_meeting_the_difficulty_passes_and_missing_by_three_botches(total, outcome):
    roll = LoadedTable({"": total}).roll("", Test("Al", "luck", ladder.FAIR, (), ladder.GOOD))
    assert (roll.outcome, roll.degree) == (outcome, total - 1)


@pytest.mark.parametrize(("typed", "total"), [("+0-+", 1), ("+ + 0 -", 1), ("-3", -3), ("0", 0), ("0000", 0), ("2", 2)])
def test_real_dice_are_typed_as_faces_or_a_total(typed, total):
    assert sum(FUDGE.read(Test("Al", "luck", 0), typed)) == total


@pytest.mark.parametrize("typed", ["", "5", "+++", "+++++", "one"])
def test_other_typing_is_refused(typed):
    with pytest.raises(ValueError, match="four faces"):
        FUDGE.read(Test("Al", "luck", 0), typed)


def test_dice_notation():
    stream = Stream(1)
    assert {Notation.parse("2d6+1").roll(stream) for _ in range(500)} == set(range(3, 14))
    with pytest.raises(ValueError, match="1 to 100 dice"):
        Notation.parse("101d6")


def test_skills():
    holder, other = person("Al", skills=("Lock-picking",)), person("Bo", luck="Superb")
    picking = Challenge("luck", 0, skill="lock_picking")
    assert (base(holder, picking, other), base(other, picking, holder), base(other, picking)) == (
        "Good",
        "Poor",
        "Superb",
    )


def test_firearms_never_falls_back_on_an_attribute():
    assert base(person("Al", luck="Superb"), Challenge("luck", 0, skill="firearms")) == "Poor"


def test_only_the_slayer_is_behind_on_schoolwork():
    exam = Challenge("brains", 0, academic=True)
    assert (base(person("Val", "slayer"), exam), base(person("Al"), exam)) == ("Mediocre", "Fair")


@pytest.mark.parametrize(
    ("buff", "superhuman", "foregone"),
    [("Superb+1", False, True), ("Superb+1", True, None), ("Superb", False, None), ("Superb", True, False)],
)
def test_superbuff(buff, superhuman, foregone):
    val = person("Val", "slayer", buff=buff)
    assert RULESET.test(val, Challenge("buff", 3, superhuman=superhuman), [val]).foregone is foregone


def test_casting():
    assert [research.casting(level).difficulty for level in ("incidental", "limited", "major", "utmost")] == [
        0,
        1,
        2,
        3,
    ]
    prodigy = person("Al", deal="magical_prodigy")
    assert (base(prodigy, research.casting("major")), base(prodigy, research.RECALL)) == ("Good", "Mediocre")


@pytest.mark.parametrize(
    ("recalled", "difficulty"),
    [
        ("Poor", "Superb"),
        ("Fair", "Superb"),
        ("Good", "Great"),
        ("Great", "Good"),
        ("Superb", "Fair"),
        ("Superb+2", "Fair"),
    ],
)
def test_remembering_a_spell(recalled, difficulty):
    assert ladder.name(research.spell_difficulty(ladder.parse(recalled))) == difficulty


@pytest.mark.parametrize(("total", "gloom", "points"), [(0, 0, 2), (-2, 0, 0), (-4, 0, 0), (4, 1, 0)])
def test_training(total, gloom, points):
    val = person("Val", "slayer", tude="Good", gloom=gloom)
    RULESET.train(LoadedTable({"training": total}), [val, person("W", "watcher", brains="Superb")])
    assert val.points == points


@pytest.mark.parametrize(
    ("role", "traits", "field"),
    [
        ("slayer", {"skills": ["a", "b"]}, "skills"),
        ("slayer", {"deal": "werewolf"}, "deal"),
        ("watcher", {"deal": "medium"}, "deal"),
        ("scooby", {"skills": ["a", "b", "c", "d"]}, "skills"),
        ("scooby", {"skills": ["Dodging"]}, "skills"),
        ("scooby", {"buff": "Superb+1"}, "buff"),
        ("scooby", {"luck": "Grate"}, "luck"),
        ("scooby", {"bufff": "Good"}, "bufff"),
    ],
)
def test_illegal_characters(role, traits, field):
    with pytest.raises(Illegal) as refusal:
        RULESET.recruit(Character(name="Al", role=role, pronouns="she"), traits)
    assert list(refusal.value.faults) == [field]


@pytest.mark.parametrize(("slayers", "watchers", "scoobies"), [(0, 1, 1), (2, 1, 1), (1, 0, 1), (1, 1, 0), (1, 1, 7)])
def test_illegal_casts(slayers, watchers, scoobies):
    roles = ["slayer"] * slayers + ["watcher"] * watchers + ["scooby"] * scoobies
    with pytest.raises(Illegal, match="one Slayer, one Watcher and 1 to 6"):
        RULESET.check_cast([person("Al", role) for role in roles])


def test_a_huge_trait_from_a_damaged_save_is_explained_on_a_short_scale():
    working = FUDGE.explain(FUDGE.score(Test("Val", "buff", 10**12, difficulty=0), (0, 0, 0, 0)))
    assert len(working.scale) < 300
    assert {working.result, "Fair"} <= set(working.scale)
