"""Keeps track of which secrets their players have yet to read behind the curtain."""

from collections.abc import Sequence

from runner.engine.events import Event, Note, Text
from runner.menus.interfaces import GameSession


class UnreadSecrets:
    def __init__(self, session: GameSession) -> None:
        self._session = session
        self.since = 0  # the first answer in the log whose secrets may be unread
        self._read: set[tuple[str, str]] = set()

    def by_seat(self) -> dict[str, list[str]]:
        unread: dict[str, list[str]] = {}
        for seat, text in self._told():
            if (seat, text) not in self._read:
                unread.setdefault(seat, []).append(text)
        return unread

    def mark_read(self, but: Sequence[Event] = ()) -> None:
        self._read |= self._told().keys() - _secrets(but)

    def forget_earlier(self) -> None:
        """From now on only the last answer's secrets count."""
        self.since, self._read = self._session.told_count - 1, set()

    def _told(self) -> dict[tuple[str, str], None]:
        return _secrets([event for told in self._session.told(self.since) for event in told])


def _secrets(told: Sequence[Event]) -> dict[tuple[str, str], None]:
    """Each seat and its secret, once and in order."""
    return {(event.only, event.text): None for event in told if isinstance(event, Text | Note) and event.only}
