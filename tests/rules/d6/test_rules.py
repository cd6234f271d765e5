import icepool
import pytest

from rules.characters import ATTRIBUTES, Character, Foe, Illegal, Order, StatBlock
from rules.combat import orders
from rules.combat.fight import Fight
from rules.d6 import RULESET, harm, karma
from rules.d6.checks import trial
from rules.d6.combat import rolls
from rules.d6.dice import DICE, POINT, code, parse, pool
from rules.d6.traits import DEAD, INCAPACITATED, MORTAL, UNHURT, WOUNDED
from rules.dice import Stream
from rules.rolls import Modifier, Test
from runner.text import templates
from tests.rules.arena import STAKE, SWORD

LECTOR = {
    **{"strength": "3D", "dexterity": "3D", "constitution": "2D+2", "knowledge": "4D"},
    **{"instincts": "2D+2", "presence": "2D+2", "mana": "1D"},
    "skills": {"Melee Weapons": "4D", "crossbow": "4D"},
}
WILD = icepool.d6.explode(depth=15)


class Table:
    """Dice as typed, by name. Any others show 3s, or come from the stream."""

    def __init__(self, faces=(), picks=(), stream=None):
        self.faces, self.picks, self.stream, self.asked = dict(faces), dict(picks), stream, []

    def roll(self, name, test, minor=False):
        typed = self.faces.get(name, "3" * pool(test).dice)
        return DICE.score(test, DICE.throw(test, self.stream) if self.stream else DICE.read(test, typed))

    def choose(self, name, kind, who, question, options):
        self.asked.append(name)
        return self.picks.get(name, options[0].id)

    def note(self, kind, text):
        pass

    def tip(self, rule):
        assert rule in templates.tips(RULESET.name)


def lector(role="scooby", **changes):
    return RULESET.recruit(Character(name="Lector", role=role, pronouns="she"), LECTOR | changes)


def vampire(kind="vampire", native=None, **foe):
    attributes = dict.fromkeys(ATTRIBUTES, 0) | {"buff": 2}
    block = StatBlock(id="v", name="V", kind=kind, pronouns="it", attributes=attributes, native={"d6": native or {}})
    made = RULESET.npc(block)
    made.foe = Foe(id="v", **foe)
    return made


def duel(who, foe, order, reply="clear"):
    fight = Fight(gang=[who], foes=[foe], cast=[who], items=[STAKE])
    orders.give(fight, who, order)
    foe.combat.order = Order(reply, who.name if reply == "fight" else "")
    return fight


def wild_pool(count):
    whole = (count - 1) @ icepool.d6
    cancelled = icepool.d6.lowest(count - 1, count - 2) if count > 2 else 0
    return icepool.d6.map(lambda face: cancelled if face == 1 else whole + face + (WILD if face == 6 else 0))


@pytest.mark.parametrize("count", [1, 2, 4, 7])
def test_odds_agree_with_icepool(count):
    expected = wild_pool(count) + 2
    for mark in range(45):
        test = Test("", "", 3 * count + 2, (), mark)
        assert DICE.odds(test) == pytest.approx(float(expected.probability(">=", mark)), abs=1e-9)


def test_so_do_a_character_points():
    assert DICE.odds(Test("", POINT, 3, (), 9)) == pytest.approx(float(WILD.probability(">=", 9)))


@pytest.mark.parametrize(("typed", "total"), [("4 5 2", 12), ("6 6 1, 5 2", 21), ("1 5 2", 3)])
def test_the_wild_die(typed, total):
    assert Table({"it": typed}).roll("it", DICE.loose("3D+1")).result == total


@pytest.mark.parametrize("typed", ["", "6 5 2", "4 5 7", "4 5 2 2", "12"])
def test_faces_that_cannot_be_are_refused(typed):
    with pytest.raises(ValueError, match="Wild Die"):
        DICE.read(DICE.loose("3D"), typed)


def test_three_pips_carry_but_karma_doubles_dice_and_pips():
    assert code(parse("2D+2") + 1) == "3D"
    assert str(pool(Test("", "", 14, (Modifier("Karma", 14),)))) == "8D+4"


def test_lector_is_legal():
    who = lector(spells=["scry"])
    assert (code(sum(who.attributes.values())), code(who.mana), who.karma) == ("18D", "1D", 1)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"presence": "3D"}, "come to 18D\\+1"),
        ({"skills": {"dodge": "6D+1"}}, "3D to spend"),
        ({"mana": "0D", "knowledge": "4D+1", "strength": "2D"}, "no attribute above 4D"),
        ({"knowledge": "6D+1", "strength": "1D", "presence": "1D"}, "one attribute up to 6D"),
        ({"strength": "0D+2"}, "at least 1D"),
        ({"strength": "Good"}, "die code"),
        ({"mana": "2D"}, "exactly 1D"),
        ({"spells": "scry, ward"}, "one at most"),
        ({"powers": ["claws"]}, "Only a demon"),
        ({"advanced": {"medicine": "+1"}}, "First aid at 5D"),
        ({"skills": ["dodge"]}, "skills like {lifting: 4D}"),
        ({"skills": {"dodje": "4D"}}, "Did you mean dodge"),
    ],
)
def test_refusals(changes, rule):
    with pytest.raises(Illegal, match=rule):
        lector(**changes)


def cost(who, *ids):
    who.points = 99
    for id in ids:
        RULESET.growth.buy(who, next(each for each in RULESET.growth.offers(who, [who], []) if each.id == id))
    return 99 - who.points


