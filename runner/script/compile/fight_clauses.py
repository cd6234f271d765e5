"""Reads the `fight` instruction: its foes, and its many clauses."""

import re
from typing import Any

from rules.names import key
from runner.script import nodes
from runner.script.diagnostics import Malformed, SourceError
from runner.script.episode import MAX_FOES
from runner.script.expressions.closures import closure, fault
from runner.script.expressions.parser import parse, typed
from runner.script.expressions.terms import Op, Term, constant
from runner.script.limits import MAX_ROUNDS
from runner.script.scope import MEMBERS, NameKind, Scope
from runner.script.source.spans import Span
from runner.script.source.values import whole_number
from runner.script.world import Expression, World

_LAST_CLAUSE = re.compile(
    r"(.*[^ ,])[ ,]+(?:for +(\S+) +rounds?|(ambush|surprise)|with +(.+)|helped by +(.+)"
    r"|joined by +(.+?) +after +(\S+) +rounds?|(sunlight)(?: +after +(\S+) +rounds?)?"
    r"|(still hurt|at home|to the death))",
    re.I,
)
_FOE = re.compile(r"(.+?)(?: +x| *×) *([-+]?[0-9]+|\(.*\))", re.I)


def read_fight(rest: Span, scope: Scope) -> nodes.Fight:
    fight = nodes.Fight(foes=[])
    # Clauses come off the end until what is left ends in a foe, whose name may hold a word like "with".
    while (found := _LAST_CLAUSE.fullmatch(rest.text)) and (found[5] or not _is_foe(rest.split(",")[-1], scope)):
        if found[2] and not fight.rounds:
            fight.rounds = whole_number(rest.group(found, 2), 1, MAX_ROUNDS)
        elif found[3] and not fight.drop:
            fight.drop = found[3].lower()
        elif found[4] and not fight.fighters:
            fight.fighters = tuple(scope.member(who) for who in rest.group(found, 4).split(r",? and |,"))
        elif found[5] and not fight.allies:
            fight.allies = _npcs_and_counts(rest.group(found, 5), scope)
        elif found[6] and not fight.wave:
            fight.wave = _npcs_and_counts(rest.group(found, 6), scope)
            fight.wave_after = whole_number(rest.group(found, 7), 1, MAX_ROUNDS)
        elif found[8] and fight.sunrise is None:
            fight.sunrise = whole_number(rest.group(found, 9), 1, MAX_ROUNDS) if found[9] else 0
        elif found[10] and key(found[10]) not in fight.flags:
            fight.flags += (key(found[10]),)
        else:
            raise Malformed(rest.cut(found.end(1)))
        rest = rest.group(found, 1)
    fight.foes = _npcs_and_counts(rest, scope)
    return fight


def _npcs_and_counts(rest: Span, scope: Scope) -> list[tuple[str, Expression]]:
    foes, certain = [], 0
    for listed in rest.split(r",(?: *and )?"):
        for foe in [listed] if _is_foe(listed, scope) else listed.split(r" and (?![^(]*\))"):
            count = constant(1)
            if not scope.has(NameKind.NPC, foe.text) and (found := _FOE.fullmatch(foe.text)):
                foe, written = foe.group(found, 1), foe.group(found, 2)
                count = typed(parse(written, scope), int, written, "A number of foes")
            if not scope.has(NameKind.NPC, foe.text) and (counted := re.fullmatch("([0-9]+) +(.+?)s?", foe.text)):
                fix = f"Write {counted[2]} x{counted[1]}."
                raise SourceError("bad-instruction", foe, "The number of foes comes after their name.", fix)
            if key(foe.text) in MEMBERS:
                raise SourceError("bad-value", foe, f"{foe.quoted} is one of the gang.", "Say who fights after `with`.")
            if count.op is Op.CONSTANT:
                certain += count.value
                if count.value < 1 or certain > MAX_FOES:
                    raise SourceError("past-limit", foe, f"A fight has 1 to {MAX_FOES} foes.", "Change the number.")
            foes.append((scope.find(NameKind.NPC, foe), _head_count(count, foe)))
    scope.report.count_parts(rest, len(foes))
    return foes


def _is_foe(foe: Span, scope: Scope) -> bool:
    found = _FOE.fullmatch(foe.text)
    return scope.has(NameKind.NPC, foe.text) or bool(
        found and scope.has(NameKind.NPC, found[1]) and not foe.text.count(") ")
    )


def _head_count(count: Term, at: Span) -> Expression:
    many = closure(count, at)

    def run(world: World) -> Any:
        if (heads := many(world)) > MAX_FOES:
            raise fault(at, f"a fight has at most {MAX_FOES} foes, and this one has {heads:,}.")
        return max(heads, 0)

    return run
