"""Between fights: healing, tainted moods, penance and scrying; and the cues that an episode can give."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from rules.d6 import harm, karma, traits
from rules.d6.checks import magic, trial
from rules.d6.dice import D, difficulty
from rules.d6.growth import earn
from rules.d6.sheet import Sheet
from rules.effects import Effects, EpisodeAccess, Moment, SpecialInstruction, SpecialJob, roll_or_attempt
from rules.ladder import FAIR, GOOD, GREAT
from rules.message import Message
from rules.rolls import Modifier, Test
from rules.table import NoteKind


def _dice_in(attribute: str, who: Sheet) -> int:
    return who.attributes[attribute] // D


INSTRUCTIONS = {
    "mark": SpecialInstruction((*karma.MOTIVES, "nothing")),
    "tempt": SpecialInstruction(test=True),
    "heroism": SpecialInstruction(),
    "penance": SpecialInstruction(),
    "award": SpecialInstruction(),
    "wound": SpecialInstruction(),
    "heal": SpecialInstruction(),
    "cast": SpecialInstruction(tuple(traits.SPELLS), test=True),
    "aura": SpecialInstruction(test=True),
}
STATS: dict[str, Callable[[Sheet], int]] = {
    **{name: attrgetter(name) for name in ("karma", "bad_karma", "points", "wounds", "strain")},
    "turned": lambda who: int(who.turned),
    "mana": lambda who: who.mana // D,
    **{name: partial(_dice_in, name) for name in traits.ATTRIBUTES},
}


class D6Effects(Effects[Sheet]):
    instructions = INSTRUCTIONS
    stats = STATS

    def run_instruction(self, episode: EpisodeAccess[Sheet], who: Sheet, verb: str, word: str) -> bool:
        table = episode.table
        match verb:
            case "mark":
                who.motive = word if word in karma.MOTIVES else ""
            case "tempt":
                return _tempt(episode, who, karma.THAT)
            case "heroism":
                who.dramatic |= not who.karma
                who.atoned = True
            case "penance":
                who.atoned = True
            case "award":
                earn(table, who, 1)
            case "wound":
                harm.carry(who, who.wounds + 1)
                wound = Message(f"d6.wound.{who.wounds}")
                table.note(NoteKind.FIGHT, Message("d6.effect.wounded", name=who.name, wound=wound))
            case "heal":
                who.wounds = 0
            case "cast" if word == "compel":
                return word in who.spells and _tempt(episode, who, Message("d6.evil.compel"))
            case "cast":
                return word in who.spells and table.attempt("cast", magic(who, difficulty(GOOD))).passed
            case "aura":
                return _is_sensitive(who) and any(each.bad_karma for each in _present(episode) if each is not who)
        return True

    def jobs(self, episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
        found = []
        if "scry" in who.spells and episode.can_learn and not who.scried:
            found.append(SpecialJob("scry", Message("d6.job.scry"), _scrying(who)))
        if not episode.night and _is_healer(who) and any(each.wounds for each in _present(episode)):
            found.append(SpecialJob("tend", Message("d6.job.tend"), _tending(who)))
        if not episode.night and who.bad_karma and not who.atoned:
            found.append(SpecialJob("penance", Message("d6.job.penance")))
        return found

    def apply(self, episode: EpisodeAccess[Sheet], who: Sheet, moment: Moment) -> None:
        match moment:
            case Moment.START:
                who.showdown = who.scried = who.moody = False
                who.motive = ""
            case Moment.DAWN:
                _wake(episode, who)
            case Moment.DUSK:
                who.motive = ""
            case Moment.SHOWDOWN:
                who.showdown = True
            case Moment.FOUGHT if _is_healer(who) and not who.away and any(each.wounds for each in _present(episode)):
                _tend(episode, who)
            case Moment.BITE:
                self.run_instruction(episode, who, "wound", "")

    def do_job(self, episode: EpisodeAccess[Sheet], who: Sheet, job: str) -> None:
        table = episode.table
        match job:
            case "tend":
                _tend(episode, who)
            case "penance":
                who.atoned, who.moody = True, False
                table.narrate("d6.penance", name=who.name)
            case "scry":
                seen = roll_or_attempt(episode, "scry", _scrying(who), episode.can_learn).passed
                who.scried = True
                table.narrate("d6.scry.seen" if seen else "d6.scry.murky", name=who.name)
                if seen:
                    episode.learn()


def _present(episode: EpisodeAccess[Sheet]) -> list[Sheet]:
    return [member for member in episode.cast if not member.away]


def _is_sensitive(who: Sheet) -> bool:
    return who.mana > 0 or who.has_knack("sight")


def _is_healer(who: Sheet) -> bool:
    return who.knows("first_aid") or "mend" in who.spells


def _scrying(who: Sheet) -> Test:
    return magic(who, difficulty(GREAT))


def _tending(who: Sheet) -> Test:
    spell = [Modifier("mend", who.mana + D)] if "mend" in who.spells else []
    return trial(who, "first_aid", difficulty(FAIR), *spell)


def _tend(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if episode.table.roll("tend", _tending(who)).passed:
        for member in _present(episode):
            harm.carry(member, member.wounds - 1)
        episode.table.narrate("d6.tended", name=who.name)


def _tempt(episode: EpisodeAccess[Sheet], who: Sheet, deed: Message) -> bool:
    if not karma.goes_through_with_it(episode.table, who, deed):
        return False
    told = karma.taint(episode.table, who)
    episode.table.note(NoteKind.GLOOM, told)
    episode.table.record(told)
    return True


def _wake(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    who.moody = bool(who.bad_karma) and not who.away and episode.table.lot("mood", 6) < who.bad_karma
    who.motive = ""
    harm.carry(who, who.wounds - 1)
    if who.moody:
        episode.table.narrate("d6.moody", name=who.name)
        if seer := next((each for each in _present(episode) if each is not who and _is_sensitive(each)), None):
            episode.table.narrate("d6.aura", name=who.name, seer=seer.name)
