"""The Deals in play between fights: how one shows, and which of them answers each moment."""

from typing import ClassVar

from rules.effects import Cue, Job, Stage
from rules.slayer import gifts, undead, wolves
from rules.slayer.creation import MAX_SKILLS, with_firearms
from rules.slayer.deals import DEALS, RANDOM
from rules.slayer.sheet import Sheet
from rules.table import NoteKind

MOMENTS = wolves.MOMENTS | undead.MOMENTS | gifts.MOMENTS
JOBS = wolves.JOBS | undead.JOBS | gifts.JOBS
SLIP = 3  # a secret slips out on one morning in this many


class Deals:
    cues: ClassVar[dict[str, Cue]] = {}  # the language was made for these rules, and has all of theirs built in
    stats = ("points",)

    def cue(self, stage: Stage[Sheet], who: Sheet, verb: str, word: str) -> bool:
        raise KeyError(verb)

    def stat(self, who: Sheet, name: str) -> int:
        return who.points

    def moment(self, stage: Stage[Sheet], who: Sheet, name: str) -> None:
        if name == "start":
            _start(stage, who)
        elif name == "dawn":
            who.rattled, who.injuries = "", who.hunger
        elif name == "fought" and (who.beast or who.away):
            who.bitten = False
        if name == "bite" or (name == "fought" and who.bitten):
            _infect(stage, who)
        elif who.secret:
            if not who.away and _shows(stage, who, name):
                _show(stage, who)
        elif (play := MOMENTS.get(who.deal, {}).get(name)) and (not who.away or who.soulless):
            play(stage, who)

    def jobs(self, stage: Stage[Sheet], who: Sheet) -> list[Job]:
        return JOBS[who.shown](stage, who) if who.shown in JOBS else []


def _start(stage: Stage[Sheet], who: Sheet) -> None:
    who.rattled, who.injuries = "", who.hunger
    who.has_looked = who.on_call = who.suspended = who.beast = False
    who.soulless &= who.deal == "cursed_vampire"
    if who.deal != RANDOM:
        return
    taken = [member.deal for member in stage.cast]
    no_room = len(with_firearms(who.skills)) > MAX_SKILLS
    left = [deal for deal in DEALS if deal not in taken and not (no_room and deal == "initiative_operative")]
    who.deal, who.fated = left[stage.table.lot("deal", len(left))], True
    if not who.secret:
        _announce(stage, who)


def _shows(stage: Stage[Sheet], who: Sheet, moment: str) -> bool:
    if moment == "dusk":
        return who.deal == "werewolf" and stage.full_moon
    if moment in ("daylight", "joy"):
        return who.deal == "cursed_vampire" or (who.deal, moment) == ("muzzled_vampire", "daylight")
    return moment in ("showdown", "end") or (moment == "dawn" and stage.table.lot("slip", SLIP) == 0)


def _show(stage: Stage[Sheet], who: Sheet) -> None:
    who.secret = False
    stage.table.narrate(f"deals.shows.{who.deal if who.deal in DEALS else 'own'}", name=who.name)
    stage.table.record(f"{who.name}'s secret came out.")
    _announce(stage, who)
    if who.deal == "initiative_operative":
        stage.give("pistol")


def _announce(stage: Stage[Sheet], who: Sheet) -> None:
    if who.deal == "initiative_operative":
        who.skills = with_firearms(who.skills)[:MAX_SKILLS]
    if deal := who.terms:
        stage.table.note(NoteKind.NOTICE, f"{who.name}'s Deal: {deal.name}. {deal.use} {deal.hassle}")


def _infect(stage: Stage[Sheet], who: Sheet) -> None:
    """Nobody has two Deals, and the Slayer and her Watcher have none."""
    who.bitten = False
    if who.role == "scooby" and not who.deal:
        who.deal = "werewolf"
        stage.table.narrate("deals.werewolf.infected", name=who.name)
        stage.table.record(f"{who.name} was bitten by a werewolf.")
        _announce(stage, who)
    elif who.secret:  # why else would it not take?
        _show(stage, who)
    else:
        stage.table.narrate("deals.werewolf.immune", name=who.name)
