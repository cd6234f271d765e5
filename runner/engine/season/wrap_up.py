"""Before the first scene and after the last: training, and the wrap-up."""

from rules.characters import Character
from rules.dispatch import METERS
from rules.display import Section
from runner.engine import events
from runner.engine.context import Master
from runner.engine.state import Training, WrapUp
from runner.text import narration

SUFFERED = {"injured": "was injured", "down": "was taken down"}


def train(gm: Master, frame: Training) -> None:
    if gm.once("introduced"):
        own = f"research.training.{gm.rules.name}"
        gm.narrate(
            own if narration.has(own) else "research.training.any", slayer=gm.slayer.name, watcher=gm.watcher.name
        )
    gm.rules.train(gm, gm.state.cast)
    gm.pop()


def wrap_up(gm: Master, frame: WrapUp) -> None:
    gm.pop()
    if gm.episode.monster:
        gm.events.append(events.Recap(f"{gm.episode.title}: the wrap-up", _recap(gm)))
    for member in gm.state.cast:
        member.suffered = ""


def _recap(gm: Master) -> list[Section]:
    state, episode = gm.state, gm.episode
    clues = episode.tagged["clue"]
    tally = [("Victims", str(state.vars["victims"]))]
    if "research" in episode.acts:
        tally.append(("Turns" if episode.dispatch else "Days", f"{state.day} of {episode.days}"))
    tally += [(meter.title(), f"{state.vars[meter]}, {gm.world.band(meter)}") for meter in METERS if episode.dispatch]
    if clues:
        tally.append(("Clues", f"{sum(scene.id in state.seen for scene in clues)} of {len(clues)}"))
    tally.append(("Scenes", f"{len(state.seen)} of {len(episode.scenes)}"))
    gang = [(member.name, _condition(gm, member)) for member in state.cast]
    return [Section("The case", tally), Section("What happened", list(state.deeds)), Section("The gang", gang)]


def _condition(gm: Master, member: Character) -> str:
    if member.away == "dead":
        return "dead"
    # Most wounds are gone as soon as a fight is over, so the sheet alone would call the beaten unhurt.
    suffered = member.suffered or ("injured" if gm.rules.combat.wounds(member)[0] else "")
    found = [SUFFERED[suffered]] if suffered else []
    if member.away:
        found.append("away")
    if standing := gm.state.standings.get(member.name):
        found.append(f"resolve {standing.resolve}")
    return ", ".join(found + [mark.text for mark in gm.rules.marks(member)]) or "unhurt"
