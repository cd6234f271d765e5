"""The lists that characters are made from."""

from rules.message import Message

ATTRIBUTES = ("strength", "dexterity", "constitution", "knowledge", "instincts", "presence")
_UNDER = {
    "strength": "lifting",
    "dexterity": "brawling melee_weapons dodge crossbow firearms driving lockpicking stealth",
    "constitution": "stamina",
    "knowledge": "research occult languages computers science first_aid bureaucracy",
    "instincts": "notice",
    "presence": "persuasion willpower",
}
SKILLS = {skill: attribute for attribute, skills in _UNDER.items() for skill in skills.split()}
# Other names that episodes use for skills.
ALIASES = {"dead_languages": "languages", "chemistry": "science", "vampire_lore": "occult", "hacking": "computers"}
# The skill that answers for each attribute that an episode can test.
STANDS_FOR = {
    **{"buff": "lifting", "brains": "research", "sosh": "persuasion"},
    **{"tude": "willpower", "magic": "occult", "luck": "notice"},
}
SPECIALIZATIONS = {
    **{"wooden_stake": "melee_weapons", "blades": "melee_weapons", "clubs": "melee_weapons"},
    **{"dead_languages": "languages", "chemistry": "science", "rituals": "occult", "pep_talks": "persuasion"},
}
# Each adds its dice to its prerequisite, which must be at 5D.
ADVANCED = {"medicine": "first_aid", "martial_arts": "brawling", "high_magic": "occult"}

TYPES = ("mundane", "slayer", "avatar", "demon", "witch")
POWERS = ("claws", "hide", "speed", "regeneration", "scent", "second_sight")
SPELLS = ("firebolt", "ward", "mend", "scry", "compel")
# The nearest thing to each Deal that an episode may ask about.
DEALS = {"magical_prodigy": "witch", "medium": "second_sight", "psychic": "scry"}
DETAILS = ("description", "background", "personality", "objectives", "connections")

UNHURT, WOUNDED, SEVERE, INCAPACITATED, MORTAL, DEAD = range(6)


def about(name: str) -> Message:
    """What a type, power or spell does."""
    return Message(f"d6.about.{name}")
