"""The pause between rounds, in which the players look at the board and change whatever orders they like."""

from math import prod

from rules.characters import Character, Order
from rules.combat import orders, tactics
from rules.combat.fight import Fight, order_of
from rules.message import Message, Words
from rules.table import ADVISED, Control, Option, PromptKind
from runner.engine.combat.state import Battle, Pace
from runner.engine.context import Context
from runner.engine.events import Prompt
from runner.engine.planner import member_id
from runner.script.acts import Phase

NO_ODDS = (None, "")
GO, RUN, SPECIAL = "go", "run", "special"  # the ids of options
PACE_IDS = {pace: f"pace:{pace}" for pace in Pace}


def play(ctx: Context, frame: Battle, fight: Fight[Character]) -> None:
    standing = [member for member in fight.gang if not member.combat.out]
    seat = ctx.seating.next_to_order(ctx.step, standing, frame.ready) or ctx.seating.seat_for()
    mine = [member for member in standing if member.seat == seat]
    id = ctx.step.ask(PromptKind.FIGHT, lambda: _board(ctx, frame, fight, seat, mine))

    if member := next((member for member in mine if member_id(member) == id), None):
        offered = _orders_for(ctx, fight, member)
        _, order = ctx.step.pick(PromptKind.ORDER, offered, lambda: _order_prompt(ctx, fight, member, offered))
        return tactics.command(ctx.rules, fight, {member: order})
    if pace := next((pace for pace, pace_id in PACE_IDS.items() if pace_id == id), None):
        frame.pace = pace
        if pace is not Pace.OUT:
            return None
    elif id == RUN:
        tactics.command(ctx.rules, fight, _flight(ctx, fight, mine))
    elif id == SPECIAL:
        spender, _, order = special(ctx, fight, mine)[0]
        tactics.command(ctx.rules, fight, {spender: order})
    frame.ready.append(seat)
    if ctx.seating.next_to_order(ctx.step, standing, frame.ready) is None:
        frame.halted, frame.ready = False, []
    return None


def doing(fight: Fight[Character], fighter: Character, brief: bool = False) -> Words:
    order = order_of(fighter)
    label = orders.describe(fight, fighter, order, brief)
    return Message("combat.board.with_point", order=label) if order.action == "surge" else label


def _pace_option(pace: Pace) -> Option[Words]:
    control = Control.PLAY_OUT if pace is Pace.OUT else Control.PACE
    return Option(Message(f"combat.board.{pace}"), None, PACE_IDS[pace], control=control)


def _board(ctx: Context, frame: Battle, fight: Fight[Character], seat: str, mine: list[Character]) -> Prompt[Words]:
    options: list[Option[Words]] = [
        Option(Message("combat.board.go_on" if frame.fought else "combat.board.begin"), None, GO)
    ]
    for member in mine:
        odds, odds_of = tactics.odds(ctx.rules, fight, member) if ctx.state.options.board_odds else NO_ODDS
        row = Message("common.row", name=member.name, text=doing(fight, member))
        options.append(Option(row, odds, member_id(member), odds_of, member.name, control=Control.MEMBER))

    if flight := _flight(ctx, fight, mine):
        options.append(_run_option(ctx, frame, fight, flight))
    options.append(_pace_option(Pace.OUT))
    for member, label, order in special(ctx, fight, mine)[:1]:
        worth_it = ctx.state.phase is Phase.KILL and not ((foe := fight.named(order.target).foe) and foe.minion)
        [(odds, odds_of)] = _odds_if(ctx, fight, {member: order})
        tags = ADVISED if worth_it else ()
        options.append(Option(label, odds, SPECIAL, odds_of, member.name, tags=tags, control=Control.SPEND))
    options.append(_pace_option(Pace.ORDERS if frame.pace is Pace.ROUNDS else Pace.ROUNDS))
    who = (mine or fight.enemies(fight.foes[0]))[0].name
    return Prompt(PromptKind.FIGHT, seat, who, options, Message("combat.board.question"))


