"""A Garou's days and nights: the moon, Rage coming back, wounds mending, and the Wyrm."""

from rules import ladder
from rules.effects import Stage
from rules.garou import beast, checks, harm, jobs, near_death
from rules.garou.cues import CUES, STATS, play
from rules.garou.gifts import RITES
from rules.garou.sheet import Sheet
from rules.table import NoteKind

WYRM = 12  # it finds a Garou on one night in this many


class Changing:
    cues = CUES
    stats = tuple(STATS)
    cue = staticmethod(play)
    jobs = staticmethod(jobs.offered)

    def stat(self, who: Sheet, name: str) -> int:
        return STATS[name](who)

    def moment(self, stage: Stage[Sheet], who: Sheet, name: str) -> None:
        if name in ("start", "dawn"):
            who.moon = stage.moon
        if name == "start":
            who.sought = who.breached = False
        elif name == "dawn":
            _dawn(stage, who)
        elif who.away:
            return
        elif name == "dusk":
            _dusk(stage, who)
        elif name == "fought":
            _fought(stage, who)
        elif name in ("sideways", "track"):
            jobs.seek(stage, who, name)
        elif name == "meditate":
            jobs.meditate(stage, who)
        elif name in RITES:
            jobs.perform(stage, who, name, jobs.is_needed(stage, who, name))


def _dawn(stage: Stage[Sheet], who: Sheet) -> None:
    if who.coma:
        return near_death.lie(stage, who)
    who.gain(rage=1)
    harm.heal(who, aggravated=True)
    who.form, who.aim, who.tainted = "homid", "", 0
    who.pushed = who.caught = who.umbra = False
    return None


def _dusk(stage: Stage[Sheet], who: Sheet) -> None:
    if stage.table.lot(f"wyrm {who.name}", WYRM) > (who.tribe == "silent_striders"):
        return
    noticed = stage.table.roll("wyrm", checks.trial(who, "perception", ladder.FAIR)).passed
    stage.table.narrate(f"garou.wyrm.{'seen' if noticed else 'feeds'}", name=who.name)
    if not noticed and who.gnosis:
        who.gain(gnosis=-1)
        stage.table.note(NoteKind.POINTS, f"{who.name} is down to Gnosis {who.gnosis}.")


def _fought(stage: Stage[Sheet], who: Sheet) -> None:
    if who.worst == harm.CRITICAL:
        near_death.cling(stage, who)
    elif who.frenzy == "berserk" and not stage.table.roll("come down", beast.will(who, ladder.FAIR)).passed:
        who.breached = True
        stage.table.narrate("garou.frenzy.rampage", name=who.name)
        stage.table.tip("frenzy")
    who.frenzy = ""
