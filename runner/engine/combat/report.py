"""Tells a fight: a sentence for each blow that matters, and a line for all the rounds in which none did."""

from functools import cache

from rules.characters import PRONOUNS, Character
from rules.combat.fight import TELLING, Blow, Fight, order_of
from runner.engine import events
from runner.engine.combat import spawn
from runner.engine.context import Master
from runner.engine.state import Battle
from runner.text import narration
from runner.text.narration import listed

# Effects that suit whoever they happen to.
WELCOME = (
    *("fled", "fetched", "blocked", "through", "fumble", "miss"),
    *("shaded", "freed", "resisted", "summoned", "unfazed", "boon"),
)


def drop(gm: Master, fight: Fight[Character], kind: str, blows: list[Blow] | None) -> None:
    gm.narrate(f"fight.{kind}.{'seen' if blows is None else 'sprung'}", foe=fight.foes[0].name, name=fight.gang[0].name)
    if blows is not None:
        gm.tip("drop")
        for blow in blows:
            _tell(gm, fight, blow)


def round(gm: Master, frame: Battle, fight: Fight[Character], blows: list[Blow]) -> None:
    """A blow that only stuns is told the first time it teaches a rule, and whenever the rounds are few."""
    slow = frame.pace == "rounds" or gm.state.dice_mode != "auto"
    few = slow or (frame.rounds or 99) <= 3
    worth = [
        blow
        for blow in blows
        if blow.effect in TELLING
        or (blow.effect in ("stunned", "blocked", "through", "fumble") and (few or _lesson(blow) not in gm.state.tips))
        or (blow.effect == "scratch" and slow)
    ]
    if not worth:
        frame.lull += 1
        if few:
            lull(gm, frame, fight, frame.fought)
        return
    lull(gm, frame, fight, frame.fought - 1)
    for number, blow in enumerate(worth):
        _tell(gm, fight, blow, "" if number else f"Round {frame.fought}. ")


def lull(gm: Master, frame: Battle, fight: Fight[Character], until: int) -> None:
    if not frame.lull:
        return
    rounds = f"Round {until}" if frame.lull == 1 else f"Rounds {until - frame.lull + 1}–{until}"
    pairs = [(member.name, foe) for member in fight.gang if (foe := order_of(member).target) and not member.out]
    if pairs:
        name, foe = pairs[gm.world.vary(len(pairs))]
        line = gm.line("fight.lull.long" if frame.lull > 3 else "fight.lull.short", name=name, foe=foe)
    else:
        line = gm.line("fight.lull.dodging", foe=fight.foes[0].name)
    gm.events.append(events.Blow(f"{rounds}. {line}", "miss", good=True))
    frame.lull = 0


def _lesson(blow: Blow) -> str:
    if blow.how == "sun":
        return "sun"
    return "shield" if blow.effect == "blocked" else "burning" if blow.effect == "alight" else blow.effect


def _tell(gm: Master, fight: Fight[Character], blow: Blow, opening: str = "") -> None:
    by, on = fight.named(blow.by), fight.named(blow.on)
    side = "foe" if by.foe else "gang"
    weapon = on.dropped if blow.effect == "disarmed" else by.weapon or by.dropped
    text = gm.line(
        blow.topic or _topic(blow.effect, blow.how, side),
        by=by.name,
        on=on.name,
        weapon=_the(weapon.name) if weapon else "whatever comes to hand",
        spot=on.foe.weak_spot if on.foe else "",
        them=PRONOUNS[on.pronouns][1],
        their=PRONOUNS[on.pronouns][2],
    )
    good = (on.foe is None) == (blow.effect in WELCOME)
    event = events.Blow(opening + text, blow.effect, good, detail=blow.detail, wound=blow.wound)
    if blow.roll and blow.against is not None:
        working = gm.rules.dice.explain(blow.roll)
        weights = f" ({', '.join(working.modifiers)})" if working.modifiers else ""
        event.faces, event.detail = (
            tuple(working.faces),
            blow.detail or f"{working.result}{weights} against {gm.rules.dice.name(blow.against)}",
        )
    gm.events.append(event)

    gm.state.case.shield_seen |= blow.effect == "blocked" and bool(on.foe and on.foe.monster)
    gm.tip(_lesson(blow))
    if blow.crippling:
        gm.note("fight", f"{on.name} is crippled.")
        gm.tip("crippled")
    elif blow.effect == "injured" and gm.world.vary(3) == 0:
        gm.banter(on, "hurt")


@cache
def _topic(effect: str, how: str, side: str) -> str:
    return next(filter(narration.has, (f"fight.{effect}.{way}" for way in (f"{side}_{how}", how, side, "any"))))


def _the(name: str) -> str:
    return name if name.partition(" ")[0].lower() in ("the", "a", "an") else f"the {name}"


def _has_fallen(fighter: Character) -> bool:
    return fighter.out in ("down", "destroyed")


def summary(gm: Master, fight: Fight[Character], outcome: str) -> str:
    """For the recap: who was fought, which of them fell, and which of the gang."""
    names = {foe: muster.written_name(gm, foe) for foe in fight.foes}

    def some(foes: list[Character]) -> str:
        return spawn.in_words(len(foes)) if len({*names.values()}) == 1 else spawn.crowd(map(names.__getitem__, foes))

    beaten, rest = [foe for foe in names if _has_fallen(foe)], [foe for foe in names if not _has_fallen(foe)]
    words = {"foes": spawn.crowd(names.values())}
    if beaten and rest:
        told = gm.line(f"fight.record.{outcome}_in_part", **words, beaten=some(beaten), rest=some(rest))
    else:
        told = gm.line(f"fight.record.{outcome}", **words)
    if down := [member.name for member in fight.gang if member.out == "down"]:
        told += " " + gm.line("fight.record.down", names=listed(down))
    return told


def close(gm: Master, frame: Battle, fight: Fight[Character], outcome: str) -> None:
    lull(gm, frame, fight, frame.fought)
    standing = [member for member in fight.gang if not member.out and not member.intangible]
    left = [foe.name for foe in fight.foes if not foe.out]
    if outcome in ("won", "escaped") and left:
        gm.narrate("fight.scatter" if frame.deadlock == 0 or outcome == "won" else "fight.breaks_off", foe=left[0])
    if outcome in ("won", "escaped") and standing:
        helpless = [foe.name for foe in fight.foes if foe.out == "down" and foe.kind == "vampire"]
        if helpless and any("stake" in item.tags for item in fight.items):
            gm.narrate("fight.helpless", name=standing[0].name, foe=listed(helpless))
    leaving = {"escaped": fight.foes, "fled": fight.gang}.get(outcome, [])
    gm.note("fight", gm.line(f"fight.outcome.{outcome}{'_in_part' if any(map(_has_fallen, leaving)) else ''}"))
    if outcome == "won" and standing and not any(foe.foe and foe.foe.monster for foe in fight.foes):
        # After the monster itself, the mood is the author's to set.
        gm.banter(standing[gm.world.vary(len(standing))], "win")
