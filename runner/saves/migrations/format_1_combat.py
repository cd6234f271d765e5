"""From format 1, in which a character's fight state lay among its other fields, and an order held its label."""

from typing import Any

Record = dict[str, Any]

FIGHT_FIELDS = (
    *("weapon", "own_weapon", "dropped", "fired", "order", "told", "out", "has_tried"),
    *("stunned", "burning", "braved_holy", "shaded", "dazzled", "possessed_by", "feeding"),  # slayer and d6
    *("shifting", "knitting", "shaken", "has_seen"),  # garou
)
RENAMED = {"told": "commanded", "knitting": "regenerating", "has_seen": "seen_crinos"}
STYLES = {  # by how the verb starts
    "Possessed": "possessed",
    "Savage": "beast",
    "Firebolt": "firebolt",
    "Strike": "flurry",
    "Spend Character Points": "points",
    "Spend Bad Karma": "dark",
    "Shift": "shift",
    "Snap": "snap",
    "Stay": "stay",
    "Berserk": "berserk",
    "Fox": "fox",
}


def upgrade(state: Record) -> None:
    """Changes the state in place, before the rest of it is upgraded."""
    for fighter in (*state["cast"], *state.get("foes", ()), *state.get("allies", ())):
        fighter["combat"] = {RENAMED.get(name, name): fighter.pop(name) for name in FIGHT_FIELDS if name in fighter}
        if "foe" in fighter and (fighter.pop("has_summoned", False) or fighter.pop("sought", False)):
            fighter["combat"]["has_tried"] = True
        if order := fighter["combat"].get("order"):
            _upgrade_order(order)
    _rename_drop_rolls(state)


def _upgrade_order(order: Record) -> None:
    """Only an order with a verb could have something else in place of its opening."""
    if not (verb := order.pop("verb", "")):
        return
    opening = order.pop("opening", "")
    if style := next((style for start, style in STYLES.items() if verb.startswith(start)), None):
        order["style"] = style
    if order["action"] == "mend":
        order["patient"] = opening
    elif style in ("shift", "snap", "stay"):
        order["form"] = opening
    elif opening:
        order |= {"opening": "finish", "strikes": int(opening[1:]) if style == "flurry" else 1}


def _rename_drop_rolls(state: Record) -> None:
    """The slayer and garou rules named the two rolls for the drop after those who made them."""
    rolls, names = state.get("rolls", {}), iter(("sneak", "notice"))
    state["rolls"] = {next(names) if name.startswith("drop ") else name: roll for name, roll in rolls.items()}
    if state.get("asking", "").startswith("drop "):
        state["asking"] = next(names, "")
