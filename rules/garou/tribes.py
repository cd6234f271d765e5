"""Breeds, auspices and tribes, and the forms that all of them can take."""

from msgspec import Struct

from rules.ladder import FAIR, GOOD, GREAT, MEDIOCRE
from rules.message import Message


class Birth(Struct, frozen=True):
    """A breed or an auspice."""

    pool: int  # a breed's Gnosis, an auspice's Rage
    gifts: tuple[str, ...]


class Tribe(Struct, frozen=True):
    gifts: tuple[str, ...]
    willpower: int = FAIR
    barred: tuple[str, ...] = ()  # advantages


class Form(Struct, frozen=True):
    scale: int  # of Strength
    speed: int
    claws: int  # added to an unarmed blow
    bite: int
    senses: int
    hands: bool = True
    speech: int | None = None  # the Willpower roll that a sentence takes


BREEDS = {
    "homid": Birth(1, ("honest_face", "knack_for_locks")),
    "metis": Birth(3, ("nose_for_rot", "old_leather")),
    "lupus": Birth(5, ("long_ears", "fence_leaper")),
}
AUSPICES = {
    "ragabash": Birth(1, ("overlooked", "knack_for_locks")),
    "theurge": Birth(2, ("lick_the_wound", "second_sight")),
    "philodox": Birth(3, ("level_head", "grit")),
    "galliard": Birth(4, ("old_songs", "heartening_howl")),
    "ahroun": Birth(5, ("whetted_claws", "grit")),
}
TRIBES = {
    "black_furies": Tribe(("long_ears", "whetted_claws")),
    "bone_gnawers": Tribe(("overlooked", "old_leather"), GOOD, ("past_life", "pure_breed", "resources")),
    "children_of_gaia": Tribe(("lick_the_wound", "heartening_howl"), GOOD),
    "fianna": Tribe(("old_songs", "honest_face"), MEDIOCRE),
    "get_of_fenris": Tribe(("grit", "whetted_claws"), barred=("contacts", "mentor")),
    "glass_walkers": Tribe(("wire_whisper", "knack_for_locks"), barred=("pure_breed", "mentor", "past_life")),
    "red_talons": Tribe(("nose_for_rot", "fence_leaper"), barred=("allies", "contacts", "resources")),
    "shadow_lords": Tribe(("cold_stare", "overlooked"), barred=("allies", "mentor")),
    "silent_striders": Tribe(("second_sight", "fence_leaper"), barred=("past_life", "resources")),
    "silver_fangs": Tribe(("cold_stare", "honest_face")),
    "stargazers": Tribe(("level_head", "thin_places"), GREAT, ("allies", "fetish", "resources")),
    "uktena": Tribe(("borrowed_words", "thin_places")),
    "wendigo": Tribe(("old_leather", "long_ears"), GOOD, ("contacts", "resources")),
}
FORMS = {
    "homid": Form(0, 0, 0, 0, 0),
    "glabro": Form(2, 1, 1, 1, 1),
    "crinos": Form(4, 2, 3, 3, 2, speech=FAIR),
    "hispo": Form(3, 3, 3, 5, 2, hands=False, speech=GOOD),
    "lupus": Form(2, 4, 0, 1, 2, hands=False),
}
SEASONS = ("spring", "summer", "fall", "winter")
SETTLING = 6  # seconds


def shift_time(old: str, new: str) -> int:
    """In seconds: one for each form on the way, and six to settle into the last."""
    steps = abs(list(FORMS).index(old) - list(FORMS).index(new))
    return steps - 1 + SETTLING if steps else 0


def title(name: str) -> str:
    return name.replace("_", " ").title().replace(" Of ", " of ").replace(" The ", " the ").replace(" For ", " for ")


def about(name: str) -> Message:
    """What an attribute, breed, auspice, tribe or edge does."""
    return Message(f"garou.about.{name}")
