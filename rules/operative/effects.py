"""Between fights: first aid, rest, the hospital, hidden gifts, and what an author can call for."""

from typing import ClassVar

from rules import ladder
from rules.characters import lead
from rules.effects import Cue, Job, Stage
from rules.fudge import base
from rules.operative import checks, harm
from rules.operative.display import counted
from rules.operative.harm import DEGREES, FATAL, PLACES, Wound
from rules.operative.sheet import Sheet
from rules.operative.traits import ATTRIBUTES, QUIRKS
from rules.table import NoteKind

NIGHTMARES = 3  # they come on one night in this many


class Fieldwork:
    cues: ClassVar = {
        "wound": Cue("Gives a wound of this degree.", DEGREES[1:]),
        "heal": Cue("Does what a day's rest does."),
        "discharge": Cue("Heals every wound, and brings them back from hospital."),
        "favour": Cue("Gives the Asset a Favour."),
        "issue": Cue("Gives the gang a pistol."),
        "roll": Cue("Tests an attribute against Good.", tuple(ATTRIBUTES), test=True),
        "hunch": Cue("Tests Perception against Great, which a hidden gift may help.", test=True),
    }
    stats = ("penalty", "wounds", "favours", "armour", *ATTRIBUTES)

    def stat(self, who: Sheet, name: str) -> int:
        own = {"penalty": who.penalty(), "wounds": len(who.wounds), "favours": who.favours, "armour": who.armour}
        return (own | who.attributes)[name]

    def cue(self, stage: Stage[Sheet], who: Sheet, verb: str, word: str) -> bool:
        table = stage.table
        match verb:
            case "roll" | "hunch":
                test = checks.trial(who, word or "perception", ladder.GOOD if word else ladder.GREAT)
                return table.attempt(verb, checks.able(who, test)).passed
            case "wound":
                wound = Wound(DEGREES.index(word), harm.place(table.lot("place", len(PLACES))))
                if wound.degree == FATAL and who.worst < FATAL:
                    _admit(stage, who)
                who.wounds += (wound,)
                table.note(NoteKind.FIGHT, f"{who.name} is hurt: {wound}.")
            case "heal":
                _rest(stage, who)
            case "discharge" if who.away != "dead":
                who.away, who.wounds = "" if who.worst == FATAL else who.away, ()
            case "favour":
                asset = lead(stage.cast)
                asset.favours += 1
                table.note(NoteKind.POINTS, f"{asset.name} now has {counted(asset.favours, 'Favour')}.")
            case "issue":
                stage.give("pistol")
        return True

    def jobs(self, stage: Stage[Sheet], who: Sheet) -> list[Job]:
        if who.helpless and (stage.night or who.worst == FATAL):
            return [Job("lie", "Lie very still", pressing=True, besides=())]
        if stage.night or not who.wounds:
            return []
        urgent = who.penalty() > 1 or who.role == "slayer"
        return [Job("heal", "Rest, and heal a wound", pressing=urgent, besides=() if who.helpless else None)]

    def moment(self, stage: Stage[Sheet], who: Sheet, name: str) -> None:
        if name == "start":
            _start(stage, who)
        elif name == "new season":
            who.wounds = ()
        elif who.away:
            return
        elif name == "heal":
            _rest(stage, who)
        elif name == "fought":
            _triage(stage, who)
        elif name == "bite":
            self.cue(stage, who, "wound", "light")
        elif name == "dawn" and "nightmares" in who.quirks and not stage.table.lot("nightmares", NIGHTMARES):
            stage.table.narrate("operative.nightmares", name=who.name)
            who.sleepless += 1


def _start(stage: Stage[Sheet], who: Sheet) -> None:
    for name in who.quirks:
        if (truths := QUIRKS[name].truths) and name not in who.truths:
            who.truths = who.truths | {name: truths[stage.table.lot(name, len(truths))]}
    if who.worst == FATAL:
        stage.table.narrate("operative.still_in_hospital", name=who.name)
        stage.send_away(who)
    elif who.role == "slayer" and stage.hunting:
        stage.give("pistol")


def _mend(stage: Stage[Sheet], who: Sheet, wound: Wound) -> None:
    who.wounds = harm.mended(who.wounds, wound)
    now = f"is now {DEGREES[wound.degree - 1]}" if wound.degree > 1 else "has healed"
    stage.table.note(NoteKind.CHEER, f"The {DEGREES[wound.degree]} wound to {who.name}'s {wound.place} {now}.")


def _rest(stage: Stage[Sheet], who: Sheet) -> None:
    slow = who.wounds and "slow_healer" in who.quirks
    if slow and not _endures(stage, who):
        stage.table.note(NoteKind.NOTICE, f"{who.name} rests, and is no better.")
        return
    for _ in range(1 + ("fast_healer" in who.quirks)):
        if 0 < who.worst < FATAL:
            _mend(stage, who, max(who.wounds))


def _endures(stage: Stage[Sheet], who: Sheet) -> bool:
    test = checks.trial(who, "constitution", ladder.GOOD)
    test.modifiers = tuple(modifier for modifier in test.modifiers if modifier.why != "wounds")
    return stage.table.roll("endure", test).passed


def _admit(stage: Stage[Sheet], who: Sheet) -> None:
    whole = _endures(stage, who)
    stage.table.narrate("operative.hospital", name=who.name)
    if not whole:
        who.attributes = who.attributes | {"constitution": max(who.attributes["constitution"] - 1, ladder.TERRIBLE)}
        stage.table.note(NoteKind.FIGHT, f"{who.name} will never be quite the same: Constitution drops a level.")
    stage.table.record(f"{who.name} went to hospital for the rest of the season.")
    stage.send_away(who)


def _triage(stage: Stage[Sheet], who: Sheet) -> None:
    """The best medic on their feet has one try at the worst new wound."""
    if not (fresh := [wound for wound in who.wounds if wound.fresh]):
        return
    worst = max(fresh)
    medics = [checks.trial(each, "first_aid", worst.degree) for each in stage.cast if not (each.away or each.helpless)]
    if worst.degree == FATAL:
        _admit(stage, who)
    elif medics and stage.table.roll("first aid", max(medics, key=base)).passed:
        _mend(stage, who, worst)
    who.wounds = tuple(Wound(wound.degree, wound.place) for wound in who.wounds)
    stage.table.tip("healing")
