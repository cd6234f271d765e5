"""The dead in the gang: a vampire's blood, sun and soul, and a ghost's spying."""

from rules.effects import EpisodeAccess, Moment, SpecialJob
from rules.fudge import base
from rules.ladder import FAIR, GOOD, MEDIOCRE, SUPERB
from rules.message import Message
from rules.rolls import Test
from rules.slayer import checks, harm
from rules.slayer.deal_common import DealEffects, look, say, search, trial
from rules.slayer.sheet import WEEK, Sheet

GAP = 4  # days without blood that an episode starts by adding
PECKISH = WEEK - 2


def _go_without(episode: EpisodeAccess[Sheet], who: Sheet, days: int) -> None:
    before = who.hunger
    who.unfed += days
    if who.hunger > before:
        who.injuries = who.hunger
        say(episode, who, "vampire.starving")
        episode.table.tip("starving")


def _start(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if who.soulless:
        _curse_again(episode, who)
    elif episode.has_monster:
        _go_without(episode, who, GAP)


def _dawn(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if who.soulless:
        _curse_again(episode, who)
    else:
        _go_without(episode, who, 1)


def _vampire_jobs(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    raid = SpecialJob(
        "raid", Message("slayer.job.raid"), trial(episode, who, "luck", MEDIOCRE), pressing=who.unfed >= PECKISH
    )
    return [raid] if episode.night else []


def _raid(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    fed = episode.table.attempt("raid", trial(episode, who, "luck", MEDIOCRE)).passed
    say(episode, who, "vampire.fed" if fed else "vampire.unfed")
    if fed:
        who.unfed = who.injuries = 0


def _daylight(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    say(episode, who, "vampire.blanket")
    if not episode.table.attempt("shade", trial(episode, who, "luck", FAIR)).passed:
        say(episode, who, "vampire.scorched")
        harm.carry(episode.table, who)


def _joy(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if who.soulless:
        return None
    say(episode, who, "vampire.joy")
    if episode.table.attempt("brood", trial(episode, who, "tude", MEDIOCRE)).passed or not episode.send_away(who):
        return say(episode, who, "vampire.broods")
    who.soulless = True
    say(episode, who, "vampire.soulless")
    episode.table.record(Message("slayer.deed.soulless", name=who.name))
    episode.table.tip("soulless")
    if not episode.outcome:
        episode.add_victim()
    return None


def _triumph(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if episode.outcome == "victory" and episode.has_monster:
        _joy(episode, who)


def _curse_again(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    friends = [member for member in episode.cast if member is not who and not member.away]
    if who.away == "dead" or not friends:
        return
    caster = max(friends, key=lambda member: base(trial(episode, member, "magic", GOOD, "casting")))
    say(episode, caster, "vampire.ritual")
    if episode.table.attempt("curse", trial(episode, caster, "magic", GOOD, "casting")).passed:
        who.soulless, who.away, who.unfed, who.injuries = False, "", 0, 0
        say(episode, who, "vampire.restored")
    else:
        say(episode, who, "vampire.still_out")
        episode.send_away(who)


def _report(episode: EpisodeAccess[Sheet], ghost: Sheet) -> Test:
    """Seeing is easy. The roll is for getting it across."""
    test = trial(episode, ghost, "tude", GOOD)
    if checks.has_medium(episode.cast):
        test.foregone, test.why = True, Message("slayer.why.medium")
    return test


def _ghost_jobs(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    return search(episode, who, SpecialJob("spy", Message("slayer.job.spy"), _report(episode, who)))


def _spy(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    look(episode, who, "ghost.spy", _report(episode, who))


def _appear(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    """Strangers have to be dealt with somehow."""
    seen = episode.table.roll("appear", trial(episode, who, "tude", SUPERB)).passed
    say(episode, who, "ghost.appears" if seen else "ghost.unseen")
    who.visible = seen


def _fade(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    who.visible = False


_VAMPIRE = {Moment.START: _start, Moment.DAWN: _dawn, Moment.DAYLIGHT: _daylight}
_CURSED = _VAMPIRE | {Moment.JOY: _joy, Moment.END: _triumph}
_GHOST = {Moment.DAYLIGHT: _appear, Moment.START: _fade, Moment.DUSK: _fade}
EFFECTS = {
    "muzzled_vampire": DealEffects(_VAMPIRE, _vampire_jobs, {"raid": _raid}),
    "cursed_vampire": DealEffects(_CURSED, _vampire_jobs, {"raid": _raid}),
    "ghost": DealEffects(_GHOST, _ghost_jobs, {"spy": _spy}),
}
