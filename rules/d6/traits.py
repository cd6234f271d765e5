"""The lists that characters are made from."""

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
# What episodes call them.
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

TYPES = {
    "mundane": "All 7D of skills, and no attribute above 4D.",
    "slayer": "2D more in attributes, and every vampire has heard of her.",
    "avatar": "2D more in attributes, lent by something that will want a favour.",
    "demon": "Two powers, and a face that is -1D to Persuasion.",
    "witch": "Mana 1D and a spell.",
}
POWERS = {
    "claws": "+1D damage with bare hands.",
    "hide": "+1D to resist damage.",
    "speed": "One extra action a round is free.",
    "regeneration": "Every wound closes when the fight ends.",
    "scent": "Tracks by smell.",
    "second_sight": "Sees ghosts, and tainted auras.",
}
SPELLS = {
    "firebolt": "In a fight: a shot that burns for 3D and Mana.",
    "ward": "In a fight: while it is held, every friend adds the caster's Mana to resist damage.",
    "mend": "Adds Mana, and 1D more, to tending wounds.",
    "scry": "A job, once an episode: a Great casting teaches the gang about the monster.",
    "compel": "Turns a failed Persuasion into a pass. It is always evil.",
}
# The nearest thing to each Deal that an episode may ask about.
DEALS = {"magical_prodigy": "witch", "medium": "second_sight", "psychic": "scry"}
DETAILS = ("description", "background", "personality", "objectives", "connections")

UNHURT, WOUNDED, SEVERE, INCAPACITATED, MORTAL, DEAD = range(6)
WOUNDS = ("unhurt", "wounded", "severely wounded", "incapacitated", "mortally wounded", "dead")
