"""Between fights: healing, tainted moods, penance and scrying; and the cues that an episode can give."""

from typing import ClassVar

from rules.d6 import harm, karma, traits
from rules.d6.checks import magic, trial
from rules.d6.dice import D, difficulty
from rules.d6.growth import earn
from rules.d6.sheet import Sheet
from rules.effects import Cue, Job, Stage, roll_or_attempt
from rules.ladder import FAIR, GOOD, GREAT
from rules.rolls import Modifier, Test
from rules.table import NoteKind

CUES = {
    "mark": Cue("Says what their next action is, should Karma go on it.", (*karma.PROSPECTS, "nothing")),
    "tempt": Cue("Warns of an evil act. It passes, with Bad Karma, if they go through with it.", test=True),
    "heroism": Cue("They were heroic at a dramatic moment. With no Karma, they earn a point."),
    "penance": Cue("A good act, which makes this episode count against Bad Karma."),
    "award": Cue("A Character Point, within the ten that an episode may give."),
    "wound": Cue("One level of wound, up to severely wounded."),
    "heal": Cue("Every wound mends."),
    "cast": Cue("Casts a spell that they know, against Good.", tuple(traits.SPELLS), test=True),
    "aura": Cue("Passes if they can see auras, and someone else present has Bad Karma.", test=True),
}
COUNTS = ("karma", "bad_karma", "points", "wounds", "strain", "turned")


class Fate:
    cues: ClassVar = CUES
    stats = (*COUNTS, "mana", *traits.ATTRIBUTES)

    def stat(self, who: Sheet, name: str) -> int:
        if name in COUNTS:
            return int(getattr(who, name))
        return (who.mana if name == "mana" else who.attributes[name]) // D

    def cue(self, stage: Stage[Sheet], who: Sheet, verb: str, word: str) -> bool:
        table = stage.table
        match verb:
            case "mark":
                who.motive = word if word in karma.PROSPECTS else ""
            case "tempt":
                return _tempt(stage, who, "That")
            case "heroism":
                who.dramatic |= not who.karma
                who.atoned = True
            case "penance":
                who.atoned = True
            case "award":
                earn(table, who, 1)
            case "wound":
                harm.carry(who, who.wounds + 1)
                table.note(NoteKind.FIGHT, f"{who.name} is {traits.WOUNDS[who.wounds]}.")
            case "heal":
                who.wounds = 0
            case "cast" if word == "compel":
                return word in who.spells and _tempt(stage, who, "Bending a mind")
            case "cast":
                return word in who.spells and table.attempt("cast", magic(who, difficulty(GOOD))).passed
            case "aura":
                return _is_sensitive(who) and any(each.bad_karma for each in _present(stage) if each is not who)
        return True

    def jobs(self, stage: Stage[Sheet], who: Sheet) -> list[Job]:
        found = []
        if "scry" in who.spells and stage.puzzled and not who.scried:
            found.append(Job("scry", "Scry for the monster", _scrying(who)))
        if not stage.night and _is_healer(who) and any(each.wounds for each in _present(stage)):
            found.append(Job("tend", "Tend the wounded", _tending(who)))
        if not stage.night and who.bad_karma and not who.atoned:
            found.append(Job("penance", "Do penance at the animal shelter"))
        return found

    def moment(self, stage: Stage[Sheet], who: Sheet, name: str) -> None:
        table = stage.table
        match name:
            case "start":
                who.showdown = who.scried = who.moody = False
                who.motive = ""
            case "dawn":
                _wake(stage, who)
            case "dusk":
                who.motive = ""
            case "showdown":
                who.showdown = True
            case "fought" if _is_healer(who) and not who.away and any(each.wounds for each in _present(stage)):
                _tend(stage, who)
            case "tend":
                _tend(stage, who)
            case "bite":
                self.cue(stage, who, "wound", "")
            case "penance":
                who.atoned, who.moody = True, False
                table.narrate("d6.penance", name=who.name)
            case "scry":
                seen = roll_or_attempt(stage, "scry", _scrying(who), stage.puzzled).passed
                who.scried = True
                table.narrate("d6.scry.seen" if seen else "d6.scry.murky", name=who.name)
                if seen:
                    stage.learn()


def _present(stage: Stage[Sheet]) -> list[Sheet]:
    return [member for member in stage.cast if not member.away]


def _is_sensitive(who: Sheet) -> bool:
    return who.mana > 0 or who.has_knack("sight")


def _is_healer(who: Sheet) -> bool:
    return who.knows("first_aid") or "mend" in who.spells


def _scrying(who: Sheet) -> Test:
    return magic(who, difficulty(GREAT))


def _tending(who: Sheet) -> Test:
    spell = [Modifier("mend", who.mana + D)] if "mend" in who.spells else []
    return trial(who, "first_aid", difficulty(FAIR), *spell)


def _tend(stage: Stage[Sheet], who: Sheet) -> None:
    if stage.table.roll("tend", _tending(who)).passed:
        for member in _present(stage):
            harm.carry(member, member.wounds - 1)
        stage.table.narrate("d6.tended", name=who.name)


def _tempt(stage: Stage[Sheet], who: Sheet, deed: str) -> bool:
    if not karma.goes_through_with_it(stage.table, who, deed):
        return False
    told = karma.taint(stage.table, who)
    stage.table.note(NoteKind.GLOOM, told)
    stage.table.record(told)
    return True


def _wake(stage: Stage[Sheet], who: Sheet) -> None:
    who.moody = bool(who.bad_karma) and not who.away and stage.table.lot("mood", 6) < who.bad_karma
    who.motive = ""
    harm.carry(who, who.wounds - 1)
    if who.moody:
        stage.table.narrate("d6.moody", name=who.name)
        if seer := next((each for each in _present(stage) if each is not who and _is_sensitive(each)), None):
            stage.table.narrate("d6.aura", name=who.name, seer=seer.name)
