"""The shapes in which rules describe things to a player."""

from enum import StrEnum
from typing import Generic

from msgspec import Struct

from rules.ladder import RUNGS
from rules.message import W


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    PLAIN = "plain"


class Mark(Struct, Generic[W], frozen=True):
    """A condition worth a glance: `injured 2`, `Gloom 1`."""

    text: W
    tone: Tone = Tone.PLAIN


class Section(Struct, Generic[W]):
    """A part of a character sheet or a recap."""

    title: W
    rows: list[tuple[W, W]]


def rung_gauge(value: str) -> tuple[int, int] | None:
    """For a row whose value is a rung of the ladder, such as Good: which rung it is, and of how many."""
    return (RUNGS.index(value) + 1, len(RUNGS)) if value in RUNGS else None
