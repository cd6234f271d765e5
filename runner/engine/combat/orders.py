"""The pause between rounds, in which the players look at the board and change whatever orders they like."""

from math import prod

from rules.characters import Character, Order
from rules.combat import orders, tactics
from rules.combat.fight import Fight, order_of
from rules.rolls import ADVISED, Option
from runner.engine.context import Master
from runner.engine.events import Prompt
from runner.engine.state import Battle

NO_ODDS = (None, "")


def play(gm: Master, frame: Battle, fight: Fight[Character]) -> None:
    standing = [member for member in fight.gang if not member.out]
    seat = gm.next_seat(standing, frame.ready) or gm.seat()
    mine = [member for member in standing if member.seat == seat]
    action, _, name = gm.ask("huddle", lambda: _board(gm, frame, fight, seat, mine)).partition(":")

    if action == "member":
        member = gm.members[name]
        offered = _orders_for(gm, fight, member)
        chosen = gm.ask("order", lambda: _order_prompt(gm, fight, member, offered))
        return tactics.command(gm.rules, fight, {member: offered[chosen][1]})
    if action == "pace":
        frame.pace = name
        if name != "out":
            return None
    elif action == "run":
        tactics.command(gm.rules, fight, _flight(gm, fight, mine))
    elif action == "special":
        member, _, order = special(gm, fight, mine)[0]
        tactics.command(gm.rules, fight, {member: order})
    frame.ready.append(seat)
    if gm.next_seat(standing, frame.ready) is None:
        frame.halted, frame.ready = False, []
    return None


def doing(gm: Master, fight: Fight[Character], fighter: Character, brief: bool = False) -> str:
    order = order_of(fighter)
    return ("With a point: " if order.action == "surge" else "") + orders.describe(fight, fighter, order, brief)


def _board(gm: Master, frame: Battle, fight: Fight[Character], seat: str, mine: list[Character]) -> Prompt:
    options = [Option("Fight on" if frame.fought else "Fight", None, "go")]
    for member in mine:
        odds, odds_of = tactics.odds(gm.rules, fight, member) if gm.state.board_odds else NO_ODDS
        label = f"{member.name}: {doing(gm, fight, member)}"
        options.append(Option(label, odds, f"member:{member.name}", odds_of, member.name))

    if flight := _flight(gm, fight, mine):
        options.append(_run_option(gm, frame, fight, flight))
    options.append(Option("Play it out", None, "pace:out"))
    for member, label, order in special(gm, fight, mine)[:1]:
        worth_it = gm.state.act == "kill" and not ((foe := fight.named(order.target).foe) and foe.minion)
        [(odds, odds_of)] = _odds_if(gm, fight, {member: order})
        options.append(Option(label, odds, "special", odds_of, member.name, tags=ADVISED * worth_it))
    if frame.pace == "rounds":
        options.append(Option("Let orders stand", None, "pace:orders"))
    else:
        options.append(Option("Round by round", None, "pace:rounds"))
    return Prompt("fight", seat, (mine or fight.enemies(fight.foes[0]))[0].name, options, "Orders?")


def _flight(gm: Master, fight: Fight[Character], mine: list[Character]) -> dict[Character, Order]:
    """An order to run, for each of a seat's members who can. A seat with none gives it to the whole gang."""
    members, run = mine or fight.enemies(fight.foes[0]), Order("run")
    return {member: run for member in members if gm.rules.combat.allows(fight, member, run)}


def _run_option(gm: Master, frame: Battle, fight: Fight[Character], flight: dict[Character, Order]) -> Option:
    hopeless = not frame.rounds and any(foe.foe and foe.foe.shielded and not foe.out for foe in fight.foes)
    unasked = any(order_of(member).action != "run" for member in flight)
    option = Option("Run for it", None, "run", tags=ADVISED if hopeless and unasked else ())
    standing = fight.enemies(fight.foes[0])
    runs = {member: order for member in standing if (order := order_of(member)).action == "run"} | flight
    chances = [chance for chance, _ in _odds_if(gm, fight, runs) if chance is not None]
    if len(chances) == len(runs):
        option.odds = prod(chances)  # no foe goes for two of them
        everyone = "all get away" if len(runs) == len(standing) else "all who run get away"
        option.odds_of = "to get away" if len(runs) == 1 else everyone
    return option


def _odds_if(gm: Master, fight: Fight[Character], given: dict[Character, Order]) -> list[tuple[float | None, str]]:
    return tactics.odds_if(gm.rules, fight, given) if gm.state.board_odds else [NO_ODDS] * len(given)


def special(gm: Master, fight: Fight[Character], mine: list[Character]) -> list[tuple[Character, str, Order]]:
    """The first member's orders that spend points, those against the most dangerous foe first."""
    for member in sorted(mine, key=lambda member: member is not gm.slayer):
        extras = gm.rules.combat.extra_orders(fight, member)
        if found := [(member, label, order) for label, order in extras if order.action == "surge"]:
            return sorted(found, key=lambda each: -tactics.might(gm.rules, fight.named(each[2].target)))
    return []


def _orders_for(gm: Master, fight: Fight[Character], member: Character) -> dict[str, tuple[str, Order]]:
    """By id. Of foes who are alike in every way, one stands for the rest."""
    distinct: dict[object, Character] = {}
    for foe in sorted(fight.enemies(member), key=lambda foe: foe.name != order_of(member).target):
        company = [other.name for other in fight.attackers(foe) if other is not member]
        distinct.setdefault((foe.foe and foe.foe.id, gm.rules.combat.wounds(foe), foe.weapon, *company), foe)
    floor = [other.dropped for other in fight.gang]
    arms = [weapon for weapon in orders.weapons(fight) if weapon not in floor]
    plain = [order for foe in distinct.values() for order in orders.attacks(fight, member, foe, arms)]
    plain = [order for order in plain + orders.defences(member) if gm.rules.combat.allows(fight, member, order)]
    labelled = [(doing(gm, fight, member), order_of(member))]
    labelled += [(orders.describe(fight, member, order), order) for order in plain]
    targets = ["", *(foe.name for foe in distinct.values())]
    labelled += [extra for extra in gm.rules.combat.extra_orders(fight, member) if extra[1].target in targets]
    return {_id(order): (label, order) for label, order in labelled}


def _id(order: Order) -> str:
    return f"{order.action}:{order.opening}:{order.weapon.id if order.weapon else ''}:{order.target}"


def _order_prompt(
    gm: Master, fight: Fight[Character], member: Character, offered: dict[str, tuple[str, Order]]
) -> Prompt:
    options = []
    for id, (label, order) in offered.items():
        [(odds, odds_of)] = _odds_if(gm, fight, {member: order})
        options.append(Option(label, odds, id, odds_of))
    return Prompt("order", member.seat, member.name, options, f"What does {member.name} do?")
