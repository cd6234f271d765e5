"""The marks and sheets with which a ruleset describes a character."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Generic

from msgspec import Struct

from rules.ladder import RUNGS
from rules.message import Message, W, Words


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


def marks_for(tone: Tone, conditions: Mapping[str, int | str]) -> list[Mark[Words]]:
    """A mark for each condition that holds. A key is a message's id, and its value is the message's `count`."""
    return [Mark(Message(id, count=value), tone) for id, value in conditions.items() if value]


def sections_of(rows: Mapping[str, Iterable[tuple[Words, Words]]]) -> list[Section[Words]]:
    """A section for each title that has any rows."""
    return [Section(title, listed) for title, each in rows.items() if (listed := list(each))]
