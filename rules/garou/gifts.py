"""Gifts, rites, advantages, flaws and scars. `tribes.about` describes each."""

from msgspec import Struct


class Edge(Struct, frozen=True):
    moves: dict[str, int] = {}  # by attribute, skill, or a name such as offence; an advantage's is for each grade
    knack: str = ""
    deal: str = ""  # the nearest Deal, for episodes that ask


GIFTS = {
    "honest_face": Edge({"appearance": 1}),
    "knack_for_locks": Edge({"lockpicking": 2, "mechanics": 2}),
    "nose_for_rot": Edge({"tracking": 1}, "lore"),
    "old_leather": Edge({"armour": 1}),
    "long_ears": Edge({"perception": 1}),
    "fence_leaper": Edge({"agility": 1}),
    "overlooked": Edge({"drop": 1, "stealth": 2}),
    "lick_the_wound": Edge(),
    "second_sight": Edge(knack="sight", deal="medium"),
    "level_head": Edge({"frenzy": 1}),
    "grit": Edge(),
    "old_songs": Edge({"recall": 1}, "recall"),
    "heartening_howl": Edge({"comfort": 2}),
    "whetted_claws": Edge({"offence": 1}),
    "wire_whisper": Edge({"computers": 1}, "database"),
    "cold_stare": Edge({"intimidation": 2}, deal="psychic"),
    "thin_places": Edge({"sideways": -1}),
    "borrowed_words": Edge(knack="improvise", deal="magical_prodigy"),
}
RITES = dict.fromkeys(("washing", "long_howl", "hanging_stone", "waking_the_caern"), Edge())
MINOR_RITES = {
    "greet_the_moon": Edge({"nerve": 1}),
    "thank_the_prey": Edge({"tracking": 1}),
    "three_turns": Edge({"rite": 1}),
}
ADVANTAGES = {
    "allies": Edge({"drop": 1}),
    "contacts": Edge({"bureaucracy": 1, "local_history": 1}),
    "fetish": Edge({"sideways": -1}),
    "kinfolk": Edge({"nerve": 1}),
    "mentor": Edge({"occult": 1, "rite": 1}),
    "past_life": Edge({"recall": 1}, "recall"),
    "pure_breed": Edge({"comfort": 1, "intimidation": 1}),
    "resources": Edge({"driving": 1, "computers": 1}),
    "klaive": Edge(),
}
DISADVANTAGES = {
    "short_fuse": Edge({"frenzy": -1}),
    "thin_skin": Edge({"armour": -1}),
    "bad_name": Edge({"appearance": -1}),
    "bad_knee": Edge({"agility": -1}),
    "daydreamer": Edge({"perception": -1}),
    "earthbound": Edge({"sideways": 1}),
}
DEFORMITIES = {
    "antlers": Edge({"appearance": -1}),
    "clubbed_paw": Edge({"agility": -1}),
    "milky_eye": Edge({"perception": -1}),
}
DERANGEMENTS = {
    "grandeur": Edge({"appearance": -1}),
    "melancholy": Edge({"nerve": -1}),
    "tantrums": Edge({"frenzy": -1}),
}
SCARS = {
    "bald_streak": Edge({"appearance": -1, "intimidation": 1}),
    "torn_ear": Edge({"perception": -1}),
    "stiff_leg": Edge({"agility": -1}),
    "missing_fingers": Edge({"dexterity": -1}),
    "broken_fang": Edge({"offence": -1}),
    "weather_ache": Edge({"nerve": -1}),
}
TRIBAL = {"stargazers": Edge({"drop": -1}), "uktena": Edge({"nerve": -1, "stealth": -1})}
EDGES = GIFTS | RITES | MINOR_RITES | ADVANTAGES | DISADVANTAGES | DEFORMITIES | DERANGEMENTS | SCARS | TRIBAL

WORTH = (0, 3, 6, 12, 18)  # levels, by grade
ADVANTAGE_GRADES = ("none", "minor", "helpful", "outstanding", "phenomenal")
DISADVANTAGE_GRADES = ("none", "inconvenient", "harmful", "severe", "horrible")
GRADED = {"advantages": (ADVANTAGES, ADVANTAGE_GRADES), "disadvantages": (DISADVANTAGES, DISADVANTAGE_GRADES)}
