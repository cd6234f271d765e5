"""Between fights: first aid, rest, the hospital, hidden gifts, and what an author can call for."""

from collections.abc import Callable
from functools import partial

from rules import ladder
from rules.characters import lead
from rules.effects import Effects, EpisodeAccess, Moment, SpecialInstruction, SpecialJob
from rules.fudge import base
from rules.message import Message
from rules.operative import checks, harm
from rules.operative.harm import DEGREES, FATAL, PLACES, Wound
from rules.operative.sheet import Sheet
from rules.operative.traits import ATTRIBUTES, QUIRKS
from rules.table import NoteKind

NIGHTMARES = 3  # they come on one night in this many


def _attribute(name: str, who: Sheet) -> int:
    return who.attributes[name]


STATS: dict[str, Callable[[Sheet], int]] = {
    "penalty": Sheet.penalty,
    "wounds": lambda who: len(who.wounds),
    "favours": lambda who: who.favours,
    "armour": lambda who: who.armour,
    **{name: partial(_attribute, name) for name in ATTRIBUTES},
}


class OperativeEffects(Effects[Sheet]):
    instructions = {
        "wound": SpecialInstruction(DEGREES[1:]),
        "heal": SpecialInstruction(),
        "discharge": SpecialInstruction(),
        "favour": SpecialInstruction(),
        "issue": SpecialInstruction(),
        "roll": SpecialInstruction(tuple(ATTRIBUTES), test=True),
        "hunch": SpecialInstruction(test=True),
    }
    stats = STATS

    def run_instruction(self, episode: EpisodeAccess[Sheet], who: Sheet, verb: str, word: str) -> bool:
        table = episode.table
        match verb:
            case "roll" | "hunch":
                test = checks.trial(who, word or "perception", ladder.GOOD if word else ladder.GREAT)
                return table.attempt(verb, checks.able(who, test)).passed
            case "wound":
                wound = Wound(DEGREES.index(word), harm.place(table.lot("place", len(PLACES))))
                if wound.degree == FATAL and who.worst < FATAL:
                    _admit(episode, who)
                who.wounds += (wound,)
                table.note(NoteKind.FIGHT, Message("operative.effect.wounded", name=who.name, wound=str(wound)))
            case "heal":
                _rest(episode, who)
            case "discharge" if who.away != "dead":
                who.away, who.wounds = "" if who.worst == FATAL else who.away, ()
            case "favour":
                asset = lead(episode.cast)
                asset.favours += 1
                table.note(NoteKind.POINTS, Message("operative.effect.favour", name=asset.name, count=asset.favours))
            case "issue":
                episode.give("pistol")
        return True

    def jobs(self, episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
        if who.helpless and (episode.night or who.worst == FATAL):
            return [SpecialJob("lie", Message("operative.job.lie"), pressing=True, other_jobs=())]
        if episode.night or not who.wounds:
            return []
        urgent = who.penalty() > 1 or who.role == "slayer"
        return [
            SpecialJob("heal", Message("operative.job.heal"), pressing=urgent, other_jobs=() if who.helpless else None)
        ]

    def do_job(self, episode: EpisodeAccess[Sheet], who: Sheet, job: str) -> None:
        if job == "heal" and not who.away:
            _rest(episode, who)

    def apply(self, episode: EpisodeAccess[Sheet], who: Sheet, moment: Moment) -> None:
        if moment is Moment.START:
            _start(episode, who)
        elif moment is Moment.NEW_SEASON:
            who.wounds = ()
        elif who.away:
            return
        elif moment is Moment.FOUGHT:
            _triage(episode, who)
        elif moment is Moment.BITE:
            self.run_instruction(episode, who, "wound", "light")
        elif moment is Moment.DAWN and "nightmares" in who.quirks and not episode.table.lot("nightmares", NIGHTMARES):
            episode.table.narrate("operative.nightmares", name=who.name)
            who.sleepless += 1


def _start(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    for name in who.quirks:
        if (truths := QUIRKS[name].truths) and name not in who.truths:
            who.truths = who.truths | {name: truths[episode.table.lot(name, len(truths))]}
    if who.worst == FATAL:
        episode.table.narrate("operative.still_in_hospital", name=who.name)
        episode.send_away(who)
    elif who.role == "slayer" and episode.has_monster:
        episode.give("pistol")


def _mend(episode: EpisodeAccess[Sheet], who: Sheet, wound: Wound) -> None:
    who.wounds = harm.mended(who.wounds, wound)
    id = "operative.effect.eased" if wound.degree > 1 else "operative.effect.healed"
    said = Message(id, name=who.name, was=DEGREES[wound.degree], now=DEGREES[wound.degree - 1], place=wound.place)
    episode.table.note(NoteKind.CHEER, said)


def _rest(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    slow = who.wounds and "slow_healer" in who.quirks
    if slow and not _endures(episode, who):
        episode.table.note(NoteKind.NOTICE, Message("operative.effect.no_better", name=who.name))
        return
    for _ in range(1 + ("fast_healer" in who.quirks)):
        if 0 < who.worst < FATAL:
            _mend(episode, who, max(who.wounds))


def _endures(episode: EpisodeAccess[Sheet], who: Sheet) -> bool:
    test = checks.trial(who, "constitution", ladder.GOOD)
    test.modifiers = tuple(modifier for modifier in test.modifiers if modifier.why != checks.WOUNDS)
    return episode.table.roll("endure", test).passed


def _admit(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    whole = _endures(episode, who)
    episode.table.narrate("operative.hospital", name=who.name)
    if not whole:
        who.attributes = who.attributes | {"constitution": max(who.attributes["constitution"] - 1, ladder.TERRIBLE)}
        episode.table.note(NoteKind.FIGHT, Message("operative.effect.weakened", name=who.name))
    episode.table.record(Message("operative.deed.hospital", name=who.name))
    episode.send_away(who)


def _triage(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    """The best medic on their feet has one try at the worst new wound."""
    if not (fresh := [wound for wound in who.wounds if wound.fresh]):
        return
    worst = max(fresh)
    medics = [
        checks.trial(each, "first_aid", worst.degree) for each in episode.cast if not (each.away or each.helpless)
    ]
    if worst.degree == FATAL:
        _admit(episode, who)
    elif medics and episode.table.roll("first aid", max(medics, key=base)).passed:
        _mend(episode, who, worst)
    who.wounds = tuple(Wound(wound.degree, wound.place) for wound in who.wounds)
    episode.table.tip("healing")
