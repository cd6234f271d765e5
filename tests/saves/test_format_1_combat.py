"""Fights that were saved in format 1."""

import msgspec
import pytest

from rules import ruleset
from rules.characters import Order
from rules.combat.enums import Action, Opening, Style
from runner.saves.migrations import format_1, format_1_combat

FIGHT = Action.FIGHT


def upgraded(rules, **fields):
    [member] = format_1.characters(rules, [{"name": "Al", "attributes": {}, **fields}])
    return msgspec.convert(member, ruleset(rules).character)


@pytest.mark.parametrize(
    ("action", "opening", "verb", "order"),
    [
        ("fight", "finish", "", Order(FIGHT, opening=Opening.FINISH)),
        ("fight", "", "Savage", Order(FIGHT, style=Style.BEAST)),
        ("clear", "", "Possessed", Order(Action.CLEAR, style=Style.POSSESSED)),
        ("possess", "", "Possess", Order(Action.POSSESS)),
        ("hurl", "", "Firebolt", Order(Action.HURL, style=Style.FIREBOLT)),
        ("fight", "x3", "Strike 3 times (-2D) at", Order(FIGHT, "", None, Opening.FINISH, Style.FLURRY, 3)),
        ("fight", "dark", "Spend Bad Karma on", Order(FIGHT, "", None, Opening.FINISH, Style.BAD_KARMA)),
        ("surge", "hispo", "Snap into Hispo and fight", Order(Action.SURGE, style=Style.SNAP, form="hispo")),
        ("fight", "", "Berserk: savage", Order(FIGHT, style=Style.BERSERK)),
        ("mend", "Bo", "Heal Bo (1 Gnosis)", Order(Action.MEND, patient="Bo")),
    ],
)
def test_an_orders_verb_becomes_typed_fields(action, opening, verb, order):
    old = {name: value for name, value in {"action": action, "opening": opening, "verb": verb}.items() if value}
    assert upgraded("slayer", order=old).combat.order == order


def test_fight_fields_move_into_the_fight_state():
    state = upgraded("garou", told=True, out="down", knitting=6, sought=True, foe={"id": "it"}).combat
    assert (state.commanded, state.out, state.regenerating, state.has_tried) == (True, "down", 6, True)
    member = upgraded("garou", sought=True)
    assert (member.sought, member.combat.has_tried) == (True, False)


def test_real_dice_already_rolled_for_the_drop_still_count():
    state = {"cast": [], "rolls": {"drop Al": "kept"}, "asking": "drop Rex"}
    format_1_combat.upgrade(state)
    assert (state["rolls"], state["asking"]) == ({"sneak": "kept"}, "notice")
