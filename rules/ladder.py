"""The Fudge ladder, in which every episode states its attributes and difficulties."""

import re
from functools import cache

RUNGS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb")
TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB = range(-3, 4)
NAMES = dict(enumerate(RUNGS, TERRIBLE))
LEVELS = {rung.lower(): level for level, rung in NAMES.items()}


@cache
def name(level: int) -> str:
    rung = min(max(level, TERRIBLE), SUPERB)
    return RUNGS[rung - TERRIBLE] + (f"{level - rung:+}" if level != rung else "")


def parse(text: str) -> int | None:
    """The level that `Great` or `superb +1` names, or None if it names none."""
    match = re.fullmatch(r"\s*([a-z]+)\s*(?:([-+])\s*([0-9]{1,2}))?\s*", text.lower())
    if not match or match[1] not in LEVELS:
        return None
    return LEVELS[match[1]] + (int(match[2] + match[3]) if match[2] else 0)