def _flight(ctx: Context, fight: Fight[Character], mine: list[Character]) -> dict[Character, Order]:
    """An order to run, for each of a seat's members who can. A seat with none gives it to the whole gang."""
    members, run = mine or fight.enemies(fight.foes[0]), Order("run")
    return {member: run for member in members if ctx.rules.combat.allows(fight, member, run)}


def _run_option(ctx: Context, frame: Battle, fight: Fight[Character], flight: dict[Character, Order]) -> Option[Words]:
    hopeless = not frame.rounds and any(foe.foe and foe.foe.shielded and not foe.combat.out for foe in fight.foes)
    unasked = any(order_of(member).action != "run" for member in flight)
    tags = ADVISED if hopeless and unasked else ()
    option: Option[Words] = Option(Message("combat.board.run"), None, RUN, tags=tags, control=Control.RUN)
    standing = fight.enemies(fight.foes[0])
    runs = {member: order for member in standing if (order := order_of(member)).action == "run"} | flight
    chances = [chance for chance, _ in _odds_if(ctx, fight, runs) if chance is not None]
    if len(chances) == len(runs):
        option.odds = prod(chances)  # no foe goes for two of them
        everyone = "combat.odds.all_get_away" if len(runs) == len(standing) else "combat.odds.runners_get_away"
        option.odds_of = Message("combat.odds.get_away" if len(runs) == 1 else everyone)
    return option


def _odds_if(ctx: Context, fight: Fight[Character], given: dict[Character, Order]) -> list[tuple[float | None, str]]:
    return tactics.odds_if(ctx.rules, fight, given) if ctx.state.options.board_odds else [NO_ODDS] * len(given)


def special(ctx: Context, fight: Fight[Character], mine: list[Character]) -> list[tuple[Character, str, Order]]:
    """The first member's orders that spend points, those against the most dangerous foe first."""
    for member in sorted(mine, key=lambda member: member is not ctx.gang.slayer):
        extras = ctx.rules.combat.extra_orders(fight, member)
        if found := [(member, label, order) for label, order in extras if order.action == "surge"]:
            return sorted(found, key=lambda each: -tactics.might(ctx.rules, fight.named(each[2].target)))
    return []


def _orders_for(ctx: Context, fight: Fight[Character], member: Character) -> dict[str, tuple[Words, Order]]:
    """By id. Of foes who are alike in every way, one stands for the rest."""
    distinct: dict[object, Character] = {}
    for foe in sorted(fight.enemies(member), key=lambda foe: foe.name != order_of(member).target):
        company = [other.name for other in fight.attackers(foe) if other is not member]
        distinct.setdefault((foe.foe and foe.foe.id, ctx.rules.combat.wounds(foe), foe.combat.weapon, *company), foe)
    floor = [other.combat.dropped for other in fight.gang]
    arms = [weapon for weapon in orders.weapons(fight) if weapon not in floor]
    plain = [order for foe in distinct.values() for order in orders.attacks(fight, member, foe, arms)]
    plain = [order for order in plain + orders.defences(member) if ctx.rules.combat.allows(fight, member, order)]
    labelled = [(doing(fight, member), order_of(member))]
    labelled += [(orders.describe(fight, member, order), order) for order in plain]
    targets = ["", *(foe.name for foe in distinct.values())]
    labelled += [extra for extra in ctx.rules.combat.extra_orders(fight, member) if extra[1].target in targets]
    return {_id(order): (label, order) for label, order in labelled}


def _id(order: Order) -> str:
    return f"{order.action}:{order.opening}:{order.weapon.id if order.weapon else ''}:{order.target}"


def _order_prompt(
    ctx: Context, fight: Fight[Character], member: Character, offered: dict[str, tuple[Words, Order]]
) -> Prompt[Words]:
    options: list[Option[Words]] = []
    for id, (label, order) in offered.items():
        [(odds, odds_of)] = _odds_if(ctx, fight, {member: order})
        options.append(Option(label, odds, id, odds_of))
    return Prompt(PromptKind.ORDER, member.seat, member.name, options, Message("common.what_does", name=member.name))
