"""What an episode written for these rules can do, and ask."""

from collections.abc import Callable

from rules import ladder
from rules.characters import undoable
from rules.effects import EpisodeAccess, SpecialInstruction
from rules.garou import beast, harm, jobs, near_death, umbra
from rules.garou.gifts import RITES
from rules.garou.sheet import MAX_POOL, Sheet, effective_gnosis
from rules.garou.tribes import FORMS, SEASONS, shift_time
from rules.message import Message
from rules.table import NoteKind

WOUNDS = ("scratch", "hurt", "very_hurt", "incapacitated", "near_death", "critical")
STEPS = {"gain": 1, "lose": -1}
INSTRUCTIONS = {
    "shift": SpecialInstruction(tuple(FORMS)),
    "snap": SpecialInstruction(tuple(FORMS), test=True),
    "speak": SpecialInstruction(test=True),
    "sideways": SpecialInstruction(tuple(umbra.GAUNTLETS), test=True),
    "pack_sideways": SpecialInstruction(tuple(umbra.GAUNTLETS), test=True),
    "return": SpecialInstruction(),
    "provoke": SpecialInstruction(test=True),
    "delirium": SpecialInstruction(tuple(ladder.LEVELS), test=True),
    "rite": SpecialInstruction(tuple(RITES), test=True),
    "meditate": SpecialInstruction(tuple(jobs.NO_PEACE), test=True),
    "wound": SpecialInstruction(WOUNDS),
    "silver": SpecialInstruction(("take", "drop", "touch")),
    "rage": SpecialInstruction(tuple(STEPS)),
    "gnosis": SpecialInstruction(tuple(STEPS)),
    "renown": SpecialInstruction(tuple(STEPS)),
    "moon": SpecialInstruction(tuple(beast.PHASES)),
    "season": SpecialInstruction(SEASONS),
}
STATS: dict[str, Callable[[Sheet], int]] = {
    "rage": lambda who: who.rage,
    "gnosis": lambda who: effective_gnosis(who, [who]),
    "renown": lambda who: who.renown,
    "rank": lambda who: who.rank,
    "form": lambda who: list(FORMS).index(who.form),
    "umbra": lambda who: int(who.umbra),
    "silver": lambda who: who.silver,
    "wound": lambda who: who.worst,
}


def run(episode: EpisodeAccess[Sheet], who: Sheet, verb: str, word: str) -> bool:
    table, pack = episode.table, [member for member in episode.cast if not member.away]
    match verb:
        case "shift" | "snap":
            return _shift(episode, who, word, verb == "snap")
        case "speak":
            return table.attempt("speech", beast.speech(who)).passed
        case "sideways" | "pack_sideways":
            party = [who] if verb == "sideways" else pack
            if passed := umbra.step(episode, max(party, key=lambda each: effective_gnosis(each, pack)), word):
                for member in party:
                    member.umbra = True
            return passed
        case "provoke":
            if frenzied := beast.provoke(table, who):
                who.form = "crinos"
                table.narrate("garou.frenzy.berserk", on=who.name)
            return not frenzied
        case "delirium":
            forgets = who.form == "crinos" and beast.delirium(ladder.LEVELS[word], who) != "steady"
            who.breached |= not forgets and who.form != "homid"
            return forgets
        case "rite":
            return bool(who.grade(word)) and jobs.perform(episode, who, word)
        case "meditate":
            who.gain(gnosis=jobs.can_meditate(who, word))
            return jobs.can_meditate(who, word)
        case "wound":
            _wound(episode, who, WOUNDS.index(word) + harm.SCRATCH)
        case "silver" if word == "touch":
            if harm.fears_silver(who):
                _wound(episode, who, min(who.worst + 1, harm.CRITICAL))
        case "silver" if word == "take":
            who.handled += 1
        case "silver":
            who.tainted, who.handled = who.tainted + who.handled, 0
        case "rage":
            who.rage = min(max(who.rage + STEPS[word], 0), MAX_POOL)
        case "gnosis":
            who.gain(gnosis=STEPS[word])
        case "renown":
            who.renown = max(who.renown + STEPS[word], 0)
        case _:
            for member in episode.cast:
                member.umbra &= verb != "return"
                member.moon = beast.AGES[word] if verb == "moon" else member.moon
                member.season = word if verb == "season" else member.season
    return True


def _shift(episode: EpisodeAccess[Sheet], who: Sheet, form: str, at_once: bool) -> bool:
    if form == who.form:
        return True
    if (at_once and not who.rage) or not beast.can_change(episode.table, who):
        return False
    id, seconds = "garou.effect.snaps" if at_once else "garou.effect.shifts", shift_time(who.form, form)
    who.gain(rage=-1 if at_once else 0)
    who.form = who.aim = form
    episode.table.note(NoteKind.NOTICE, Message(id, name=who.name, form=form, seconds=seconds))
    return True


def _wound(episode: EpisodeAccess[Sheet], who: Sheet, level: int) -> None:
    with undoable([who]):
        wound = harm.mark(who, level, aggravated=True)
        if episode.table.once("wounded"):
            episode.table.note(NoteKind.FIGHT, Message("garou.effect.wounded", name=who.name, wound=harm.NAMES[wound]))
        if wound == harm.CRITICAL:
            near_death.cling(episode, who)
        harm.patch_up(who)
