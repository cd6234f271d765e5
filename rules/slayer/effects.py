"""The Deals in play between fights: how one shows, and which of them answers each moment."""

from rules.effects import Effects, EpisodeAccess, Moment, SpecialJob
from rules.message import Message
from rules.slayer import deal_humans, deal_undead, deal_werewolf
from rules.slayer.creation import MAX_SKILLS, with_firearms
from rules.slayer.deals import DEALS, RANDOM
from rules.slayer.sheet import Sheet
from rules.table import NoteKind

EFFECTS = deal_werewolf.EFFECTS | deal_undead.EFFECTS | deal_humans.EFFECTS
SLIP = 3  # a secret slips out on one morning in this many


class SlayerEffects(Effects[Sheet]):
    stats = {"points": lambda who: who.points}

    def apply(self, episode: EpisodeAccess[Sheet], who: Sheet, moment: Moment) -> None:
        if moment is Moment.START:
            _start(episode, who)
        elif moment is Moment.DAWN:
            who.rattled, who.injuries = "", who.hunger
        elif moment is Moment.FOUGHT and (who.beast or who.away):
            who.bitten = False
        if moment is Moment.BITE or (moment is Moment.FOUGHT and who.bitten):
            _infect(episode, who)
        elif who.secret:
            if not who.away and _shows(episode, who, moment):
                _show(episode, who)
        elif (deal := EFFECTS.get(who.deal)) and moment in deal.moments and (not who.away or who.soulless):
            deal.moments[moment](episode, who)

    def jobs(self, episode: EpisodeAccess[Sheet], who: Sheet) -> list[SpecialJob]:
        return deal.offer_jobs(episode, who) if (deal := EFFECTS.get(who.shown)) and deal.offer_jobs else []

    def do_job(self, episode: EpisodeAccess[Sheet], who: Sheet, job: str) -> None:
        if (deal := EFFECTS.get(who.shown)) and job in deal.jobs and (not who.away or who.soulless):
            deal.jobs[job](episode, who)


def _start(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    who.rattled, who.injuries = "", who.hunger
    who.has_looked = who.on_call = who.suspended = who.beast = False
    who.soulless &= who.deal == "cursed_vampire"
    if who.deal != RANDOM:
        return
    taken = [member.deal for member in episode.cast]
    no_room = len(with_firearms(who.skills)) > MAX_SKILLS
    left = [deal for deal in DEALS if deal not in taken and not (no_room and deal == "initiative_operative")]
    who.deal, who.fated = left[episode.table.lot("deal", len(left))], True
    if not who.secret:
        _announce(episode, who)


def _shows(episode: EpisodeAccess[Sheet], who: Sheet, moment: Moment) -> bool:
    if moment is Moment.DUSK:
        return who.deal == "werewolf" and episode.full_moon
    if moment in (Moment.DAYLIGHT, Moment.JOY):
        return who.deal == "cursed_vampire" or (who.deal, moment) == ("muzzled_vampire", Moment.DAYLIGHT)
    return moment in (Moment.SHOWDOWN, Moment.END) or (moment is Moment.DAWN and episode.table.lot("slip", SLIP) == 0)


def _show(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    who.secret = False
    episode.table.narrate(f"deals.shows.{who.deal if who.deal in DEALS else 'own'}", name=who.name)
    episode.table.record(Message("slayer.deed.secret", name=who.name))
    _announce(episode, who)
    if who.deal == "initiative_operative":
        episode.give("pistol")


def _announce(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    if who.deal == "initiative_operative":
        who.skills = with_firearms(who.skills)[:MAX_SKILLS]
    if deal := who.terms:
        said = Message("slayer.secret.shown", name=who.name, deal=deal.name, use=deal.use, hassle=deal.hassle)
        episode.table.note(NoteKind.NOTICE, said)


def _infect(episode: EpisodeAccess[Sheet], who: Sheet) -> None:
    """Nobody has two Deals, and the Slayer and her Watcher have none."""
    who.bitten = False
    if who.role == "scooby" and not who.deal:
        who.deal = "werewolf"
        episode.table.narrate("deals.werewolf.infected", name=who.name)
        episode.table.record(Message("slayer.deed.bitten", name=who.name))
        _announce(episode, who)
    elif who.secret:  # why else would it not take?
        _show(episode, who)
    else:
        episode.table.narrate("deals.werewolf.immune", name=who.name)
