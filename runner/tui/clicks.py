"""Tells a click that is meant from the second half of a double click."""

from textual import events

TO_REPEAT, TO_ANSWER = 0.25, 0.5  # seconds since the last click that counted


class Clicks:
    """Textual chains clicks on one spot that are up to half a second apart, which is also the pace of a fast reader."""

    def __init__(self) -> None:
        self.released = 0.0  # when the button last came up. A Click's own time is later by however busy the app was
        self._time = 0.0
        self._answered = False

    def repeats(self, click: events.Click) -> bool:
        """Whether it counts for something that a player does again and again, such as turning a page."""
        return self._count(click, self.released - self._time >= TO_REPEAT, answered=False)

    def answers(self, click: events.Click) -> bool:
        """Whether it counts as an answer. A run of clicks through pages stops at the prompt that follows them."""
        return self._count(click, self._answered and self.released - self._time >= TO_ANSWER, answered=True)

    def _count(self, click: events.Click, meant: bool, answered: bool) -> bool:
        if click.chain > 1 and not meant:
            return False
        self._time, self._answered = self.released, answered
        return True


CLICKS = Clicks()  # one for every screen, as the first half of a double click may open another
