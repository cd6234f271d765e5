"""Tests: which trait rolls, what weighs on it, and the Slayer Point that can save it."""

from msgspec import structs

from rules import fudge, ladder
from rules.characters import lead, mentor
from rules.rolls import Challenge, Modifier, Roll, Test
from rules.slayer.display import points
from rules.slayer.sheet import Sheet
from rules.table import NoteKind, Option, PromptKind, Table

BEST_THROW = 4


def test(who: Sheet, challenge: Challenge, cast: list[Sheet]) -> Test:
    attribute, skill, difficulty = challenge.attribute, challenge.skill, challenge.difficulty
    if who.deal and attribute == "buff" and who.intangible:
        attribute = "tude"  # a ghost moves things by wanting to
    level = who.attributes[attribute]
    made = Test(who.name, attribute, level, challenge.modifiers, difficulty)

    superbuff = who.level("buff") > ladder.SUPERB
    if challenge.superhuman and not superbuff:
        made.foregone, made.why = False, "it is beyond human strength"
    elif attribute == "buff" and superbuff and difficulty is not None and not challenge.superhuman:
        made.foregone, made.why = True, "Superbuff"
    elif attribute == "sosh" and who.doom and challenge.with_friend:
        made.foregone, made.why = False, "Doom"
    elif challenge.purpose == "lore" and not who.has_knack("lore"):
        made.foregone, made.why = False, "it takes training in vampire lore"

    if skill and (skill == "firearms" or any(member.knows(skill) for member in cast)):
        made.trait, made.level = skill, ladder.GOOD if who.knows(skill) else ladder.POOR
    else:
        made.modifiers += conditions(who, attribute, challenge.against)
        if challenge.purpose or challenge.academic:
            made.modifiers += _training(who, challenge)
    if who.deal and attribute == "sosh" and who.intangible and not (who.visible or has_medium(cast)):
        made.modifiers += (Modifier("unseen", -2),)
    return made


def has_medium(cast: list[Sheet]) -> bool:
    return any(member.shown == "medium" and not member.away for member in cast)


def conditions(who: Sheet, attribute: str, against: str = "") -> tuple[Modifier, ...]:
    """What a Deal, wounds, weariness and Gloom do to an attribute."""
    found: tuple[Modifier, ...] = ()
    if who.deal and (deal := who.terms):
        if steps := who.level(attribute) - who.attributes[attribute]:
            found += (Modifier(deal.name, steps),)
        if who.rattled and attribute in ("brains", "sosh"):
            found += (Modifier(who.rattled, -1),)
    if attribute == "buff":
        if who.combat.dazzled:
            found += (Modifier("dazzled", -1),)
        if who.combat.stunned:
            found += (Modifier("stunned", -1),)
        if who.injuries:
            found += (Modifier("injured", -who.injuries),)
        if who.crippled:
            found += (Modifier("crippled", -2),)
    elif attribute == "brains" and who.sleepless:
        found += (Modifier("no sleep", -who.sleepless),)
    if who.gloom and attribute in ("buff", "tude", "sosh"):
        if not who.doom:
            found += (Modifier("Gloom", -who.gloom),)
        elif attribute == "sosh" or (against and against == who.doomed_by):
            found += (Modifier("Doom", -3),)
    return found


def _training(who: Sheet, challenge: Challenge) -> tuple[Modifier, ...]:
    if challenge.academic and challenge.attribute == "brains" and who.role == "slayer":
        return (Modifier("missed classes", -1),)
    if who.shown == "magical_prodigy" and challenge.purpose == "casting":
        return (Modifier("Prodigy", 1),)
    if who.shown == "magical_prodigy" and challenge.purpose == "recall":
        return (Modifier("self-taught", -1),)
    return ()


def train(table: Table, cast: list[Sheet]) -> None:
    slayer = lead(cast)
    if slayer.gloom or slayer.untrained:
        why = "is in no mood to train" if slayer.gloom else "has had nobody to train her"
        table.note(NoteKind.POINTS, f"{slayer.name} {why}, and earns no Slayer Points.")
        return
    roll = table.roll("training", test(mentor(cast), Challenge("brains", slayer.attributes["tude"]), cast))
    earned = max(roll.degree or 0, 0)
    slayer.points += earned
    table.note(NoteKind.POINTS, f"{slayer.name} earns {points(slayer, earned) if earned else 'no Slayer Points'}.")
    if earned:
        table.tip("points")


def can_spend(slayer: Sheet) -> bool:
    return slayer.points > 0 and not slayer.gloom and slayer.away != "dead"


def rescue(table: Table, cast: list[Sheet], test: Test, failed: Roll) -> Roll:
    slayer = lead(cast)
    if not can_spend(slayer):
        return failed
    options = [
        Option("Let it stand", None, "keep"),
        Option("Spend a Slayer Point", 1.0, "spend", detail=f"{slayer.points} left"),
    ]
    question = f"{failed.who} has {'botched' if failed.outcome == 'botch' else 'failed'}. Does that stand?"
    if table.choose("point", PromptKind.POINT, slayer.name, question, options) == "keep":
        return failed
    slayer.points -= 1
    spent = "A Slayer Point is spent" if slayer.away else f"{slayer.name} spends a Slayer Point"
    table.note(NoteKind.POINTS, f"{spent}, and it goes as well as it possibly could.")
    difficulty = test.difficulty or 0
    result = max(fudge.base(test) + BEST_THROW, difficulty + test.ties_fail)
    return structs.replace(failed, result=result, outcome="pass", degree=result - difficulty)
