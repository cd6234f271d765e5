"""Stepping sideways."""

from rules.effects import EpisodeAccess
from rules.garou.sheet import Sheet, effective_gnosis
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
PASSAGES = ("15 minutes", "10 minutes", "5 minutes", "1 minute", "30 seconds")  # by how far under Gnosis


def test(who: Sheet, pack: list[Sheet], place: str) -> Test:
    gnosis, gauntlet = effective_gnosis(who, pack), GAUNTLETS[place]
    modifiers = (Modifier(f"Gauntlet {gauntlet}", gauntlet - NEUTRAL), *who.moves("sideways"))
    return Test(who.name, "gnosis", gnosis, modifiers, gnosis)


def passage(roll: Roll) -> str:
    return (
        "no time at all" if sum(roll.dice) == 2 else PASSAGES[min(max(roll.level - roll.result, 0), len(PASSAGES) - 1)]
    )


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
        episode.table.note(NoteKind.POINTS, f"{who.name} is down to Gnosis {who.gnosis}.")
    episode.table.tip("sideways")
    return roll.passed
