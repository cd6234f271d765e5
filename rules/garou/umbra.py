"""Stepping sideways."""

from rules.effects import EpisodeAccess
from rules.garou.sheet import Sheet, effective_gnosis
from rules.message import Message
from rules.rolls import Modifier, Roll, Test
from rules.table import NoteKind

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
    modifiers = (Modifier(f"Gauntlet {gauntlet}", gauntlet - NEUTRAL), *who.moves("sideways"))
    return Test(who.name, "gnosis", gnosis, modifiers, gnosis)


def passage(roll: Roll) -> Message:
    """How long crossing takes, by how far the roll was under Gnosis."""
    speed = "instant" if sum(roll.dice) == 2 else min(max(roll.level - roll.result, 0), 4)
    return Message(f"garou.passage.{speed}")


def step(episode: EpisodeAccess[Sheet], who: Sheet, place: str) -> bool:
    roll = episode.table.roll("sideways", test(who, episode.cast, place))
    if roll.passed:
        episode.table.narrate("garou.umbra.through", name=who.name, time=passage(roll))
    elif roll.outcome == "botch":
        who.caught = True
        episode.table.narrate("garou.umbra.caught", name=who.name)
    else:
        who.gain(gnosis=-1)
        episode.table.narrate("garou.umbra.barred", name=who.name)
        episode.table.note(NoteKind.POINTS, Message("garou.effect.drained", name=who.name, count=who.gnosis))
    episode.table.tip("sideways")
    return roll.passed
