"""Wounds, each one kept by itself."""

from msgspec import Struct

UNHURT, LIGHT, SERIOUS, INCAPACITATING, FATAL = range(5)
DEGREES = ("no", "light", "serious", "incapacitating", "fatal")
PENALTIES = (0, 1, 3, 5, 5)
# Where a wound can be, and the attributes that use that part.
PLACES = {
    "head": ("ego", "charisma", "comeliness", "perception", "education"),
    "chest": ("strength", "constitution"),
    "left arm": ("strength", "agility"),
    "right arm": ("strength", "agility", "perception"),
    "belly": ("strength", "constitution"),
    "left leg": ("agility",),
    "right leg": ("agility",),
}


class Wound(Struct, frozen=True, order=True, omit_defaults=True):
    degree: int
    place: str
    fresh: bool = False  # from the fight in hand, so first aid may still help

    def __str__(self) -> str:
        return f"{DEGREES[self.degree]} wound, {self.place}"


def chart(damage: int) -> int:
    return min(max((damage + 1) // 2, UNHURT), FATAL)


def place(number: int) -> str:
    return list(PLACES)[number % len(PLACES)]


def mended(wounds: tuple[Wound, ...], wound: Wound) -> tuple[Wound, ...]:
    """With that one a step better."""
    rest = list(wounds)
    rest.remove(wound)
    return (*rest, Wound(wound.degree - 1, wound.place)) if wound.degree > LIGHT else tuple(rest)
