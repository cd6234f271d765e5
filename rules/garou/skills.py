"""Attributes, skills, and what a level of each costs."""

from rules.ladder import FAIR, MEDIOCRE

ATTRIBUTES = ("strength", "dexterity", "agility", "stamina", "intelligence", "perception", "willpower", "appearance")
EASY, AVERAGE, HARD, VERY_HARD = range(4)
GRADE_NAMES = ("Easy", "Average", "Hard", "Very Hard")
LANGUAGE = "garou_language"
SKILLS = {
    **dict.fromkeys(("brawling", "cooking", "swimming", "first_aid", "local_history"), EASY),
    **dict.fromkeys(("melee", "firearms", "archery", "intimidation", "tracking", "stealth", "occult"), AVERAGE),
    **dict.fromkeys(("driving", "computers", "lockpicking", "mechanics", "bureaucracy", "acting", LANGUAGE), AVERAGE),
    **dict.fromkeys(("rituals", "chemistry", "dead_languages", "acrobatics"), HARD),
    "kailindo": VERY_HARD,
}
HUMAN_ONLY = ("firearms", "driving", "computers", "mechanics", "first_aid", "chemistry", "bureaucracy")
HANDIWORK = ("lockpicking", "driving", "mechanics", "firearms", "archery", "computers", "first_aid")


def grade(skill: str) -> int:
    """A skill of the player's own is Average."""
    return SKILLS.get(skill, AVERAGE)


def default(skill: str) -> int:
    """The level that costs nothing. For a Very Hard skill that is off the ladder: it cannot be tried."""
    return FAIR if skill == LANGUAGE else MEDIOCRE - grade(skill)


def cost(skill: str, level: int) -> int:
    return level - default(skill)
