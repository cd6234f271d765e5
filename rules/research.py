"""The library, and the spells in it. Every ruleset shares these."""

from rules.characters import IMPORTANCE, KNOWLEDGE, Character
from rules.ladder import FAIR, GOOD, SUPERB
from rules.rolls import Challenge, Modifier

SIGHTING, WARMER = KNOWLEDGE.index("sighting"), KNOWLEDGE.index("warmer")
RARITY = {"rare": Modifier("rare monster", -1), "mastermind": Modifier("mastermind", -2)}
NODDING_OFF = 2  # sleepless nights, after which another needs a test
TIRING_DAYS = 2  # of work in a row
TIRED = Modifier("tired", -1)
STAY_AWAKE = Challenge("tude", FAIR)
RECALL = Challenge("magic", GOOD, purpose="recall")  # a result below Good does not help


def is_tired(member: Character) -> bool:
    return member.days_worked >= TIRING_DAYS


def _shelves(reader: Character, watcher_reads: bool) -> tuple[Modifier, ...]:
    if not watcher_reads:
        return (Modifier("no guide", -2),)
    return () if reader.role == "watcher" else (Modifier("the filing system", -1),)


def for_clue(reader: Character, watcher_reads: bool, knowledge: int, rarity: str, database: bool = False) -> Challenge:
    obscurity = (RARITY[rarity],) if rarity in RARITY else ()
    return Challenge("brains", SUPERB - knowledge, (() if database else _shelves(reader, watcher_reads)) + obscurity)


def for_spell(reader: Character, watcher_reads: bool, difficulty: int) -> Challenge:
    return Challenge("brains", difficulty, _shelves(reader, watcher_reads))


def spell_difficulty(recalled: int) -> int:
    """How hard a spell is to find, from the ladder result of trying to remember it."""
    return SUPERB if recalled < GOOD else max(SUPERB - recalled, FAIR)


def casting(importance: str) -> Challenge:
    return Challenge("magic", FAIR + IMPORTANCE.index(importance), purpose="casting")
