"""What a game records for a playtest: each scene, node and choice as it is played, and the records below."""

from collections import deque

from msgspec import Struct

Trail = list[object] | deque[object]
NO_TRAIL: Trail = deque(maxlen=0)


class Found(Struct, frozen=True, order=True):
    """A clue or a spell."""

    episode: str
    title: str
    day: int


class Fought(Struct, frozen=True, order=True):
    against: str
    rounds: int
    outcome: str
