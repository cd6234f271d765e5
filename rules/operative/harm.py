"""Wounds. Each has its own degree and place."""

from msgspec import Struct

from rules.message import Message

UNHURT, LIGHT, SERIOUS, INCAPACITATING, FATAL = range(5)
DEGREES = ("no", "light", "serious", "incapacitating", "fatal")  # as episodes write them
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
    fresh: bool = False  # from the latest fight, so first aid may still help

    @property
    def name(self) -> Message:
        return Message("combat_operative.wound", degree=degree_name(self.degree), place=place_name(self.place))


def degree_name(degree: int) -> Message:
    return Message(f"combat_operative.degree.{DEGREES[degree]}")


def place_name(place: str) -> Message:
    return Message(f"combat_operative.place.{place}")


def chart(damage: int) -> int:
    return min(max((damage + 1) // 2, UNHURT), FATAL)


def place(number: int) -> str:
    return list(PLACES)[number % len(PLACES)]


def mended(wounds: tuple[Wound, ...], wound: Wound) -> tuple[Wound, ...]:
    """The same wounds, with this one a step better."""
    rest = list(wounds)
    rest.remove(wound)
    return (*rest, Wound(wound.degree - 1, wound.place)) if wound.degree > LIGHT else tuple(rest)
