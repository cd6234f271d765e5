"""A werewolf in the gang: the nose, the cage, and the nights when the cage is empty."""

from rules.effects import EpisodeAccess, Moment, SpecialJob
from rules.ladder import FAIR, GOOD, POOR, SUPERB
from rules.message import Message
from rules.slayer import harm
from rules.slayer.deal_common import DealEffects, learn, look, say, search, trial
from rules.slayer.sheet import Sheet


def _jobs(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    if not episode.night:
        return search(episode, who, SpecialJob("track", Message("slayer.job.track"), trial(episode, who, "luck", FAIR)))
    if not episode.full_moon or who.tame:
        return []
    cage = SpecialJob("cage", Message("slayer.job.cage"), pressing=True, other_jobs=("patrol",))
    return [
        cage,
        SpecialJob("prowl", Message("slayer.job.prowl"), trial(episode, who, "brains", SUPERB)),
    ]


def _track(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    """The nose never fails. The roll is for where the trail goes."""
    look(episode, who, "werewolf.track", trial(episode, who, "luck", FAIR))


def _moonrise(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if episode.full_moon:
        say(episode, who, "werewolf.tame" if who.tame else "werewolf.moonrise")
        episode.table.tip("moon")


def _cage(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if not episode.table.roll("in time", trial(episode, who, "luck", POOR)).passed:
        say(episode, who, "werewolf.late")
        if not episode.table.attempt("delay", trial(episode, who, "tude", SUPERB)).passed:
            return _prowl(episode, who)
    return say(episode, who, "werewolf.caged")


def _prowl(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    say(episode, who, "werewolf.loose")
    if episode.table.roll("human", trial(episode, who, "brains", SUPERB)).passed:
        say(episode, who, "werewolf.hunted")
        learn(episode, who)
    elif episode.table.roll("streets", trial(episode, who, "luck", GOOD)).passed:
        say(episode, who, "werewolf.harmless")
    else:
        say(episode, who, "werewolf.killed")
        episode.add_victim()


def _come_down(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    """The foes are gone, and the beast is not."""
    if not who.beast:
        return
    friends = [member for member in episode.cast if member.name in who.beside]
    if not friends:
        say(episode, who, "werewolf.wakes")
    elif episode.table.roll("human", trial(episode, who, "brains", SUPERB)).passed:
        say(episode, who, "werewolf.remembers")
    else:
        friend = friends[episode.table.lot("nearest", len(friends))]
        dodged = episode.table.roll("dodge", trial(episode, friend, "luck", FAIR)).passed
        episode.table.narrate(f"deals.werewolf.{'lunges' if dodged else 'mauls'}", name=who.name, friend=friend.name)
        if not dodged:
            harm.carry(episode.table, friend)
    who.beast, who.beside = False, ()


_JOBS = {"track": _track, "cage": _cage, "prowl": _prowl}
EFFECTS = {"werewolf": DealEffects({Moment.DUSK: _moonrise, Moment.FOUGHT: _come_down}, _jobs, _JOBS)}
