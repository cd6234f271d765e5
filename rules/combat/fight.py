"""A fight as every ruleset sees it: two sides, their orders, and the blows that come of them."""

from functools import cache
from typing import Generic

from msgspec import Struct

from rules.characters import C, Character, Item, Order
from rules.message import Words
from rules.rolls import Roll

CLOSE = ("fight", "surge")  # a surge is a close attack that points have been spent on
SHOTS = ("shoot", "snipe")
RANGED = (*SHOTS, "hurl")
BACK = ("clear", "snipe")  # out of reach, while a friend holds the line
REACH = 3  # of the gang can get at one foe
CHARGES = 12  # of a stun rifle
KEEP_CLEAR = Order("clear")
_FIRED = frozenset(("gun", "crossbow", "dart", "stun"))

# What a blow can do, whatever a ruleset calls its wounds: miss, scratch, blocked, through, stunned, fumble, or one
# of these, which change the board.
TELLING = {
    *("disarmed", "injured", "down", "destroyed", "fled", "fetched", "scared", "alight", "shaded", "changed"),
    *("possessed", "resisted", "freed", "dazzled", "misfired", "outburst", "summoned", "unanswered"),
    *("latched", "unlatched", "frozen", "bolted", "unfazed", "tagged", "embedded", "empty"),
    *("boon", "bane"),  # anything else, good or bad for whoever it is on: its topic tells it
}


class Blow(Struct, kw_only=True):
    by: str
    on: str
    effect: str
    how: str = ""  # see `manner`; or stake, beheading, weak_spot, burning, sun, feeding, hurl
    roll: Roll | None = None
    against: int | None = None  # the result that it had to beat
    crippling: bool = False
    wound: str = ""  # the ruleset's own name for what it did: very hurt
    topic: str = ""  # the narration to tell it with, in place of the effect's
    detail: Words = ""  # the working, in place of the roll against its mark


class Fight(Struct, Generic[C], kw_only=True):
    gang: list[C]  # those who are in it
    foes: list[C]
    cast: list[C]
    items: list[Item]  # the gang's
    ask_openings: bool = False  # the players call each opening after the rolls, in place of their orders
    surprise: bool = False  # the gang has yet to try for the drop
    sunlit: bool = False
    moonlit: bool = False  # the moon is up, and full
    deadly: bool = False  # the episode lets members die in it
    shots: dict[str, int] = {}  # fired this episode from weapons that run out

    def named(self, name: str) -> C:
        for fighter in self.foes + self.gang:
            if fighter.name == name:
                return fighter
        raise KeyError(name)

    def standing(self) -> list[C]:
        return [fighter for fighter in self.gang + self.foes if not fighter.combat.out]

    def friends(self, fighter: C) -> list[C]:
        return [friend for friend in (self.foes if fighter.foe else self.gang) if not friend.combat.out]

    def enemies(self, fighter: C) -> list[C]:
        return [enemy for enemy in (self.gang if fighter.foe else self.foes) if not enemy.combat.out]

    def targets(self, fighter: C) -> list[C]:
        return [enemy for enemy in self.enemies(fighter) if not enemy.intangible]

    def attackers(self, fighter: C, actions: tuple[str, ...] = CLOSE) -> list[C]:
        return [
            enemy
            for enemy in (self.gang if fighter.foe else self.foes)
            if (order := enemy.combat.order)
            and order.target == fighter.name
            and order.action in actions
            and not enemy.combat.out
        ]

    def opponents(self, fighter: C) -> list[C]:
        """Everyone a fighter is toe to toe with, their own target first."""
        attackers, order = self.attackers(fighter), order_of(fighter)
        if order.action not in CLOSE:
            return attackers
        target = self.named(order.target)
        return [target, *(attacker for attacker in attackers if attacker is not target)]

    def melee(self) -> dict[C, list[C]]:
        """Each standing fighter's `opponents`, found all at once."""
        standing = {fighter.name: fighter for fighter in self.gang + self.foes if not fighter.combat.out}
        pairs = [
            (each, standing[order.target])
            for each in standing.values()
            if (order := each.combat.order) and order.action in CLOSE and order.target in standing
        ]
        melee: dict[C, list[C]] = {fighter: [] for fighter in standing.values()}
        for fighter, target in pairs:
            melee[fighter].append(target)
        for fighter, target in pairs:
            if fighter not in melee[target]:
                melee[target].append(fighter)
        return melee

    def is_empty(self, fighter: C, weapon: Item | None) -> bool:
        """The gang shares one of each stun rifle. Anyone else brings their own."""
        if not (weapon and "stun" in weapon.tags):
            return False
        return (fighter.combat.fired if fighter.role == "npc" else self.shots.get(weapon.id, 0)) >= CHARGES

    def discharge(self, shooter: C) -> bool:
        """Counts a shot, if it was a stun rifle's. Whether that has emptied it."""
        if not (shooter.combat.weapon and shooter.wields("stun")):
            return False
        if shooter.role == "npc":
            shooter.combat.fired += 1
        else:
            self.shots[shooter.combat.weapon.id] = self.shots.get(shooter.combat.weapon.id, 0) + 1
        return self.is_empty(shooter, shooter.combat.weapon)

    def outcome(self) -> str | None:
        """How it has ended, if it has."""
        leaders = [foe for foe in self.foes if foe.foe and not foe.foe.minion]
        # Minions scatter when those they follow are gone.
        if all(foe.combat.out for foe in leaders or self.foes):
            decisive = [foe for foe in leaders if foe.foe and foe.foe.monster] or leaders or self.foes
            return "escaped" if any(foe.combat.out == "fled" for foe in decisive) else "won"
        solid = [member for member in self.gang if not member.intangible]  # a ghost alone stops nobody
        if all(member.combat.out for member in solid):
            return "fled" if not solid or any(member.combat.out == "fled" for member in solid) else "lost"
        return None


def order_of(fighter: Character) -> Order:
    return fighter.combat.order or KEEP_CLEAR


def unopposed(order: Order) -> tuple[float | None, str]:
    """The odds of an order with no target, for a fighter whom nobody is attacking."""
    return (1.0, "to get away") if order.action == "run" else (None, "")


def finisher(weapon: Item | None, target: Character) -> str:
    """How this weapon could end the target at a stroke: stake, beheading, weak_spot, or not at all."""
    foe, tags = target.foe, weapon.tags if weapon else ()
    if foe is None or foe.shielded:
        return ""
    fit = bool(weapon and weapon.id in foe.instruments) if foe.instruments else manner(weapon) not in ("dart", "stun")
    if foe.weak_spot and fit:
        return "weak_spot"
    if target.kind != "vampire":
        return ""
    if "stake" in tags or "crossbow" in tags:
        return "stake"
    return "beheading" if "blade" in tags and "big" in tags else ""


@cache
def manner(weapon: Item | None) -> str:
    """What sort of blow a weapon strikes, for the telling."""
    if weapon is None:
        return "hands"
    manners = ("dart", "stun", "gun", "crossbow", "holy", "fire", "blade", "big")
    return next((tag for tag in manners if tag in weapon.tags), "hands")


def is_ranged(weapon: Item | None) -> bool:
    return weapon is not None and not _FIRED.isdisjoint(weapon.tags)


def is_plentiful(weapon: Item) -> bool:
    """There is a stake for everyone, and another up the sleeve."""
    return weapon.id == "stake"


def can_disarm(target: Character) -> bool:
    return target.combat.weapon is not None and not is_plentiful(target.combat.weapon)
