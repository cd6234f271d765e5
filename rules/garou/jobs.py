"""What only a Garou can do with a shift: the Umbra, the trail, meditation and rites."""

from rules import ladder
from rules.characters import lead
from rules.effects import EpisodeAccess, SpecialJob, roll_or_attempt
from rules.garou import checks, harm, umbra
from rules.garou.gifts import RITES
from rules.garou.morale import MORALE
from rules.garou.sheet import Sheet
from rules.garou.tribes import FORMS, title
from rules.message import Message
from rules.rolls import Modifier, Test
from rules.table import NoteKind

NO_PEACE = {"town": "red_talons", "wild": "glass_walkers"}  # who regains no Gnosis where


def can_meditate(who: Sheet, place: str) -> bool:
    return who.tribe != NO_PEACE[place]


def _place(episode: EpisodeAccess[Sheet]) -> str:
    """The caern is too public to use by day."""
    return "caern" if episode.night else "town"


def _tracking(who: Sheet) -> Test:
    test = checks.trial(who, "tracking", ladder.SUPERB + 1)
    if senses := FORMS["lupus"].senses - FORMS[who.form].senses:
        test.modifiers += (Modifier("Lupus", senses),)
    return test


def _rite(who: Sheet) -> Test:
    return checks.trial(who, "rituals", ladder.GOOD, "rite")


def offered(episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
    found, pack = [], episode.cast
    if episode.can_learn and not who.sought:
        label = Message("garou.job.sideways_caern" if episode.night else "garou.job.sideways_town")
        found.append(SpecialJob("sideways", label, umbra.test(who, pack, _place(episode))))
        found.append(SpecialJob("track", Message("garou.job.track"), _tracking(who)))
    if not episode.night and who.gnosis < who.gnosis_rating:
        label = Message("garou.job.meditate_wild" if can_meditate(who, "wild") else "garou.job.meditate_town")
        found.append(SpecialJob("meditate", label))
    rites = [rite for rite in RITES if who.grade(rite) and is_needed(episode, who, rite)]
    return found + [SpecialJob(rite, Message("garou.job.rite", rite=title(rite)), _rite(who)) for rite in rites]


def is_needed(episode: EpisodeAccess[Sheet], who: Sheet, rite: str) -> bool:
    return {
        "washing": any(each.wounds for each in episode.cast),
        "long_howl": lead(episode.cast).harano > 0,
        "hanging_stone": episode.can_learn and not who.sought,
        "waking_the_caern": any(each.gnosis < each.gnosis_rating for each in episode.cast),
    }[rite]


def do(episode: EpisodeAccess[Sheet], who: Sheet, job: str) -> None:
    if who.away:
        return
    if job in RITES:
        perform(episode, who, job, is_needed(episode, who, job))
    elif job == "meditate":
        meditate(episode, who)
    else:
        seek(episode, who, job)


def seek(episode: EpisodeAccess[Sheet], who: Sheet, job: str) -> None:
    if job == "sideways":
        found = umbra.step(episode, who, _place(episode))
    else:
        found = roll_or_attempt(episode, "track", _tracking(who), episode.can_learn).passed
        episode.table.narrate(f"garou.track.{'found' if found else 'lost'}", name=who.name)
    who.sought = True
    if found and episode.can_learn:
        episode.learn()


def meditate(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    who.gain(gnosis=1)
    episode.table.note(NoteKind.POINTS, Message("garou.effect.meditated", name=who.name, count=who.gnosis))


def perform(episode: EpisodeAccess[Sheet], who: Sheet, rite: str, matters: bool = True) -> bool:
    passed = roll_or_attempt(episode, "rite", _rite(who), matters).passed
    episode.table.narrate(f"garou.rites.{rite if passed else 'fails'}", name=who.name)
    who.sought |= rite == "hanging_stone"
    if not passed:
        return False
    if rite == "long_howl":
        MORALE.cheer(episode.table, lead(episode.cast))
    elif rite == "hanging_stone" and episode.can_learn:
        episode.learn()
    for member in episode.cast:
        if rite == "washing":
            harm.heal(member, aggravated=True)
        member.gain(gnosis=rite == "waking_the_caern")
    return True
