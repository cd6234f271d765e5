"""A Garou's days and nights: the moon, Rage coming back, wounds mending, and the Wyrm."""

from rules import ladder
from rules.effects import Effects, EpisodeAccess, Moment
from rules.garou import beast, checks, harm, jobs, near_death
from rules.garou.instructions import INSTRUCTIONS, STATS, run
from rules.garou.sheet import Sheet
from rules.message import Message
from rules.table import NoteKind

WYRM = 12  # it finds a Garou on one night in this many


class GarouEffects(Effects[Sheet]):
    instructions = INSTRUCTIONS
    stats = STATS
    run_instruction = staticmethod(run)
    do_job = staticmethod(jobs.do)
    jobs = staticmethod(jobs.offered)

    def apply(self, episode: EpisodeAccess[Sheet], who: Sheet, moment: Moment) -> None:
        if moment in (Moment.START, Moment.DAWN):
            who.moon = episode.moon
        if moment is Moment.START:
            who.sought = who.breached = False
        elif moment is Moment.DAWN:
            _dawn(episode, who)
        elif who.away:
            return
        elif moment is Moment.DUSK:
            _dusk(episode, who)
        elif moment is Moment.FOUGHT:
            _fought(episode, who)


def _dawn(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if who.coma:
        return near_death.lie(episode, who)
    who.gain(rage=1)
    harm.heal(who, aggravated=True)
    who.form, who.aim, who.tainted = "homid", "", 0
    who.pushed = who.caught = who.umbra = False
    return None


def _dusk(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if episode.table.lot(f"wyrm {who.name}", WYRM) > (who.tribe == "silent_striders"):
        return
    noticed = episode.table.roll("wyrm", checks.trial(who, "perception", ladder.FAIR)).passed
    episode.table.narrate(f"garou.wyrm.{'seen' if noticed else 'feeds'}", name=who.name)
    if not noticed and who.gnosis:
        who.gain(gnosis=-1)
        episode.table.note(NoteKind.POINTS, Message("garou.effect.drained", name=who.name, count=who.gnosis))


def _fought(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if who.worst == harm.CRITICAL:
        near_death.cling(episode, who)
    elif who.frenzy == "berserk" and not episode.table.roll("come down", beast.will(who, ladder.FAIR)).passed:
        who.breached = True
        episode.table.narrate("garou.frenzy.rampage", name=who.name)
        episode.table.tip("frenzy")
    who.frenzy = ""
