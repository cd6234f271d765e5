"""The rulings of docs/rules-d6.md, one at a time."""

from unittest.mock import Mock

import pytest

from rules.characters import Character, Illegal, Item, Order
from rules.combat import orders
from rules.combat.fight import Blow, Fight
from rules.d6 import RULESET, harm
from rules.d6.combat import rolls
from rules.d6.dice import DICE, code
from rules.rolls import Challenge, Test
from runner.text.render import words
from tests.rules.arena import CROSS, PLANK, TORCH
from tests.rules.d6.test_rules import Table, lector, vampire
from tests.rules.play import Hunt, Scene, each

VERDICT = "\n- `pass` pass\n- `fail` fail"
SCRYER = """
rules: d6
cast:
  - {name: Roz, role: slayer}
  - {name: Okoro, role: watcher}
  - {name: Paloma, role: scooby, type: witch, spells: [scry], knowledge: 4D}
"""


class Watched(Table):
    def __init__(self, faces):
        super().__init__(faces)
        self.tests = []

    def roll(self, name, test, minor=False):
        self.tests.append(test)
        return super().roll(name, test, minor)


@pytest.mark.parametrize(
    ("kind", "weapon", "extra"),
    [
        ("werewolf", Item("spoon", "spoon", ("silver",)), 3),
        ("vampire", Item("spoon", "spoon", ("silver",)), 0),
        ("vampire", CROSS, 3),
        ("werewolf", CROSS, 0),
    ],
)
def test_a_bane_adds_three_dice_against_its_own_kind(kind, weapon, extra):
    member, foe, table = lector(), vampire(kind), Watched({})
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[weapon])
    orders.give(fight, member, Order("fight", "V", weapon))
    orders.give(fight, foe, Order("run"))
    member.skills = {"melee_weapons": 30}
    RULESET.combat.round(table, fight)
    [damage] = [test for test in table.tests if (test.who, test.trait) == ("Lector", "damage")]
    assert sum(modifier.value for modifier in damage.modifiers) == 3 * extra


@pytest.mark.parametrize(("faces", "notes"), [("1 5 2", ["wild 1 cancels the 5"]), ("2 5 1", [])])
def test_the_working_says_what_a_wild_one_cancels(faces, notes):
    test = Test("Lector", "lifting", 9)
    assert DICE.explain(DICE.score(test, DICE.read(test, faces))).modifiers == notes


@pytest.mark.parametrize(("pips", "hopeless"), [(12, True), (15, False)])
def test_a_superhuman_feat_is_beyond_the_four_dice_of_the_strongest_mundane(pips, hopeless):
    member = lector()
    member.attributes = member.attributes | {"strength": pips}
    assert (RULESET.test(member, Challenge("buff", 0, superhuman=True), [member]).foregone is False) == hopeless


def test_a_mana_pip_costs_three_times_its_dice():
    member = lector()
    member.points = 3
    [offer] = [offer for offer in RULESET.growth.offers(member, [member], []) if words(offer.label).startswith("Mana")]
    RULESET.growth.buy(member, offer)
    assert (code(member.mana), member.points) == ("1D+1", 0)


@pytest.mark.parametrize(("count", "text"), [(1, "1 Character Point"), (2, "2 Character Points")])
def test_prices_are_counted_in_english(count, text):
    member = lector(dexterity=f"{count}D", skills={"dodge": "+1"})
    member.points = count
    [offer] = [offer for offer in RULESET.growth.offers(member, [member], []) if "Dodge" in words(offer.label)]
    assert words(RULESET.growth.cost(member, offer.price)) == text


def test_after_a_fight_only_a_healer_tends_and_only_the_wounded():
    def tenders(before):
        scene = Scene("d6", f"{before} `fight cultist`", Roz=[each(5)] * 4).pick("go")
        return [roll.who for roll in scene.rolls() if roll.trait == "first_aid"], scene.member("Mr. Okoro").wounds

    assert tenders("") == ([], 0)
    assert tenders("`d6 wound by watcher` " * 2) == (["Teddy"], 0)


@pytest.mark.parametrize(("who", "sensed"), [("scooby", "pass"), ("watcher", "fail")])
def test_a_witch_senses_bad_karma_and_the_player_is_told_of_gaining_it(who, sensed):
    scene = Scene("d6", f"`d6 tempt by slayer` `d6 aura by {who}`{VERDICT}", members=SCRYER)
    scene.pick(scene.labels[1])
    assert scene.prose == [sensed]
    assert any("Bad Karma" in note for note in scene.notes)


def test_scrying_teaches_a_step_once_an_episode():
    hunt = Hunt("d6", members=SCRYER).pick("member:Paloma", "own:scry", "go", Paloma=each(5))
    while hunt.prompt.kind == "point":
        hunt.pick(hunt.labels[0])
    assert hunt.state.case.knowledge == 1
    assert "own:scry" not in [option.id for option in hunt.pick("member:Paloma").prompt.options]


