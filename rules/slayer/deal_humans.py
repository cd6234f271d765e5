"""The living with something extra: the Prodigy, the Medium, the Psychic and the Operative."""

from rules.effects import EpisodeAccess, Moment, SpecialJob
from rules.ladder import FAIR, GOOD
from rules.message import Message
from rules.slayer.deal_common import DealEffects, look, say, search, strikes, trial
from rules.slayer.sheet import Sheet

GEAR = ("stun_rifle", "dart_rifle", "silver_pistol")


def _dabble(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if not strikes(episode):
        return
    say(episode, who, "prodigy.dabbles")
    if not episode.table.roll("recite", trial(episode, who, "brains", FAIR)).passed:
        say(episode, who, "prodigy.misfire")
        who.rattled = "misfire"
    else:
        worked = episode.table.roll("cast", trial(episode, who, "magic", FAIR, "casting")).passed
        say(episode, who, "prodigy.works" if worked else "prodigy.fizzles")


def _medium_jobs(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    return search(episode, who, SpecialJob("seance", Message("slayer.job.seance"), trial(episode, who, "sosh", GOOD)))


def _seance(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    look(episode, who, "medium.seance", trial(episode, who, "sosh", GOOD))


def _callers(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if strikes(episode):
        say(episode, who, "medium.callers")
        slept = episode.table.roll("callers", trial(episode, who, "tude", GOOD)).passed
        say(episode, who, "medium.slept" if slept else "medium.sleepless")
        if not slept:
            who.sleepless = max(who.sleepless, 1)  # a night spent reading has been counted already


def _psychic_jobs(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    return search(episode, who, SpecialJob("vision", Message("slayer.job.vision"), trial(episode, who, "magic", GOOD)))


def _vision(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if not look(episode, who, "psychic.vision", trial(episode, who, "magic", GOOD)):
        who.rattled = "migraine"


def _babble(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if strikes(episode):
        say(episode, who, "psychic.babble")
        quiet = episode.table.roll("babble", trial(episode, who, "tude", GOOD)).passed
        say(episode, who, "psychic.quiet" if quiet else "psychic.deafened")
        who.rattled = "" if quiet else "voices"


def _sidearm(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if episode.has_monster:
        episode.give("pistol")


def _paged(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    who.on_call = strikes(episode)
    if who.on_call:
        say(episode, who, "operative.paged")
        episode.table.tip("orders")


def _operative_jobs(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    return [SpecialJob("duty", Message("slayer.job.duty"), pressing=True)] if who.on_call else []


def _duty(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    say(episode, who, "operative.duty")
    who.on_call = who.suspended = False
    episode.give("pistol")
    episode.give(GEAR[episode.table.lot("gear", len(GEAR))])


def _roll_call(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if not who.on_call:
        return
    say(episode, who, "operative.absent")
    excused = episode.table.attempt("excuse", trial(episode, who, "sosh", GOOD)).passed
    say(episode, who, "operative.excused" if excused else "operative.suspended")
    who.on_call = False
    if not excused:
        who.suspended = True
        episode.take("pistol")


EFFECTS = {
    "magical_prodigy": DealEffects({Moment.DAWN: _dabble}),
    "medium": DealEffects({Moment.DAWN: _callers}, _medium_jobs, {"seance": _seance}),
    "psychic": DealEffects({Moment.DAWN: _babble}, _psychic_jobs, {"vision": _vision}),
    "initiative_operative": DealEffects(
        {Moment.START: _sidearm, Moment.DAWN: _paged, Moment.DUSK: _roll_call}, _operative_jobs, {"duty": _duty}
    ),
}
