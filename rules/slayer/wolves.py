"""A werewolf in the gang: the nose, the cage, and the nights when the cage is empty."""

from rules.effects import Job, Stage
from rules.ladder import FAIR, GOOD, POOR, SUPERB
from rules.slayer import habits, harm
from rules.slayer.habits import say, trial
from rules.slayer.sheet import Sheet


def _jobs(stage: Stage[Sheet], who: Sheet) -> list[Job]:
    if not stage.night:
        return habits.search(stage, who, Job("track", "Follow the monster's scent", trial(stage, who, "luck", FAIR)))
    if not stage.full_moon or who.tame:
        return []
    cage = Job("cage", "Spend the full moon in the cage", pressing=True, besides=("patrol",))
    return [cage, Job("prowl", "Run loose, and hope to hunt the right thing", trial(stage, who, "brains", SUPERB))]


def _track(stage: Stage[Sheet], who: Sheet) -> None:
    """The nose never fails. The roll is for where the trail goes."""
    habits.look(stage, who, "werewolf.track", trial(stage, who, "luck", FAIR))


def _moonrise(stage: Stage[Sheet], who: Sheet) -> None:
    if stage.full_moon:
        say(stage, who, "werewolf.tame" if who.tame else "werewolf.moonrise")
        stage.table.tip("moon")


def _cage(stage: Stage[Sheet], who: Sheet) -> None:
    if not stage.table.roll("in time", trial(stage, who, "luck", POOR)).passed:
        say(stage, who, "werewolf.late")
        if not stage.table.attempt("delay", trial(stage, who, "tude", SUPERB)).passed:
            return _prowl(stage, who)
    return say(stage, who, "werewolf.caged")


def _prowl(stage: Stage[Sheet], who: Sheet) -> None:
    say(stage, who, "werewolf.loose")
    if stage.table.roll("human", trial(stage, who, "brains", SUPERB)).passed:
        say(stage, who, "werewolf.hunted")
        habits.learn(stage, who)
    elif stage.table.roll("streets", trial(stage, who, "luck", GOOD)).passed:
        say(stage, who, "werewolf.harmless")
    else:
        say(stage, who, "werewolf.killed")
        stage.lose_someone()


def _come_down(stage: Stage[Sheet], who: Sheet) -> None:
    """The foes are gone, and the beast is not."""
    if not who.beast:
        return
    friends = [member for member in stage.cast if member.name in who.beside]
    if not friends:
        say(stage, who, "werewolf.wakes")
    elif stage.table.roll("human", trial(stage, who, "brains", SUPERB)).passed:
        say(stage, who, "werewolf.remembers")
    else:
        friend = friends[stage.table.lot("nearest", len(friends))]
        dodged = stage.table.roll("dodge", trial(stage, friend, "luck", FAIR)).passed
        stage.table.narrate(f"deals.werewolf.{'lunges' if dodged else 'mauls'}", name=who.name, friend=friend.name)
        if not dodged:
            harm.carry(stage.table, friend)
    who.beast, who.beside = False, ()


MOMENTS: habits.Moments = {
    "werewolf": {"dusk": _moonrise, "track": _track, "cage": _cage, "prowl": _prowl, "fought": _come_down}
}
JOBS: habits.Jobs = {"werewolf": _jobs}
