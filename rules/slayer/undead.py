"""The dead in the gang: a vampire's blood, sun and soul, and a ghost's spying."""

from rules.effects import Job, Stage
from rules.fudge import base
from rules.ladder import FAIR, GOOD, MEDIOCRE, SUPERB
from rules.rolls import Test
from rules.slayer import checks, habits, harm
from rules.slayer.habits import say, trial
from rules.slayer.sheet import WEEK, Sheet

GAP = 4  # days without blood that an episode starts by adding
PECKISH = WEEK - 2


def _go_without(stage: Stage[Sheet], who: Sheet, days: int) -> None:
    before = who.hunger
    who.unfed += days
    if who.hunger > before:
        who.injuries = who.hunger
        say(stage, who, "vampire.starving")
        stage.table.tip("starving")


def _start(stage: Stage[Sheet], who: Sheet) -> None:
    if who.soulless:
        _curse_again(stage, who)
    elif stage.hunting:
        _go_without(stage, who, GAP)


def _dawn(stage: Stage[Sheet], who: Sheet) -> None:
    if who.soulless:
        _curse_again(stage, who)
    else:
        _go_without(stage, who, 1)


def _vampire_jobs(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    raid = Job("raid", "Raid the blood bank", trial(stage, who, "luck", MEDIOCRE), pressing=who.unfed >= PECKISH)
    return [raid] if stage.night else []


def _raid(stage: Stage[Sheet], who: Sheet) -> None:
    fed = stage.table.attempt("raid", trial(stage, who, "luck", MEDIOCRE)).passed
    say(stage, who, "vampire.fed" if fed else "vampire.unfed")
    if fed:
        who.unfed = who.injuries = 0


def _daylight(stage: Stage[Sheet], who: Sheet) -> None:
    say(stage, who, "vampire.blanket")
    if not stage.table.attempt("shade", trial(stage, who, "luck", FAIR)).passed:
        say(stage, who, "vampire.scorched")
        harm.carry(stage.table, who)


def _joy(stage: Stage[Sheet], who: Sheet) -> None:
    if who.soulless:
        return None
    say(stage, who, "vampire.joy")
    if stage.table.attempt("brood", trial(stage, who, "tude", MEDIOCRE)).passed or not stage.send_away(who):
        return say(stage, who, "vampire.broods")
    who.soulless = True
    say(stage, who, "vampire.soulless")
    stage.table.record(f"{who.name} was happy, and lost a soul over it.")
    stage.table.tip("soulless")
    if not stage.outcome:
        stage.lose_someone()
    return None


def _triumph(stage: Stage[Sheet], who: Sheet) -> None:
    if stage.outcome == "victory" and stage.hunting:
        _joy(stage, who)


def _curse_again(stage: Stage[Sheet], who: Sheet) -> None:
    friends = [member for member in stage.cast if member is not who and not member.away]
    if who.away == "dead" or not friends:
        return
    caster = max(friends, key=lambda member: base(trial(stage, member, "magic", GOOD, "casting")))
    say(stage, caster, "vampire.ritual")
    if stage.table.attempt("curse", trial(stage, caster, "magic", GOOD, "casting")).passed:
        who.soulless, who.away, who.unfed, who.injuries = False, "", 0, 0
        say(stage, who, "vampire.restored")
    else:
        say(stage, who, "vampire.still_out")
        stage.send_away(who)


def _report(stage: Stage[Sheet], ghost: Sheet) -> Test:
    """Seeing is easy. The roll is for getting it across."""
    test = trial(stage, ghost, "tude", GOOD)
    if checks.has_medium(stage.cast):
        test.foregone, test.why = True, "a Medium takes the message"
    return test


def _ghost_jobs(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    return habits.search(stage, who, Job("spy", "Drift through walls, and spy", _report(stage, who)))


def _spy(stage: Stage[Sheet], who: Sheet) -> None:
    habits.look(stage, who, "ghost.spy", _report(stage, who))


def _appear(stage: Stage[Sheet], who: Sheet) -> None:
    """Strangers have to be dealt with somehow."""
    seen = stage.table.roll("appear", trial(stage, who, "tude", SUPERB)).passed
    say(stage, who, "ghost.appears" if seen else "ghost.unseen")
    who.visible = seen


def _fade(stage: Stage[Sheet], who: Sheet) -> None:
    who.visible = False


_VAMPIRE = {"start": _start, "dawn": _dawn, "raid": _raid, "daylight": _daylight}
MOMENTS: habits.Moments = {
    "muzzled_vampire": {**_VAMPIRE},
    "cursed_vampire": {**_VAMPIRE, "joy": _joy, "end": _triumph},
    "ghost": {"spy": _spy, "daylight": _appear, "start": _fade, "dusk": _fade},
}
JOBS: habits.Jobs = {"cursed_vampire": _vampire_jobs, "muzzled_vampire": _vampire_jobs, "ghost": _ghost_jobs}
