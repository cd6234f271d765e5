"""Gifts, rites, advantages, flaws and scars. Each moves some roll or factor, or opens something to do."""

from msgspec import Struct


class Edge(Struct, frozen=True):
    about: str
    moves: dict[str, int] = {}  # by attribute, skill, or a name such as offence; an advantage's is for each grade
    knack: str = ""
    deal: str = ""  # the nearest Deal, for episodes that ask


GIFTS = {
    "honest_face": Edge("+1 to social rolls.", {"appearance": 1}),
    "knack_for_locks": Edge("+2 to Lockpicking and Mechanics.", {"lockpicking": 2, "mechanics": 2}),
    "nose_for_rot": Edge("Knows a vampire's work, and +1 to Tracking.", {"tracking": 1}, "lore"),
    "old_leather": Edge("One point of armour.", {"armour": 1}),
    "long_ears": Edge("+1 to Perception.", {"perception": 1}),
    "fence_leaper": Edge("+1 to Agility.", {"agility": 1}),
    "overlooked": Edge("+1 to the drop, and +2 to Stealth.", {"drop": 1, "stealth": 2}),
    "lick_the_wound": Edge("One Gnosis closes a packmate's worst wound, even aggravated, or ends a coma."),
    "second_sight": Edge("Sees ghosts, and can claw them.", {}, "sight", "medium"),
    "level_head": Edge("+1 to frenzy rolls.", {"frenzy": 1}),
    "grit": Edge("Wounds weigh one step less."),
    "old_songs": Edge("May have heard of a spell, at +1.", {"recall": 1}, "recall"),
    "heartening_howl": Edge("+2 to lift Harano.", {"comfort": 2}),
    "whetted_claws": Edge("+1 to damage.", {"offence": 1}),
    "wire_whisper": Edge("Researches without the library, and +1 to Computers.", {"computers": 1}, "database"),
    "cold_stare": Edge("Reads fear like print: +2 to Intimidation.", {"intimidation": 2}, deal="psychic"),
    "thin_places": Edge("Stepping sideways is one easier.", {"sideways": -1}),
    "borrowed_words": Edge("Casts spells on the fly.", {}, "improvise", "magical_prodigy"),
}
RITES = {
    "washing": Edge("A shift's work: every wound in the pack mends a level."),
    "long_howl": Edge("A shift's work: lifts the Alpha's Harano."),
    "hanging_stone": Edge("A shift's work, once an episode: learn something of the monster."),
    "waking_the_caern": Edge("A shift's work: everyone regains a point of Gnosis."),
}
MINOR_RITES = {
    "greet_the_moon": Edge("+1 to nerve.", {"nerve": 1}),
    "thank_the_prey": Edge("+1 to Tracking.", {"tracking": 1}),
    "three_turns": Edge("Turns round three times first: +1 to the other rites.", {"rite": 1}),
}
ADVANTAGES = {
    "allies": Edge("Friends keep watch: +1 a grade to the drop.", {"drop": 1}),
    "contacts": Edge("+1 a grade to Bureaucracy and Local history.", {"bureaucracy": 1, "local_history": 1}),
    "fetish": Edge("Stepping sideways is one easier a grade.", {"sideways": -1}),
    "kinfolk": Edge("Family to go home to: +1 a grade to nerve.", {"nerve": 1}),
    "mentor": Edge("+1 a grade to Occult and to rites.", {"occult": 1, "rite": 1}),
    "past_life": Edge("May have heard of a spell, at +1 a grade.", {"recall": 1}, "recall"),
    "pure_breed": Edge("+1 a grade to lift Harano, and to Intimidation.", {"comfort": 1, "intimidation": 1}),
    "resources": Edge("Good equipment: +1 a grade to Driving and Computers.", {"driving": 1, "computers": 1}),
    "klaive": Edge("A silver blade: +1 a grade to damage in a form with hands. Each grade is a piece of silver."),
}
DISADVANTAGES = {
    "short_fuse": Edge("-1 a grade to frenzy rolls.", {"frenzy": -1}),
    "thin_skin": Edge("-1 a grade to damage shrugged off.", {"armour": -1}),
    "bad_name": Edge("-1 a grade to social rolls.", {"appearance": -1}),
    "bad_knee": Edge("-1 a grade to Agility.", {"agility": -1}),
    "daydreamer": Edge("-1 a grade to Perception.", {"perception": -1}),
    "earthbound": Edge("Stepping sideways is one harder a grade.", {"sideways": 1}),
}
DEFORMITIES = {
    "antlers": Edge("-1 to social rolls.", {"appearance": -1}),
    "clubbed_paw": Edge("-1 to Agility.", {"agility": -1}),
    "milky_eye": Edge("-1 to Perception.", {"perception": -1}),
}
DERANGEMENTS = {
    "grandeur": Edge("-1 to social rolls.", {"appearance": -1}),
    "melancholy": Edge("-1 to nerve.", {"nerve": -1}),
    "tantrums": Edge("-1 to frenzy rolls.", {"frenzy": -1}),
}
SCARS = {
    "bald_streak": Edge("-1 to social rolls, +1 to Intimidation.", {"appearance": -1, "intimidation": 1}),
    "torn_ear": Edge("-1 to Perception.", {"perception": -1}),
    "stiff_leg": Edge("-1 to Agility.", {"agility": -1}),
    "missing_fingers": Edge("-1 to Dexterity.", {"dexterity": -1}),
    "broken_fang": Edge("-1 to damage.", {"offence": -1}),
    "weather_ache": Edge("Hurts before rain: -1 to nerve.", {"nerve": -1}),
}
TRIBAL = {"stargazers": Edge("", {"drop": -1}), "uktena": Edge("", {"nerve": -1, "stealth": -1})}
EDGES = GIFTS | RITES | MINOR_RITES | ADVANTAGES | DISADVANTAGES | DEFORMITIES | DERANGEMENTS | SCARS | TRIBAL

WORTH = (0, 3, 6, 12, 18)  # levels, by grade
ADVANTAGE_GRADES = ("none", "minor", "helpful", "outstanding", "phenomenal")
DISADVANTAGE_GRADES = ("none", "inconvenient", "harmful", "severe", "horrible")
