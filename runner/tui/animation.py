"""Animates a new page: dice tumble before they land, and text can appear a line at a time."""

from msgspec import Struct
from textual.content import Content

from runner.saves.settings import current
from runner.tui.typesetter import Line

FRAMES_A_LINE = {"instant": 0, "brisk": 1, "leisurely": 5}


class AnimationFrame(Struct):
    """The page down to one line, with `text` in place of that line."""

    distance: int  # of the line from the end of the story
    text: Content


def reveal(page: list[tuple[int, Line]]) -> list[AnimationFrame]:
    """Only the first roll on a page tumbles, so that nobody is kept waiting."""
    frames, pace, tumbling = [], FRAMES_A_LINE[current()["text"]], current()["motion"] == "on"
    for distance, line in page:
        if tumbling and line.tumbles:
            frames += [AnimationFrame(distance, text) for text in line.tumbles]
            tumbling = False
        frames += [AnimationFrame(distance, line.text)] * (pace if line.text else 0)
    return frames
