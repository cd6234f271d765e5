"""The story so far, as pages of lines. Every position counts back from its end, and only what is looked at is set,
so a long game costs no more than a short one.
"""

from collections.abc import Callable

from runner.engine.events import Event
from runner.tui.tale import Line


class Scroll:
    def __init__(self, turns: list[list[Event]], setter: Callable[[list[Event]], list[Line]]) -> None:
        self._unset = turns[:-1]
        self._setter = setter
        self._lines = setter(turns[-1])
        self.fresh = len(self._lines)  # lines that the last answer brought
        self.unread = 0  # lines that have not been shown yet
        self.page = self.fresh  # where the page being read begins
        self.back = 0  # how far the reader has scrolled up
        self.more = False  # a key must be pressed before the prompt shows

    def add(self, told: list[Event]) -> None:
        if lines := self._setter(told):
            self._lines += lines
            self.fresh = self.unread = len(lines)
        self.back = 0

    def turn_page(self, height: int, beside_prompt: int) -> None:
        """Shows the rest if it fits beside the prompt, and otherwise a page of it. A title card starts a page."""
        self.page, self.back = self.unread, 0
        coming = self._lines[len(self._lines) - self.unread :]
        card = next((number for number, line in enumerate(coming) if number and line.opens_page), None)
        self.more = card is not None or len(coming) > beside_prompt + 1
        if not self.more:
            self.unread = 0
            return
        count = min(card or len(coming), height + 1)
        if count != card:  # end on a whole paragraph, and keep one to go with the prompt
            ends = range(min(count, len(coming) - 1), count // 2, -1)
            count = next((end for end in ends if not coming[end].text and not coming[end - 1].heads), count)
        self.unread -= count

    def at_last_card(self) -> bool:
        """Whether this page opens with a title card, and no other is still to come."""
        cards = [line.opens_page for line in self._lines[len(self._lines) - self.page :]]
        return cards[:1] == [True] and not any(cards[1:])

    def move(self, by: int, height: int) -> None:
        self._reach(self.unread + self.back + by + height)
        top = max(len(self._lines) - self.unread - height, 1)  # at least 1, which shows what a title card hides
        self.back = max(min(self.back + by, top), 0)

    def window(self, height: int) -> list[tuple[int, Line]]:
        """The lines in view, each with its distance from the end."""
        last = self.unread + self.back
        self._reach(last + height)
        end = len(self._lines) - last
        shown = self._lines[max(end - height, 0) : end]
        if not self.back:
            shown = shown[max((number for number, line in enumerate(shown) if line.opens_page), default=0) :]
        return [(last + len(shown) - number, line) for number, line in enumerate(shown)]

    def _reach(self, count: int) -> None:
        while len(self._lines) < count and self._unset:
            self._lines[:0] = self._setter(self._unset.pop())