def test_the_prices_of_advancement():
    who = lector()
    assert (cost(who, *["skill:crossbow"] * 2), code(who.rating("crossbow"))) == (8, "4D+2")
    assert cost(who, *["specialization:wooden_stake"] * 3) == 6
    assert [code(who.rating(name)) for name in ("wooden_stake", "blades")] == ["5D", "4D"]
    assert (cost(who, *["skill:melee_weapons"] * 3), code(who.rating("wooden_stake"))) == (12, "5D")
    assert (cost(who, "learn:dodge"), code(who.rating("dodge"))) == (3, "3D")
    assert (cost(who, "attribute:knowledge"), cost(who, "mana:mana")) == (40, 3)
    assert cost(who, "learn:occult", *["skill:occult"] * 2) == 11
    assert cost(who, *["advanced:high_magic"] * 3) == 6
    assert str(pool(trial(who, "occult"))) == "6D"


def test_the_vampire_and_a_native_block():
    names = ("strength", "dexterity", "constitution", "instincts", "presence", "brawling")
    assert [code(vampire().rating(name)) for name in names] == ["5D", "4D", "5D", "2D", "2D", "5D"]
    assert code(vampire(native={"dexterity": "2D", "skills": {"dodge": "6D"}}).rating("brawling")) == "2D"
    with pytest.raises(Illegal, match="die code"):
        vampire(native={"strength": "lots"})


def test_the_wound_table():
    rows = {3: UNHURT, 4: WOUNDED, 8: WOUNDED, 9: INCAPACITATED, 12: INCAPACITATED}
    rows |= {13: MORTAL, 15: MORTAL, 16: DEAD}
    assert {margin: harm.row(margin) for margin in rows} == rows


@pytest.mark.parametrize(("deadly", "out"), [(False, "down"), (True, "destroyed")])
def test_members_die_only_in_deadly_fights(deadly, out):
    fight = duel(who := lector(), vampire(), Order("clear"), "fight")
    fight.deadly = deadly
    RULESET.combat.round(Table({"damage V 0": "56666"}), fight)
    assert who.combat.out == out


@pytest.mark.parametrize(("strikes", "reply", "dice"), [(1, "clear", 4), (1, "fight", 3), (3, "clear", 2)])
def test_each_extra_action_costs_a_die(strikes, reply, dice):
    fight = duel(who := lector(), vampire(), Order("fight", "V", SWORD, strikes=strikes), reply)
    assert pool(rolls.attack(who, rolls.stance(fight, who)[0])).dice == dice


@pytest.mark.parametrize(
    ("attack", "shielded", "effect"),
    [("4443", False, "destroyed"), ("4442", False, "injured"), ("4443", True, "blocked")],
)
def test_the_heart_is_15(attack, shielded, effect):
    fight = duel(lector(), foe := vampire(shielded=shielded), Order("fight", "V", STAKE, "finish"))
    foe.attributes["dexterity"] = 3  # too slow to dodge
    [blow] = RULESET.combat.round(Table({"attack Lector 0": attack, "damage Lector 0": "566"}), fight)
    assert blow.effect == effect


def test_the_odds_of_a_staking_are_what_happens():
    def board():
        return duel(lector(), vampire(), Order("surge", "V", STAKE, "finish"))

    fight, table = board(), Table(stream=Stream(1))
    dusted = sum(RULESET.combat.round(table, board())[1].effect == "destroyed" for _ in range(3000))
    assert dusted / 3000 == pytest.approx(RULESET.combat.odds(fight, fight.gang[0])[0], abs=0.03)


def rescued(who, table):
    test = trial(who, "crossbow", 20)
    return RULESET.rescue(table, [who], test, table.roll("test", test))


def test_two_character_points_at_most():
    who = lector()
    who.points = 5
    roll = rescued(who, Table({"point 1": "1", "point 2": "62"}, {"point": "point", "another point": "point"}))
    assert (roll.result, roll.passed, who.points, who.karma) == (21, True, 3, 1)


@pytest.mark.parametrize(
    ("motive", "after"), [("pragmatic", (0, 0)), ("heroic", (1, 0)), ("dramatic", (2, 0)), ("evil", (0, 1))]
)
def test_what_comes_of_spending_karma(motive, after):
    who = lector("slayer")
    who.motive, table = motive, Table(picks={"point": "karma", "evil Lector": "yes"})
    assert rescued(who, table).result == 24
    RULESET.growth.close(table, [who], "victory")
    assert (who.karma, who.bad_karma) == after
    assert ("evil Lector" in table.asked) == (motive == "evil")


def test_thinking_again_costs_nothing():
    who = lector()
    who.motive = "evil"
    assert not rescued(who, Table(picks={"point": "karma"})).passed
    assert (who.karma, who.bad_karma) == (1, 0)


@pytest.mark.parametrize(("face", "turned"), [("2", True), ("3", False)])
def test_bad_karma_comes_back_with_another_and_a_die_below_the_total_turns(face, turned):
    who = lector()
    who.bad_karma = 2
    rescued(who, Table({"turning Lector": face}, {"point": "dark", "evil Lector": "yes"}))
    assert (who.bad_karma, RULESET.growth.has_turned(who)) == (3, turned)


def test_two_good_episodes_clear_a_point():
    who, left = lector("slayer"), []
    karma.taint(Table(), who)
    for _ in range(3):
        RULESET.growth.close(Table(), [who], "victory")
        RULESET.growth.carry_over(Table(), [who])
        left.append(who.bad_karma)
    assert left == [1, 1, 0]


def test_ten_points_an_episode_at_most():
    who = lector("slayer")
    RULESET.growth.close(Table(), [who], "victory")
    for _ in range(3):
        RULESET.growth.award(Table(), who)
    assert who.points == 10
