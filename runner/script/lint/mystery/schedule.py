"""The order in which the runner starts an episode's scenes, as a list of slots."""

from enum import Enum, auto

from msgspec import Struct

from runner.script.acts import Act
from runner.script.episode import Episode, Scene, SceneTag
from runner.script.lint.graph import DISPATCH_TAGS


class SlotKind(Enum):
    DUE = auto()  # its scene plays if it can, and then comes the next slot
    FREE = auto()  # any of its scenes play, in any order; then comes the next slot, or Kill
    KILL = auto()


class Slot(Struct):
    kind: SlotKind
    scenes: list[Scene]
    onward: int = 0  # the next slot that is not Kill, or the last Kill
    kill: int = 0  # the slot that a showdown leads to
    retreats: tuple[int, ...] = ()  # those that a retreat can lead to


def schedule(episode: Episode, has_retreat: bool) -> list[Slot]:
    """Days on which the same scenes are on offer share a slot. If the gang can retreat, each has its own Kill."""
    meet, kill = ([scene] if (scene := episode.acts.get(act)) else [] for act in (Act.MEET, Act.KILL))
    stretches = [[Slot(SlotKind.DUE, meet)]]
    if Act.RESEARCH in episode.acts:
        stretches += _days(episode)
        stretches.append([Slot(SlotKind.DUE, [scene]) for scene in episode.tagged[SceneTag.DEADLINE]])
    slots: list[Slot] = []
    for stretch in stretches:
        last = stretch is stretches[-1]
        start, end = len(slots), len(slots) + len(stretch)
        slots += [*stretch, *([Slot(SlotKind.KILL, kill)] if has_retreat or last else [])]
        free = [number for number in range(start, end) if slots[number].kind is SlotKind.FREE]
        for number, slot in enumerate(slots[start:], start):
            slot.onward = number + 1 if number + 1 < end or last else len(slots)
            slot.kill = end if has_retreat else sum(map(len, stretches))
            slot.retreats = (*free, len(slots)) if not last else () if Act.RESEARCH in episode.acts else (end,)
    return slots


def _days(episode: Episode) -> list[list[Slot]]:
    tagged = [scene for scene in episode.scenes.values() if scene.tag and scene.tag is not SceneTag.DEADLINE]
    tagged = [scene for scene in tagged if not episode.dispatch or scene.tag in DISPATCH_TAGS]
    days: list[list[Slot]] = []
    for day in range(1, episode.days + 1):
        today = [s for s in tagged if s.day in (None, day) and s.from_day <= day <= (s.until or day)]
        dawns = [Slot(SlotKind.DUE, [scene]) for scene in today if scene.tag is SceneTag.DAWN]
        free = Slot(SlotKind.FREE, [scene for scene in today if scene.tag is not SceneTag.DAWN])
        if dawns or not days or days[-1][-1] != free:
            days.append([*dawns, free])
    return days
