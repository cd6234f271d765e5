"""The living with something extra: the Prodigy, the Medium, the Psychic and the Operative."""

from rules.effects import Job, Stage
from rules.ladder import FAIR, GOOD
from rules.slayer import habits
from rules.slayer.habits import say, trial
from rules.slayer.sheet import Sheet

GEAR = ("stun_rifle", "dart_rifle", "silver_pistol")


def _dabble(stage: Stage[Sheet], who: Sheet) -> None:
    if not habits.strikes(stage):
        return
    say(stage, who, "prodigy.dabbles")
    if not stage.table.roll("recite", trial(stage, who, "brains", FAIR)).passed:
        say(stage, who, "prodigy.misfire")
        who.rattled = "misfire"
    else:
        worked = stage.table.roll("cast", trial(stage, who, "magic", FAIR, "casting")).passed
        say(stage, who, "prodigy.works" if worked else "prodigy.fizzles")


def _medium_jobs(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    return habits.search(stage, who, Job("seance", "Ask the dead", trial(stage, who, "sosh", GOOD)))


def _seance(stage: Stage[Sheet], who: Sheet) -> None:
    habits.look(stage, who, "medium.seance", trial(stage, who, "sosh", GOOD))


def _callers(stage: Stage[Sheet], who: Sheet) -> None:
    if habits.strikes(stage):
        say(stage, who, "medium.callers")
        slept = stage.table.roll("callers", trial(stage, who, "tude", GOOD)).passed
        say(stage, who, "medium.slept" if slept else "medium.sleepless")
        if not slept:
            who.sleepless = max(who.sleepless, 1)  # a night spent reading has been counted already


def _psychic_jobs(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    return habits.search(stage, who, Job("vision", "Reach for a vision", trial(stage, who, "magic", GOOD)))


def _vision(stage: Stage[Sheet], who: Sheet) -> None:
    if not habits.look(stage, who, "psychic.vision", trial(stage, who, "magic", GOOD)):
        who.rattled = "migraine"


def _babble(stage: Stage[Sheet], who: Sheet) -> None:
    if habits.strikes(stage):
        say(stage, who, "psychic.babble")
        quiet = stage.table.roll("babble", trial(stage, who, "tude", GOOD)).passed
        say(stage, who, "psychic.quiet" if quiet else "psychic.deafened")
        who.rattled = "" if quiet else "voices"


def _sidearm(stage: Stage[Sheet], who: Sheet) -> None:
    if stage.hunting:
        stage.give("pistol")


def _paged(stage: Stage[Sheet], who: Sheet) -> None:
    who.on_call = habits.strikes(stage)
    if who.on_call:
        say(stage, who, "operative.paged")
        stage.table.tip("orders")


def _operative_jobs(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    return [Job("duty", "Report for duty", pressing=True)] if who.on_call else []


def _duty(stage: Stage[Sheet], who: Sheet) -> None:
    say(stage, who, "operative.duty")
    who.on_call = who.suspended = False
    stage.give("pistol")
    stage.give(GEAR[stage.table.lot("gear", len(GEAR))])


def _roll_call(stage: Stage[Sheet], who: Sheet) -> None:
    if not who.on_call:
        return
    say(stage, who, "operative.absent")
    excused = stage.table.attempt("excuse", trial(stage, who, "sosh", GOOD)).passed
    say(stage, who, "operative.excused" if excused else "operative.suspended")
    who.on_call = False
    if not excused:
        who.suspended = True
        stage.take("pistol")


MOMENTS: habits.Moments = {
    "magical_prodigy": {"dawn": _dabble},
    "medium": {"dawn": _callers, "seance": _seance},
    "psychic": {"dawn": _babble, "vision": _vision},
    "initiative_operative": {"start": _sidearm, "dawn": _paged, "duty": _duty, "dusk": _roll_call},
}
JOBS: habits.Jobs = {"medium": _medium_jobs, "psychic": _psychic_jobs, "initiative_operative": _operative_jobs}
