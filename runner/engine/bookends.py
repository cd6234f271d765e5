"""Before the first scene and after the last: training, and the wrap-up."""

from rules.dispatch import METERS
from rules.display import Section
from runner.engine import events, narration
from runner.engine.master import Master
from runner.engine.state import Training, WrapUp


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
    gang = [(member.name, ", ".join(mark.text for mark in gm.rules.marks(member)) or "unhurt") for member in state.cast]
    return [Section("The case", tally), Section("What happened", list(state.deeds)), Section("The gang", gang)]
