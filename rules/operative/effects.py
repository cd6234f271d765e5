"""Outside fights: first aid, rest, the hospital, hidden gifts, and the `operative` instructions."""

from rules import ladder
from rules.characters import lead
from rules.effects import Effects, SpecialInstruction, SpecialJob
from rules.fudge import base
from rules.ladder import GOOD, GREAT
from rules.message import Message
from rules.operative import checks, harm
from rules.operative.harm import DEGREES, FATAL, PLACES, Wound
from rules.operative.sheet import Sheet
from rules.operative.traits import ATTRIBUTES, QUIRKS
from rules.table import NoteKind

NIGHTMARES = 3  # they come on one night in this many
INSTRUCTIONS = {
    "wound": SpecialInstruction(DEGREES[1:]),
    **dict.fromkeys(("heal", "discharge", "favour", "issue"), SpecialInstruction()),
    "roll": SpecialInstruction(ATTRIBUTES, test=True),
    "hunch": SpecialInstruction(test=True),
}


class OperativeEffects(Effects[Sheet]):
    instructions = INSTRUCTIONS
    stats = ("penalty", "wounds", "favours", "armour", *ATTRIBUTES)

    @staticmethod
    def stat(who: Sheet, name: str) -> int:
        own = {"penalty": who.penalty(), "wounds": len(who.wounds), "favours": who.favours, "armour": who.armour}
        return (own | who.attributes)[name]

    def on_new_season(self) -> None:
        self.who.wounds = ()

    def on_start(self) -> None:
        who = self.who
        for name in who.quirks:
            if (truths := QUIRKS[name].truths) and name not in who.truths:
                who.truths = who.truths | {name: truths[self.table.lot(name, len(truths))]}
        if who.worst == FATAL:
            self.narrate("operative.still_in_hospital")
            self.episode.send_away(who)
        elif who.role == "slayer" and self.episode.has_monster:
            self.episode.give("pistol")

    def on_dawn(self) -> None:
        if not self.who.away and "nightmares" in self.who.quirks and not self.table.lot("nightmares", NIGHTMARES):
            self.narrate("operative.nightmares")
            self.who.sleepless += 1

    def on_fought(self) -> None:
        """The best medic who can stand has one try at the worst new wound."""
        who = self.who
        if who.away or not (worst := max((wound for wound in who.wounds if wound.fresh), default=None)):
            return
        medics = [checks.trial(each, "first_aid", worst.degree) for each in self.present() if not each.helpless]
        if worst.degree == FATAL:
            self._go_to_hospital()
        elif medics and self.table.roll("first aid", max(medics, key=base)).passed:
            self._mend(worst)
        who.wounds = tuple(Wound(wound.degree, wound.place) for wound in who.wounds)
        self.table.tip("healing")

    def on_bite(self) -> None:
        if not self.who.away:
            self.run_instruction("wound", "light")

    def jobs(self) -> list[SpecialJob]:
        who = self.who
        if who.helpless and (self.episode.night or who.worst == FATAL):
            return [SpecialJob("lie", Message("operative.job.lie"), pressing=True, restful=True, other_jobs=())]
        if self.episode.night or not who.wounds:
            return []
        urgent, others = who.penalty() > 1 or who.role == "slayer", () if who.helpless else None
        return [SpecialJob("heal", Message("operative.job.heal"), pressing=urgent, restful=True, other_jobs=others)]

    def do_lie(self) -> None:
        pass

    def do_heal(self) -> None:
        who = self.who
        if who.wounds and "slow_healer" in who.quirks and not self._endures():
            self.table.note(NoteKind.NOTICE, Message("operative.effect.no_better", name=who.name))
            return
        for _ in range(2 if "fast_healer" in who.quirks else 1):
            if 0 < who.worst < FATAL:
                self._mend(max(who.wounds))

    def run_instruction(self, verb: str, word: str) -> bool:
        table, who = self.table, self.who
        match verb:
            case "roll" | "hunch":
                test = checks.trial(who, word or "perception", GOOD if word else GREAT)
                return table.attempt(verb, checks.able(who, test)).passed
            case "wound":
                wound = Wound(DEGREES.index(word), harm.place(table.lot("place", len(PLACES))))
                if wound.degree == FATAL and who.worst < FATAL:
                    self._go_to_hospital()
                who.wounds += (wound,)
                table.note(NoteKind.FIGHT, Message("operative.effect.wounded", name=who.name, wound=wound.name))
            case "heal":
                self.do_heal()
            case "discharge" if who.away != "dead":
                who.away, who.wounds = "" if who.worst == FATAL else who.away, ()
            case "favour":
                asset = lead(self.episode.cast)
                asset.favours += 1
                table.note(NoteKind.POINTS, Message("operative.effect.favour", name=asset.name, count=asset.favours))
            case "issue":
                self.episode.give("pistol")
        return True

    def _mend(self, wound: Wound) -> None:
        self.who.wounds = harm.mended(self.who.wounds, wound)
        id = "operative.effect.eased" if wound.degree > 1 else "operative.effect.healed"
        was, now = DEGREES[wound.degree], DEGREES[wound.degree - 1]
        self.table.note(NoteKind.CHEER, Message(id, name=self.who.name, was=was, now=now, place=wound.place))

    def _endures(self) -> bool:
        """Rolls Constitution, with no penalty for wounds."""
        test = checks.trial(self.who, "constitution", GOOD)
        test.modifiers = tuple(modifier for modifier in test.modifiers if modifier.why != checks.WOUNDS)
        return self.table.roll("endure", test).passed

    def _go_to_hospital(self) -> None:
        who, whole = self.who, self._endures()
        self.narrate("operative.hospital")
        if not whole:
            who.attributes = who.attributes | {"constitution": max(who.attributes["constitution"] - 1, ladder.TERRIBLE)}
            self.table.note(NoteKind.FIGHT, Message("operative.effect.weakened", name=who.name))
        self.table.record(Message("operative.deed.hospital", name=who.name))
        self.episode.send_away(who)
