"""How a page arrives: dice tumble before they land, and text can come a line at a time."""

from msgspec import Struct
from textual.content import Content

from runner.saves.settings import current
from runner.tui.typesetter import Line

FRAMES_A_LINE = {"instant": 0, "brisk": 1, "leisurely": 5}


class Frame(Struct):
    """The page as far as one line, which shows this."""

    place: int
    text: Content


def reveal(page: list[tuple[int, Line]]) -> list[Frame]:
    """Only the first roll on a page tumbles, so that nobody is kept waiting."""
    frames, pace, tumbling = [], FRAMES_A_LINE[current()["text"]], current()["motion"] == "on"
    for place, line in page:
        if tumbling and line.tumbles:
            frames += [Frame(place, text) for text in line.tumbles]
            tumbling = False
        frames += [Frame(place, line.text)] * (pace if line.text else 0)
    return frames
