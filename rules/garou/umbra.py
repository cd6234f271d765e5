"""The roll to step sideways into the Umbra."""

from rules.garou.sheet import Sheet, effective_gnosis
from rules.message import Message
from rules.rolls import Modifier, Roll, Test

GAUNTLETS = {
    "greatest_caern": 2,
    "powerful_caern": 3,
    "caern": 4,
    "wilderness": 5,
    "countryside": 6,
    "town": 7,
    "inner_city": 8,
    "laboratory": 9,
}
NEUTRAL = 5  # the Gauntlet that neither helps nor hinders


def test(who: Sheet, pack: list[Sheet], place: str) -> Test:
    gnosis, gauntlet = effective_gnosis(who, pack), GAUNTLETS[place]
    modifiers = (Modifier(f"Gauntlet {gauntlet}", gauntlet - NEUTRAL), *who.modifiers("sideways"))
    return Test(who.name, "gnosis", gnosis, modifiers, gnosis)


def passage(roll: Roll) -> Message:
    """How long crossing takes, by how far the roll was under Gnosis."""
    speed = "instant" if sum(roll.dice) == 2 else min(max(roll.level - roll.result, 0), 4)
    return Message(f"garou.passage.{speed}")
