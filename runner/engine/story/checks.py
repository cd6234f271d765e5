"""An author's tests and rituals: who rolls, the odds on the menu, and the roll itself."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from rules import research
from rules.characters import Character
from rules.rolls import Challenge, Modifier, Option, Test, opposed_odds
from runner.engine.context import Master
from runner.engine.events import Prompt
from runner.engine.state import Nerve
from runner.engine.story import lookahead
from runner.script import nodes
from runner.script.nodes import Cast, Check, Choice, Improvise, Node, Outcomes, Revoke

CASE_ONLY = (nodes.Set, nodes.Ask, nodes.Give, nodes.Take, nodes.Teach, nodes.Learn, nodes.Invite)  # change nobody
NOT_IN_LABELS = (nodes.Say, nodes.Branch, nodes.Chance, nodes.Menu, nodes.Go, nodes.End)


class Sizing(Struct, gc=False):
    """How a test stands for whoever is best placed to try it."""

    roller: str
    test: Test
    odds: float
    odds_of: str  # "at best", if the players can send somebody else


def option(gm: Master, node: Check | Cast, choice: Choice) -> Option:
    """A choice with a test in its label. The odds are of the test that its outcomes answer, as things will stand."""
    if choice.then is node and type(node.next) is Outcomes:  # nearly always
        return _option(gm, node, choice, choice.label(gm.world))
    shown, test = Option(choice.label(gm.world), None, choice.name, tags=choice.tags), _deciding(node)
    if not (choice.then and isinstance(test, Check | Cast)):
        return shown
    if _is_unaffected(choice.then, test):
        return _option(gm, test, choice, shown.label)
    futures = lookahead.futures(gm, choice.then, test)
    options = [(chance, _option(future, test, choice, shown.label)) for chance, future in futures]
    if not options:
        return shown
    shown.odds = min(sum(chance * (each.odds or 0) for chance, each in options), 1.0)
    shown.odds_of = max(each.odds_of for _, each in options)
    if len({(each.who, each.detail) for _, each in options}) == 1:
        shown.who, shown.detail = options[0][1].who, options[0][1].detail
    return shown


def _option(gm: Master, node: Check | Cast, choice: Choice, label: str) -> Option:
    if not node.terms and isinstance(node, Cast) and (lack := _lack(gm, node)):
        return Option(label, 0.0, choice.name, detail=lack, tags=choice.tags)
    sizing = _size_up(gm, node)
    return Option(label, sizing.odds, choice.name, sizing.odds_of, sizing.roller, "", choice.tags)


def _deciding(first: Check | Cast) -> Node | None:
    """Of several tests in a row, the outcomes answer the last."""
    node = first.next
    while node and not isinstance(node, (Outcomes, *NOT_IN_LABELS)):
        node = node.next
    return node.test if isinstance(node, Outcomes) else first


def _is_unaffected(node: Node | None, test: Check | Cast) -> bool:
    """Whether nothing from this node to the test can change its odds."""
    while isinstance(test, Check) and isinstance(node, CASE_ONLY):
        node = node.next
    return node is test


def _size_up(gm: Master, node: Check | Cast) -> Sizing:
    """A plain test depends only on its terms and on who is there, so it is worked out once for each cast."""
    state = gm.state
    if gm.sizings is None:
        gm.sizings = _sizings(state.rules, state.ease, state.series.spotlight, msgspec.json.encode(state.cast))
    known_as = (node.terms, state.actor, *state.party) if state.party else (node.terms, state.actor)
    sizing: Sizing | None = gm.sizings.get(known_as)
    if sizing is not None:
        return sizing
    rollers = _rollers(gm, node)
    roller = rollers[0] if len(rollers) == 1 else _best(gm, node, rollers)
    test = _test(gm, node, roller)
    sizing = Sizing(roller.name, test, _odds(gm, node, test), "at best" * (len(rollers) > 1 and node.by == "anyone"))
    if node.terms:
        gm.sizings[known_as] = sizing
    return sizing


@lru_cache(maxsize=256)
def _sizings(rules: str, ease: int, spotlight: str, cast: bytes) -> dict[object, Sizing]:
    return {}


def play(gm: Master, node: Check | Cast) -> str:
    if not node.terms and isinstance(node, Cast) and (lack := _lack(gm, node)):
        gm.note("spell", f"{gm.episode.spells[node.spell].name} cannot be cast: {lack}.")
        return "fail"
    sizing = _size_up(gm, node)
    roller, test = gm.members[sizing.roller], sizing.test
    if sizing.odds_of:
        test = _test(gm, node, roller := _volunteer(gm, node, roller))
    if not node.terms:
        if (reciting := _reciting(gm, node, roller)) and not gm.roll("recite", reciting).passed:
            gm.state.actor = roller.name
            gm.note("spell", f"{roller.name} gets the words wrong, and the spell misfires.")
            return "botch"
        if (rival := _rival(gm, node)) and test.foregone is None:
            test.difficulty, test.ties_fail = gm.roll("rival", rival).result, True
    roll = gm.attempt("test", test)

    gm.state.actor, gm.state.degree = roller.name, roll.degree or 0
    if node.terms and roll.outcome != "botch":
        return roll.outcome or "fail"
    if isinstance(node, Cast):
        if roll.passed and node.spell not in gm.state.case.cast:
            gm.state.case.cast.append(node.spell)
        gm.record(f"{roller.name} {'cast' if roll.passed else 'fumbled'} {gm.episode.spells[node.spell].name}.")
        return "pass" if roll.passed else "fail"
    if isinstance(node, Revoke) and roll.passed and node.npc in gm.state.case.invited:
        gm.state.case.invited.remove(node.npc)
        gm.note("spell", f"{gm.world.block(node.npc).name} is no longer welcome.")
    if roll.outcome == "botch":
        gm.tip("botch")
        friend = _friend(gm, node) if node.attribute == "sosh" else None
        if friend and friend is not roller and gm.slayer in (friend, roller):
            gm.push(Nerve())
    return roll.outcome or "fail"


def _lack(gm: Master, node: Cast) -> str:
    spell = gm.episode.spells[node.spell]
    if isinstance(node, Improvise):
        if not _rollers(gm, node):
            return "nobody here can cast on the fly"
    elif not gm.world.found(spell.id):
        return "nobody has found it"
    if spell.needs and not spell.needs(gm.world):
        return "something that it needs is missing"
    return f"it takes {spell.helpers + 1} people" if len(gm.world.party()) <= spell.helpers else ""


def _rollers(gm: Master, node: Check | Cast) -> list[Character]:
    named = None if node.by in ("anyone", "best") else gm.world.character(node.by)
    rollers = [named] if named and not named.away else gm.world.party()  # somebody stands in for the absent
    if type(node) is Improvise:
        return [member for member in rollers if gm.rules.has_knack(member, "improvise")]
    return rollers


def _reciting(gm: Master, node: Check | Cast, member: Character) -> Test | None:
    if type(node) is Improvise and node.brains is not None:
        return gm.rules.test(member, Challenge("brains", node.brains), gm.state.cast)
    return None


def _best(gm: Master, node: Check | Cast, rollers: list[Character]) -> Character:
    return max(rollers, key=lambda member: _odds(gm, node, _test(gm, node, member)))


def _volunteer(gm: Master, node: Check | Cast, best: Character) -> Character:
    able = [member for member in _rollers(gm, node) if _test(gm, node, member).foregone is not False]
    if len(able) < 2:
        return best

    def prompt() -> Prompt:
        options = []
        for member in able:
            test = _test(gm, node, member)
            detail = gm.rules.dice.describe(test)
            options.append(Option(member.name, _odds(gm, node, test), member.name, who=member.name, detail=detail))
        options.sort(key=lambda option: -(option.odds or 0))
        return Prompt("who", gm.seat(), gm.state.actor, options, "Who tries?")

    return gm.members[gm.ask("who", prompt)]


def _friend(gm: Master, node: Check) -> Character | None:
    """The member at whom a test is aimed, if it is aimed at one."""
    who = node.friend or (node.against and node.against[0])
    return gm.world.member(who) if who else None


@lru_cache(maxsize=65536)
def _challenge(node: Check, with_friend: bool) -> Challenge:
    return Challenge(
        node.attribute,
        None if node.against else node.difficulty,
        (Modifier("bonus" if node.bonus > 0 else "penalty", node.bonus),) if node.bonus else (),
        node.skill,
        node.purpose,
        academic=node.academic,
        superhuman=node.superhuman,
        with_friend=with_friend,
        against=node.against[0] if node.against else "",
    )


def _test(gm: Master, node: Check | Cast, member: Character) -> Test:
    if isinstance(node, Cast):
        challenge = research.casting(gm.episode.spells[node.spell].importance)
    else:
        challenge = _challenge(node, _friend(gm, node) is not None)
    return gm.test(member, challenge)


def _rival(gm: Master, node: Check | Cast) -> Test | None:
    if isinstance(node, Cast) or not node.against:
        return None
    who, attribute = node.against
    return gm.rules.test(gm.world.character(who), Challenge(attribute), gm.state.cast)


def _odds(gm: Master, node: Check | Cast, test: Test) -> float:
    if type(node) is Improvise and (reciting := _reciting(gm, node, gm.members[test.who])):
        return gm.rules.dice.odds(reciting) * gm.rules.dice.odds(test)
    rival = _rival(gm, node)
    return opposed_odds(gm.rules.dice, test, rival) if rival else gm.rules.dice.odds(test)
