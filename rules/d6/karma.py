"""Karma, Bad Karma and Character Points: what they buy, and what they cost the soul."""

from msgspec import structs

from rules.d6.dice import BONUS, CHANCE, DOUBLING, POINT, POINT_DIE, STEP, D, at_least, judge, pool, spread
from rules.d6.display import points
from rules.d6.sheet import Sheet
from rules.rolls import Modifier, Roll, Test
from rules.table import NoteKind, Option, PromptKind, Table

MAX_POINTS = 2  # on one roll
MAGIC = ("occult", "rituals")
PROSPECTS = {
    "pragmatic": "pragmatic: it is gone for good",
    "heroic": "heroic: it comes back after the episode",
    "dramatic": "dramatic heroism: it comes back with another",
    "evil": "evil: it is lost, for Bad Karma",
}


def goes_through_with_it(table: Table, who: Sheet, deed: str) -> bool:
    """The warning that comes before any evil act."""
    risk = min(who.bad_karma, 6) / 6
    options = [Option("Think again", None, "no"), Option("Do it anyway", risk, "yes", "to turn")]
    question = f"{deed} is evil, and {who.name} would gain Bad Karma."
    return table.choose(f"evil {who.name}", PromptKind.AGREE, who.name, question, options) == "yes"


def taint(table: Table, who: Sheet) -> str:
    """Rolls for a new point of Bad Karma, marks the sheet, and says what came of it."""
    turns = not table.roll(f"turning {who.name}", Test(who.name, CHANCE, D, (), who.bad_karma + 1)).passed
    who.bad_karma, who.sinned = who.bad_karma + 1, True
    who.turned |= turns
    table.tip("Bad Karma")
    return f"{who.name} has Bad Karma {who.bad_karma}{', and has turned' * turns}."


def can_spend(who: Sheet) -> bool:
    return who.karma > 0 and not who.turned


def spend(who: Sheet, motive: str) -> None:
    who.karma -= 1
    who.owed += motive in ("heroic", "dramatic")
    who.dramatic |= motive == "dramatic"


def point_die(table: Table, who: Sheet, name: str, minor: bool = False) -> int:
    return table.roll(name, Test(who.name, POINT, D), minor).result


def _motive(who: Sheet, test: Test) -> str:
    """What an action is, where the episode has not said."""
    if test.trait in MAGIC:
        return "evil" if who.moody else "dramatic" if who.showdown else "heroic"
    return "heroic" if who.showdown or test.trait in ("first_aid", "pep_talks") else "pragmatic"


def _point_option(who: Sheet, gap: int, spent: int) -> Option:
    left = min(who.points, MAX_POINTS) - spent
    odds = at_least(POINT_DIE, gap, left - 1)
    detail = f"{who.points - spent} left"
    return Option("Spend a Character Point: one more die", odds, "point", "with two" * (left > 1), detail=detail)


def rescue(table: Table, cast: list[Sheet], test: Test, failed: Roll) -> Roll:
    who = next((member for member in cast if member.name == test.who), None)
    if who is None:
        return failed
    gap = (test.difficulty or 0) + test.ties_fail - failed.result
    motive = who.motive or _motive(who, test)
    again = Test(who.name, DOUBLING, test.level)
    dice = pool(again)
    odds = at_least(dice, gap) if gap <= max(spread(dice)) else 0.0  # these dice do not explode
    offers = [_point_option(who, gap, 0)] if who.points else []
    if can_spend(who) and odds > 0:
        offers.append(Option("Spend Karma: double the dice", odds, "karma", detail=PROSPECTS[motive]))
    offers.sort(key=lambda option: -(option.odds or 0))
    if who.bad_karma and odds > 0:
        offers.append(Option("Spend Bad Karma: double the dice", odds, "dark", detail="it comes back with another"))
    if "compel" in who.spells and test.trait in ("persuasion", "pep_talks"):
        offers.append(Option("Compel them", 1.0, "compel", detail="evil"))

    keep, pick = Option("Let it stand", None, "keep"), "keep"
    if offers:
        pick = table.choose(
            "point", PromptKind.POINT, who.name, f"{who.name} is {gap} short. Does that stand?", [keep, *offers]
        )
    evil = pick in ("dark", "compel") or (pick == "karma" and motive == "evil")
    added = 0
    if pick == "point":
        added, spent = point_die(table, who, "point 1"), 1
        if added < gap and who.points > 1:
            options = [keep, _point_option(who, gap - added, 1)]
            if (
                table.choose("another point", PromptKind.POINT, who.name, f"Still {gap - added} short.", options)
                == "point"
            ):
                added, spent = added + point_die(table, who, "point 2"), 2
        who.points -= spent
        told = f"{who.name} spends {points(spent)}."
    elif pick != "keep" and (not evil or goes_through_with_it(table, who, "That")):
        added = gap if pick == "compel" else table.roll("doubling", again).result
        told = taint(table, who) if evil else f"{who.name} spends Karma ({PROSPECTS[motive]})."
        if pick == "karma":
            spend(who, motive)
    who.motive = ""
    if not added:
        return failed
    modifiers = (*failed.modifiers, Modifier(BONUS, added))
    roll = judge(structs.replace(failed, result=failed.result + added, modifiers=modifiers), test.ties_fail)
    verdict = "a pass" if roll.passed else "a near thing" if gap - added < STEP else "still a failure"
    table.note(NoteKind.POINTS, f"{told} That makes {roll.result} against {roll.difficulty}: {verdict}.")
    return roll
