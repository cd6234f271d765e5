"""Between episodes: what mends and what comes due, the table's award and the spotlight, and spending points."""

from rules.characters import Character
from rules.growth import Offer
from rules.rolls import Option
from runner.engine import events, seating
from runner.engine.context import Master
from runner.engine.events import Prompt
from runner.engine.state import Interlude
from runner.text import narration

LOTS = Option("Draw lots", None, "lots")
BALLOT = Option("Hold a secret ballot", None, "ballot")


def play(gm: Master, frame: Interlude) -> None:
    state, growth = gm.state, gm.rules.growth
    match frame.step:
        case "close":
            if gm.once("interlude"):
                gm.events.append(events.Time("Between episodes"))
            growth.close(gm, state.cast, state.series.played[-1].outcome)
            frame.step = "award"
        case "award":
            if winner := _winner(gm, growth.nominees(state.cast)):
                growth.award(gm, winner)
                frame.winner = winner.name
            frame.step = "spotlight"
        case "spotlight":
            _spotlight(gm, frame.winner)
            frame.step = "spend"
        case _:
            if member := next((member for member in state.cast if member.name not in frame.done), None):
                return _spend(gm, frame, member)
            growth.carry_over(gm, state.cast)
            gm.pop()
    return None


def _members(members: list[Character]) -> list[Option]:
    return [Option(member.name, None, f"member:{member.name}", who=member.name) for member in members]


def _winner(gm: Master, nominees: list[Character]) -> Character | None:
    if not nominees:
        return None
    options, question = _members(nominees), "Who carried that episode?"
    ways = [BALLOT, LOTS, *options] if len(gm.state.seats) > 1 else [*options, LOTS]
    gm.tip("award")
    pick = gm.ask("award", lambda: Prompt("award", gm.seat(), gm.slayer.name, ways, question))
    if pick == BALLOT.id:
        pick = seating.vote(gm, "ballot", Prompt("award", "", gm.slayer.name, options, question), secret=True)
    elif pick == LOTS.id:
        pick = options[gm.state.dice.below(len(options))].id
    return gm.members[pick.removeprefix("member:")]


def _spotlight(gm: Master, winner: str) -> None:
    series = gm.state.series
    others = [member for member in gm.rules.growth.nominees(gm.state.cast) if member.name != winner]
    if not (winner and others):
        series.spotlight = ""
        return
    others.sort(key=lambda member: member.name == series.spotlight)  # the computer takes the first
    gm.tip("spotlight")
    pick = gm.choose("spotlight", "award", winner, f"Whom does {winner} put in the next spotlight?", _members(others))
    series.spotlight = pick.removeprefix("member:")
    gm.note("points", f"{series.spotlight} has the spotlight next.")


def _spend(gm: Master, frame: Interlude, member: Character) -> None:
    def offers(skills: list[str]) -> dict[str, Offer]:
        found = gm.rules.growth.offers(member, gm.state.cast, skills)
        return {offer.id: offer for offer in found if f"{member.name} {offer.id}" not in frame.refused}

    def ask(name: str, question: str, options: list[Option], typed: bool = False) -> str:
        return gm.ask(name, lambda: Prompt("grow", gm.seat(member), member.name, options, question, typed))

    offered = offers(narration.lines("growth.skills"))
    groups = [Option(group, None, group) for group in dict.fromkeys(offer.group for offer in offered.values())]
    if member.computer or not offered:
        frame.done.append(member.name)
        if offer := next((offer for offer in offered.values() if not offer.consent), None):
            _buy(gm, member, offer)
        return None
    marks = ", ".join(mark.text for mark in gm.rules.marks(member) if mark.tone == "good")
    group = ask("group", f"{member.name} has {marks or 'points'}. Spend?", [*groups, Option("Save them", None, "save")])
    if group == "save":
        return frame.done.append(member.name)
    offered = {id: offer for id, offer in offered.items() if offer.group == group}
    typed = any(offer.names_skill for offer in offered.values())
    pick = ask("offer", f"{group}{', or type one' * typed}:", _priced(offered), typed)
    if pick not in (*offered, "back"):
        offered = {id: offer for id, offer in offers([pick]).items() if offer.names_skill}
        if not offered:
            return gm.note("notice", f"{member.name} cannot learn “{pick}”: it is known already, or is not a skill.")
        pick = ask("named", f"{group}:", _priced(offered))
    if offer := offered.get(pick):
        if all(_consents(gm, gm.members[holder], member, offer) for holder in offer.consent):
            return _buy(gm, member, offer)
        frame.refused.append(f"{member.name} {offer.id}")
        gm.note("notice", f"{narration.listed(offer.consent)} would rather not share.")
    return None


def _priced(offered: dict[str, Offer]) -> list[Option]:
    return [
        *(Option(each.label, None, id, detail=each.cost) for id, each in offered.items()),
        Option("Back", None, "back"),
    ]


def _consents(gm: Master, holder: Character, member: Character, offer: Offer) -> bool:
    options = [Option("Share it", None, "yes"), Option(f"It stays {holder.name}'s thing", None, "no")]
    question = f"{member.name} wants to learn {offer.label}. Will {holder.name} share?"
    return (
        holder.seat == member.seat
        or gm.choose(f"share {holder.name}", "agree", holder.name, question, options) == "yes"
    )


def _buy(gm: Master, member: Character, offer: Offer) -> None:
    gm.rules.growth.buy(member, offer)
    gm.note("points", f"{member.name} spends {offer.cost}: {offer.label}.")