def test_a_specialization_rises_by_a_pip():
    member = lector()
    member.points = 2
    [offer] = [
        offer for offer in RULESET.growth.offers(member, [member], []) if words(offer.label).startswith("Blades")
    ]
    RULESET.growth.buy(member, offer)
    assert (words(offer.label), code(member.rating("blades")), member.points) == ("Blades 4D+1", "4D+1", 0)


@pytest.mark.parametrize(("margin", "effect"), [(0, "scratch"), (1, "stunned"), (3, "stunned"), (4, "injured")])
def test_a_blow_is_called_what_it_did(margin, effect):
    member, foe = lector(), vampire()
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[])
    assert harm.inflict(fight, Blow(by="V", on="Lector", effect="miss"), member, margin).effect == effect


def test_the_warning_gives_the_chance_of_a_d6_below_the_new_total():
    scene = Scene("d6", "`d6 tempt` `d6 tempt` `d6 tempt`")
    chances = []
    for _ in range(3):
        chances.append(scene.option("Do it").odds)
        scene.pick("Do it", Roz=6)
    assert chances == [0, 1 / 6, 2 / 6]


def test_getting_the_drop_gives_a_free_attack():
    member, foe = lector(), vampire()
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[])
    orders.give(fight, member, Order("fight", "V"))
    orders.give(fight, foe, Order("fight", "Lector"))
    member.skills = {"stealth": 30, "brawling": 9}
    blows = RULESET.combat.drop(Table(), fight, [member])
    assert [(blow.by, blow.on) for blow in blows] == [("Lector", "V")]


def test_strain_is_seen_to_lift():
    scene = Scene("d6", "`gloom Superb` {gloom}\n\n`cheer` {gloom}")
    while scene.prompt.kind == "point":
        scene.pick(scene.labels[0])
    assert scene.prose == ["1", "0"]
    assert "Strain goes" in scene.notes[-1]


@pytest.mark.parametrize(("margin", "out"), [(0, ""), (1, "down")])
def test_any_damage_over_its_constitution_puts_a_minion_out(margin, out):
    member, foe = lector(), vampire(minion=True)
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[])
    harm.inflict(fight, Blow(by="Lector", on="V", effect="miss"), foe, margin)
    assert foe.combat.out == out


@pytest.mark.parametrize(("stroke", "mark"), [("stake", 15), ("weak_spot", 15), ("beheading", 30)])
def test_the_killing_strokes_against_someone_who_makes_no_defence(stroke, mark):
    assert rolls.to_finish(stroke, 10) == mark


def test_pips_count_in_the_odds_when_the_wild_die_cancels():
    # On 2D+2 a wild 1 leaves only the pips, and any other throw makes at least 5.
    odds = [DICE.odds(Test("Lector", "lifting", 8, difficulty=mark)) for mark in (2, 3)]
    assert odds == pytest.approx([1, 5 / 6])


def test_what_an_author_can_read_and_award():
    body = "{stat(strength)} {stat(mana)} {stat(points)}\n\n`d6 award` {stat(points)}"
    scene = Scene("d6", body, "monster: ghoul")
    assert scene.prose == ["5 0 2", "3"]


def test_strain_stops_at_three():
    scene = Scene("d6", "`gloom Superb` " * 4 + "{gloom} {doom: Doom}")
    while scene.prompt.kind == "point":
        scene.pick(scene.labels[0])
    assert scene.prose == ["3 Doom"]


@pytest.mark.parametrize(("spell", "offered"), [("compel", True), ("scry", False)])
def test_only_a_witch_who_knows_compel_can_turn_a_failed_persuasion(spell, offered):
    scene = Scene("d6", "`check sosh vs Superb by scooby`", members=SCRYER.replace("scry", spell))
    assert any("compel" in label.lower() for label in scene.labels) == offered


def test_firebolt_is_an_order_for_whoever_knows_it():
    def may(name):
        scene = Scene("d6", "`fight ghoul`").pick(f"member:{name}")
        return any(label.startswith("Cast a firebolt") for label in scene.labels)

    assert (may("Paloma"), may("Teddy")) == (True, False)


def test_a_witch_is_offered_her_next_pip_of_mana_and_a_spell_for_each_die():
    member = lector(spells=["scry"])
    member.mana, member.points = 6, 6
    labels = [words(offer.label) for offer in RULESET.growth.offers(member, [member], []) if offer.group.id == "Magic"]
    assert sorted(labels) == ["Compel", "Firebolt", "Mana 2D+1", "Mend", "Ward"]


@pytest.mark.parametrize(("who", "verdict"), [("scooby", "pass"), ("watcher", "fail")])
def test_only_one_who_knows_a_spell_casts_it(who, verdict):
    scene = Scene("d6", f"`d6 cast scry by {who}`{VERDICT}", members=SCRYER, Paloma=each(5), Okoro=each(5))
    assert scene.prose == [verdict]


@pytest.mark.parametrize(("attribute", "pips"), [("brains", -3), ("buff", 0), ("sosh", 0)])
def test_a_sleepless_night_costs_a_die_of_brains_only(attribute, pips):
    member = lector()
    member.sleepless = 1
    assert sum(modifier.value for modifier in RULESET.test(member, Challenge(attribute), [member]).modifiers) == pips


