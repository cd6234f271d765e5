"""What the builder does under every ruleset."""

from copy import deepcopy

import pytest

from rules import RULESETS, ruleset
from rules.builder import Draft, PageItem
from rules.characters import Character
from rules.dice import Stream
from runner.menus.casts import choose, manage
from runner.menus.member_editor import MemberEditor
from runner.saves import casts
from runner.script.casts import CastFile
from tests.menus.flow_driver import FlowDriver

pytestmark = pytest.mark.usefixtures("home")
POINT_BUY = ("d6", "garou", "operative")
ARMS = ("melee weapon (club)", "projectile weapon (bow)")


def building(rules):
    return FlowDriver(manage()).take("Build a gang", rules)


def ticked(driver):
    return [item.label for item in driver.menu.items if "✓" in item.note]


@pytest.mark.parametrize(
    ("rules", "path", "choice"),
    [
        ("slayer", ["Luck"], "Superb"),
        ("slayer", ["Deal"], "Medium"),
        ("slayer", ["Deal", "Write your own", "Bonus"], "Magic"),
        ("slayer", ["Pronouns"], "they/them"),
        ("slayer", ["Voice"], "sunny"),
        ("slayer", ["Played by"], "The computer"),
        ("d6", ["Type"], "Witch"),
        ("garou", ["Tribe"], "Uktena"),
        ("garou", ["Gifts", "Breed gift"], "Knack for Locks"),
        ("garou", ["Attributes", "Stamina"], "Great"),
        ("operative", ["Before recruitment", "Skills", "Computers"], "Fair"),
        ("operative", ["Before recruitment", "Skills", "Computers"], "Spend nothing on it"),
    ],
)
def test_a_page_opens_on_the_present_value_and_ticks_it(rules, path, choice):
    driver = building(rules).send(4).take(*path, choice, path[-1])
    assert ticked(driver) == [choice] == [driver.labels[driver.menu.cursor]]


def test_a_value_that_nobody_chose_is_ticked_too():
    assert ticked(building("d6").send(2).take("Type")) == ["Slayer"]
    assert ticked(building("garou").send(2).take("Gifts", "Breed gift")) == ["Honest Face"]


@pytest.mark.parametrize("rules", POINT_BUY)
def test_unspent_points_are_pointed_out_and_can_be_rolled(rules):
    driver = building(rules).take("Keep it")
    assert len(driver.menu.sections[0].rows) == 3 and not casts.saved()
    driver.take("Go on editing", "Keep it", "Keep it as it is")
    [path] = casts.saved()
    assert not any(member.traits for member in casts.read(path).members)
    name = casts.read(path).name
    driver.take(name, "Edit it", "Keep it", "Roll the rest, and keep it")
    assert all(member.traits for member in casts.read(path).members)
    assert driver.take(name, "Edit it", "Keep it").menu.text == f"Kept {name}."


def test_the_unspent_dice_are_counted():
    rows = building("d6").take("Keep it").menu.sections[0].rows
    assert [left for _, left in rows[:2]] == ["8D of attributes, 3D of skills", "6D of attributes, 7D of skills"]


@pytest.mark.parametrize(
    ("rules", "chosen"),
    [
        ("d6", {"type": "demon", "powers": ["scent"], "knowledge": "6D", "skills": {"driving": "4D"}}),
        ("garou", {"breed": "lupus", "stamina": "Superb", "advantages": {"klaive": "helpful"}}),
        ("operative", {"attributes": {"ego": "Superb"}, "training": {"skills": dict.fromkeys(ARMS, "Superb")}}),
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_rolling_the_rest_spends_it_all_and_lowers_nothing(rules, chosen, seed):
    game, person = ruleset(rules), Character(name="Bo", role="scooby")
    traits = game.builder(Draft(person, chosen), [], Stream(seed)).finish()
    assert game.builder(Draft(person, chosen), [], Stream(0)).unspent()
    assert not game.builder(Draft(person, traits), [], Stream(0)).unspent()
    old, new = game.recruit(person, chosen), game.recruit(person, traits)
    for part in ("attributes", "skills"):
        assert all(getattr(new, part)[name] >= level for name, level in getattr(old, part).items())
    for part in ("powers", "edges"):
        assert set(getattr(old, part, ())) <= set(getattr(new, part, ()))


@pytest.mark.parametrize("rules", RULESETS)
def test_a_rolled_gang_has_nothing_unspent(rules):
    assert FlowDriver(choose(rules)).take("Roll a whole gang", "Keep it and play").result


def test_new_people_under_slayer_are_unalike():
    cast = FlowDriver(choose("slayer")).take("Build a gang", "Add a member").back().take("Keep it and play").result
    assert len({tuple(member.attributes.values()) for member in cast}) == 4


@pytest.mark.parametrize(("rules", "path"), [("slayer", []), ("d6", ["Attributes"]), ("operative", [])])
def test_a_page_says_nothing_twice(rules, path):
    menu = building(rules).send(2).take(*path).menu
    assert not {(item.label, item.note) for item in menu.items} & {row for s in menu.sections for row in s.rows}


@pytest.mark.parametrize("rules", RULESETS)
def test_opening_every_page_changes_nobody(rules):
    builder = ruleset(rules).builder

    def look_round(driver, depth):
        for index, item in enumerate(driver.menu.items):
            if (
                isinstance(item.value, PageItem)
                and (item.value.opens or item.value.typed)
                and (index < 15 or depth < 2)
            ):
                title = driver.menu.title
                driver.send(index)
                if "The others have looked away" in driver.labels:
                    driver.take("The others have looked away")
                look_round(driver, depth + 1)
                assert driver.back().menu.title == title

    for seed, role in enumerate(("slayer", "scooby", "scooby")):
        person = Character(name="Al", role=role, pronouns="she")
        member = Draft(person, builder.roll(person, [], Stream(seed)))
        before = deepcopy(member.traits)
        look_round(FlowDriver(MemberEditor(builder, member, [], Stream(0), CastFile("G", rules, [member])).edit()), 0)
        assert member.traits == before
