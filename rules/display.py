"""The shapes in which rules describe things to a player."""

from msgspec import Struct


class Mark(Struct, frozen=True):
    """A condition worth a glance: `injured 2`, `Gloom 1`."""

    text: str
    tone: str = "plain"  # good, bad or plain


class Section(Struct):
    """A part of a character sheet or a recap."""

    title: str
    rows: list[tuple[str, str]]
