"""From format 1, in which a character's fight state lay among its other fields."""

from typing import Any

Record = dict[str, Any]

FIGHT_FIELDS = (
    *("weapon", "own_weapon", "dropped", "fired", "order", "told", "out", "has_tried"),
    *("stunned", "burning", "braved_holy", "shaded", "dazzled", "possessed_by", "feeding"),  # slayer and d6
    *("shifting", "knitting", "shaken", "has_seen"),  # garou
)


def upgrade(state: Record) -> None:
    """Changes the state in place, before the rest of it is upgraded."""
    for fighter in (*state["cast"], *state.get("foes", ()), *state.get("allies", ())):
        fighter["combat"] = {name: fighter.pop(name) for name in FIGHT_FIELDS if name in fighter}
        if "foe" in fighter and (fighter.pop("has_summoned", False) or fighter.pop("sought", False)):
            fighter["combat"]["has_tried"] = True
