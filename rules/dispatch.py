"""The dispatch game, which every ruleset shares: who is caught at a site, what that costs, and what the rest earn."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement, permutations
from math import factorial, prod

from msgspec import Struct

METERS = ("intel", "safety", "magic")
TINTS = ("light", "normal", "dark")
METER_BANDS = ("disaster", "bad", "holding", "good", "great", "transformed")  # twenty points each
RESOLVE_BANDS = ("broken", "hurt", "shaken", "fine")  # twenty-five points each
ROOM = 3  # at a site, besides a decoy and the backup
SIDES = 100


class Terms(Struct, frozen=True):
    """An episode can change any of these."""

    turns: int = 12
    sites: int = 3  # on offer each turn
    backup: str = "watcher"
    rewards: tuple[tuple[int, ...], ...] = ((2, 5, 9), (3, 7, 12), (4, 9, 15))  # by challenge, then by who gets back
    risks: tuple[int, ...] = (15, 25, 40)
    costs: tuple[int, ...] = (4, 7, 10, 12, 14, 15)  # of each catch in turn
    resolve: int = 100
    fatigue: int = 5
    rest_steps: int = 2
    rest_from: int = 2  # the first turn on which anyone may stay in
    # Percentages:
    dark_loss: int = 125
    light_loss: int = 75
    decoy_loss: int = 150
    backup_reward: int = 150
    backup_loss: int = 50


class Site(Struct, frozen=True):
    meter: str
    challenge: int = 1
    tint: str = "normal"
    room: int = ROOM
    turn: int | None = None  # the only one on which it is offered
    roles: tuple[str, ...] = ()  # if any, the only ones who may go


class Standing(Struct):
    """One member's resolve, and what decides their next risk and loss."""

    resolve: int
    catches: int = 0  # an index into `Terms.costs`
    fatigue: int = 0


class Trip(Struct, frozen=True):
    site: Site
    marks: tuple[int, ...]  # for each member who goes, the highest roll that catches them
    decoy: bool = False
    backup: bool = False

    @property
    def spare(self) -> tuple[int, int]:
        """How many extra dice are thrown, to drop the lowest and the highest."""
        return (self.site.tint == "dark") + (2 if self.decoy else 0), int(self.site.tint == "light")


def mark(terms: Terms, site: Site, who: Standing) -> int:
    return terms.risks[site.challenge - 1] + who.fatigue


def keep(thrown: Sequence[int], trip: Trip, lot: Callable[[int], int]) -> list[int]:
    """The dice that remain, in the order rolled. Which of two equal dice goes is drawn by lot."""
    left, (low, high) = list(thrown), trip.spare
    for worst in [min] * low + [max] * high:
        equal = [place for place, face in enumerate(left) if face == worst(left)]
        del left[equal[lot(len(equal)) if len(equal) > 1 else 0]]
    return left


def reward(terms: Terms, trip: Trip, caught: int) -> int:
    """`caught` leaves out the decoy, who earns nothing and spoils the backup's bonus."""
    back = len(trip.marks) - caught
    earned = terms.rewards[trip.site.challenge - 1][back - 1] if back else 0
    return earned * terms.backup_reward // 100 if trip.backup and not (caught or trip.decoy) else earned


def loss(terms: Terms, trip: Trip, who: Standing, decoy: bool = False) -> int:
    tint = {"dark": terms.dark_loss, "light": terms.light_loss}.get(trip.site.tint, 100)
    scale = tint * (terms.decoy_loss if decoy else 100) * (terms.backup_loss if trip.backup else 100)
    return (terms.costs[min(who.catches, len(terms.costs) - 1)] * scale + 500_000) // 1_000_000


def catch(who: Standing, lost: int) -> None:
    who.resolve, who.catches, who.fatigue = max(who.resolve - lost, 0), who.catches + 1, 0


def stay_in(terms: Terms, who: Standing, with_backup: bool) -> None:
    who.catches = max(min(who.catches, len(terms.costs) - 1) - terms.rest_steps, 0)
    who.fatigue = 0 if with_backup else who.fatigue


def meter_band(points: int) -> str:
    return METER_BANDS[min(max(points, 0) // 20, len(METER_BANDS) - 1)]


def resolve_band(resolve: int) -> str:
    return RESOLVE_BANDS[min(max(resolve - 1, 0) // 25, len(RESOLVE_BANDS) - 1)]


def chances(trip: Trip) -> dict[frozenset[int], float]:
    """The exact chance of each set of members being caught, counting the re-rolls that follow a catch."""
    return _chain(trip.marks, trip.spare)


@cache
def _chain(marks: tuple[int, ...], spare: tuple[int, int]) -> dict[frozenset[int], float]:
    found: dict[frozenset[int], float] = {}
    for first, chance in _one_pass(marks, spare).items():
        free = [place for place in range(len(marks)) if place not in first]
        later = _chain(tuple(marks[place] for place in free), spare) if first else {frozenset[int](): 1.0}
        for more, then in later.items():
            caught = first | {free[place] for place in more}
            found[caught] = found.get(caught, 0.0) + chance * then
    return found


def _one_pass(marks: tuple[int, ...], spare: tuple[int, int]) -> dict[frozenset[int], float]:
    """A die matters only for which marks it is under, and the kept dice are as likely in any order as another."""
    tops = sorted({*(min(each, SIDES) for each in marks if each > 0), SIDES})
    widths = {top: (top - below) / SIDES for below, top in zip([0, *tops], tops, strict=False)}
    count, found = len(marks) + sum(spare), dict[frozenset[int], float]()
    for throw in combinations_with_replacement(tops, count):
        ways = factorial(count) / prod(map(factorial, Counter(throw).values()))
        chance = ways * prod(widths[top] for top in throw) / factorial(len(marks))
        for order in permutations(throw[spare[0] : count - spare[1]]):
            caught = frozenset(place for place, top in enumerate(order) if top <= marks[place])
            found[caught] = found.get(caught, 0.0) + chance
    return found
