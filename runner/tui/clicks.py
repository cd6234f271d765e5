"""Ignores the second half of a double click, but not two quick clicks that are both meant."""

from textual import events

TO_REPEAT, TO_ANSWER = 0.25, 0.5  # seconds since the last click that counted


class ClickFilter:
    """Textual counts clicks up to half a second apart as a double click, but a fast reader clicks that often."""

    def __init__(self) -> None:
        self.released = 0.0  # when the button last came up. A Click's own time lags when the app is busy.
        self._time = 0.0
        self._answered = False

    def repeats(self, click: events.Click) -> bool:
        """Whether it counts for something that a player does again and again, such as turning a page."""
        return self._count(click, self.released - self._time >= TO_REPEAT, answered=False)

    def answers(self, click: events.Click) -> bool:
        """Whether it counts as an answer. Clicking quickly through pages must not answer the next prompt."""
        return self._count(click, self._answered and self.released - self._time >= TO_ANSWER, answered=True)

    def _count(self, click: events.Click, meant: bool, answered: bool) -> bool:
        if click.chain > 1 and not meant:
            return False
        self._time, self._answered = self.released, answered
        return True


CLICKS = ClickFilter()  # shared by all screens, because the first click may open another