def test_the_working_marks_only_the_sixes_that_exploded():
    test = Test("Lector", "lifting", 9)
    assert DICE.explain(DICE.score(test, DICE.read(test, "6 4 3 5"))).faces == ["6!", "4", "3", "5"]


@pytest.mark.parametrize(("skill", "heroic"), [("first aid", True), ("driving", False)])
def test_karma_spent_on_first_aid_is_heroic(skill, heroic):
    scene = Scene("d6", f"`check {skill} or brains vs Fair by watcher`", "monster: ghoul", Okoro=each(2))
    [karma] = [option for option in scene.prompt.options if "Karma" in option.label]
    assert ("hero" in karma.label + karma.detail) == heroic


def test_a_cast_files_specialization_is_what_rolls():
    member = lector(specializations={"chemistry": "5D"})
    test = RULESET.test(member, Challenge("brains", skill="chemistry"), [member])
    assert (test.trait, code(test.level)) == ("chemistry", "5D")


@pytest.mark.parametrize(("answer", "verdict", "bad_karma"), [("Think again", "fail", 0), ("Do it", "pass", 1)])
def test_a_temptation_passes_only_if_they_do_it_anyway(answer, verdict, bad_karma):
    scene = Scene("d6", f"`d6 tempt`{VERDICT}").pick(answer)
    assert (scene.prose, scene.member("Roz").bad_karma) == ([verdict], bad_karma)


def test_a_skill_rises_by_a_pip():
    member = lector()
    member.points = 4
    labels = [words(offer.label).lower() for offer in RULESET.growth.offers(member, [member], [])]
    assert "crossbow 4d+1" in labels


def test_dawn_mends_one_wound():
    assert Hunt("d6", "`d6 wound` `d6 wound`").member("Roz").wounds == 1


@pytest.mark.parametrize(("sinned", "turned"), [(False, False), (True, True)])
def test_a_whole_episode_without_evil_brings_the_turned_back(sinned, turned):
    champion = lector("slayer", type="witch")
    champion.turned, champion.bad_karma = True, 2
    RULESET.growth.carry_over(Table(), [champion])
    champion.sinned = sinned
    RULESET.growth.close(Table(), [champion], "defeat")
    assert RULESET.growth.has_turned(champion) == turned


@pytest.mark.parametrize(("weapon", "burns"), [(TORCH, True), (PLANK, False)])
def test_fire_that_wounds_a_vampire_sets_it_alight(weapon, burns):
    member, foe = lector(), vampire(native={"constitution": "2D"})
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[weapon])
    orders.give(fight, member, Order("fight", "V", weapon))
    orders.give(fight, foe, Order("fight", "Lector"))
    member.skills = {"melee_weapons": 30}
    assert "injured" in [blow.effect for blow in RULESET.combat.round(Table(), fight) if blow.on == "V"]
    assert foe.combat.burning == burns


def test_a_fledgling_who_fails_willpower_runs_from_a_cross():
    member, foe = lector(), vampire(fledgling=True)
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[CROSS])
    orders.give(fight, member, Order("fight", "V", CROSS))
    orders.give(fight, foe, Order("fight", "Lector"))
    blows = RULESET.combat.round(Table({"holy V": "222"}), fight)
    assert (blows[-1].effect, foe.combat.order.action) == ("scared", "run")


def test_specializations_are_paid_for_at_half_price():
    """A witch has 3D of skills left, and Lector has spent 2D of it."""
    assert lector(specializations={"chemistry": "6D"})
    with pytest.raises(Illegal):
        lector(specializations={"chemistry": "6D", "rituals": "5D"})


def test_an_author_can_ask_after_a_plain_skill():
    assert [RULESET.has_skill(lector(), skill) for skill in ("crossbow", "driving")] == [True, False]


def test_an_order_to_disarm_takes_the_weapon():
    member, foe = lector(), vampire()
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[])
    orders.give(fight, member, Order("fight", "V", opening="disarm"))
    orders.give(fight, foe, Order("fight", "Lector", PLANK))
    member.skills = {"brawling": 30}
    RULESET.combat.round(Table(), fight)
    assert (foe.combat.weapon, foe.combat.dropped) == (None, PLANK)


def test_the_dodge_order_adds_ten():
    scene = Scene("d6", "`fight ghoul with scooby`")
    scene.pick(scene.labels[1], "Dodge", "pace:rounds", "go")
    dodge = next(roll for roll in scene.rolls() if roll.trait == "dodge" and roll.who != "the ghoul")
    assert dodge.result == sum(dodge.dice) + dodge.level % 3 + 10


@pytest.mark.parametrize(("away", "atoned"), [("", True), ("away", False), ("dead", False)])
def test_someone_who_has_left_since_the_shift_was_planned_does_not_do_their_job(away, atoned):
    who = RULESET.recruit(Character(name="Bo", role="scooby"), {})
    who.away = away
    RULESET.effects(Mock(), who).do_job("penance")
    assert who.atoned == atoned
