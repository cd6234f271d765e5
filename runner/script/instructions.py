"""The instructions that do something. To add one, write its node, a function here and an entry in INSTRUCTIONS."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from rules.characters import ATTRIBUTES
from rules.names import key
from runner.script import nodes
from runner.script.diagnostics import Mistake
from runner.script.episode import MAX_FOES
from runner.script.expressions import closure, expression, fault
from runner.script.limits import MAX_BONUS, MAX_ROUNDS
from runner.script.nodes import Node
from runner.script.parser import arithmetic, knowledge, parse, typed
from runner.script.prose import Order
from runner.script.scope import BUILT_IN, MEMBERS, Scope
from runner.script.shapes import level, whole_number, word
from runner.script.sources import Span
from runner.script.terms import Term, constant
from runner.script.world import Expression, World

ENDINGS = ("victory", "defeat", "pyrrhic")
OUTCOMES: dict[type[Node], tuple[str, ...]] = {
    nodes.Check: ("pass", "fail", "botch"),
    nodes.Cast: ("pass", "fail"),
    nodes.Fight: ("won", "lost", "fled", "escaped", "held"),
}
# These shape a paragraph or a list and do nothing themselves. Each has its place, which a stray one is told.
MARKERS = {
    "if": "Put it first in a paragraph or a choice. For a few words, write {condition: yes|no}.",
    "else": "Put it first in a paragraph of its own, or in a list item.",
    "when": "Put it first in a list item. A paragraph opens with `if`.",
    "chance": "Put it first in a list item.",
    "once": "Put it in a choice's label. For a paragraph, write `if seen(SCENE) == 1`.",
    "for": "Put it in a choice's label.",
    "id": "Give a paragraph or a choice one id.",
    **{
        outcome: "Put it first in a list item, under the test that it answers."
        for outcomes in OUTCOMES.values()
        for outcome in outcomes
    },
}


class Setting(Struct, frozen=True):
    """What encloses an instruction."""

    scope: Scope
    context: str = ""  # the wording of the items around it
    menu: nodes.Menu | None = None
    for_actor: bool = False  # inside a `for WHO` choice


class _Malformed(Exception):
    """The instruction does not have its usual form."""

    def __init__(self, at: Span) -> None:
        self.at = at


def _nothing(node: Callable[[], Node]) -> Callable[[Span, Setting], Node]:
    def read(rest: Span, setting: Setting) -> Node:
        if rest.text:
            raise _Malformed(rest)
        return node()

    return read


def _variable(name: Span, scope: Scope) -> Term:
    if key(name.text) in BUILT_IN and not scope.has("variable", name.text):
        raise Mistake("reserved-name", name, f"{name.quoted} cannot be changed.", "Use a variable of your own.")
    found = scope.find("variable", name)
    return Term("var", type(scope.vars[found]), found)


_ASSIGNMENT = re.compile(r"([^=]+?) *([-+*/]?)=(?!=)(.*)")


def _set(rest: Span, setting: Setting) -> Node:
    if not (found := _ASSIGNMENT.fullmatch(rest.text)):
        raise _Malformed(rest)
    scope, name, written = setting.scope, rest.group(found, 1), rest.group(found, 3)
    variable, value = _variable(name, scope), parse(written, scope)
    if found[2]:
        value = arithmetic(found[2], variable, value, written)
    value = typed(value, variable.type, written, name.quoted)
    return nodes.Set(variable=variable.value, value=expression(value, rest, scope))


def _ask(rest: Span, setting: Setting) -> Node:
    return nodes.Ask(variable=typed(_variable(rest, setting.scope), str, rest, "ask").value)


def _scene(rest: Span, scope: Scope) -> str:
    if rest.text[:3].lower() == "to " and not scope.has("scene", rest.text):
        rest = rest.cut(3)
    if key(rest.text) in scope.acts and not scope.has("scene", rest.text):
        fix = "Let the scene run out to move on, or write `showdown` to go to Kill."
        raise Mistake("unknown-name", rest, f"{rest.quoted} is an act, not a scene.", fix)
    return scope.find("scene", rest)


def _repeat(rest: Span, setting: Setting) -> Node:
    if rest.text:
        raise _Malformed(rest)
    if not setting.menu:
        fix = "Indent it under a choice, or `go` to the scene to play it again."
        raise Mistake("stray-repeat", rest, "This `repeat` is not inside a menu.", fix)
    return nodes.Repeat(next=setting.menu)


def _showdown(rest: Span, setting: Setting) -> Node:
    if "kill" not in setting.scope.acts:
        raise Mistake("bad-act", rest, "There is no showdown to go to.", "Add # Kill, with a scene under it.")
    return _nothing(nodes.Showdown)(rest, setting)


_CHECK = re.compile(r"(?:(.+) or )?(.+?) +(?:vs\.?|versus|against) +(.+)", re.I)
_OPPOSED = re.compile(rf"(.+?)\.'?({'|'.join(ATTRIBUTES)})\b", re.I)
_CLAUSE = re.compile(r"[ ,]+(by|with|bonus|penalty|academic|superhuman)\b", re.I)


def _check(rest: Span, setting: Setting) -> Node:
    if not (found := _CHECK.fullmatch(rest.text)):
        raise _Malformed(rest)
    scope, trait, tail = setting.scope, rest.group(found, 2), rest.group(found, 3)
    if key(trait.text) not in ATTRIBUTES:
        advice = f"Name the attribute to fall back on, as in {trait.text} or luck. They are {', '.join(ATTRIBUTES)}."
        fix = scope.report.suggest(trait.text, ATTRIBUTES, advice)
        raise Mistake("bad-value", trait, f"{trait.quoted} is not an attribute.", fix)
    if key(found[1] or "") in ATTRIBUTES:
        raise Mistake("bad-value", rest, "A test rolls one attribute.", "Offer a choice for each of them.")
    check = nodes.Check(attribute=key(trait.text), skill=key(found[1] or "") or None)
    check.by = "actor" if setting.for_actor else "anyone"
    opposed = _OPPOSED.match(tail.text)
    clauses = list(_CLAUSE.finditer(tail.text, opposed.end() if opposed else 0))
    ends = [*(clause.start() for clause in clauses), len(tail.text)]
    if not opposed:
        check.difficulty = level(tail.cut(0, ends[0]), scope.report)
    elif opposed.end() < ends[0]:
        raise _Malformed(tail.cut(opposed.end()))
    else:
        check.against = scope.person(tail.group(opposed, 1)), opposed[2].lower()
    said = set()
    for clause, end in zip(clauses, ends[1:], strict=True):
        name, value = clause[1].lower(), tail.cut(clause.end(), end)
        if name in said or bool(value.text) == (name in ("academic", "superhuman")):
            raise _Malformed(tail.cut(clause.start(1)))
        said.add(name)
        if name == "by":
            check.by = scope.member(value, "best", "anyone")
        elif name == "with":
            check.friend = scope.member(value)
        elif name in ("bonus", "penalty"):
            size = whole_number(value, -MAX_BONUS, MAX_BONUS)
            check.bonus += size if name == "bonus" else -abs(size)
    check.academic, check.superhuman = "academic" in said, "superhuman" in said
    return check


def _cast(rest: Span, setting: Setting) -> Node:
    scope, by = setting.scope, "actor" if setting.for_actor else "best"
    if not scope.has("spell", rest.text) and (found := re.fullmatch(r"(.+) by (.+)", rest.text, re.I)):
        rest, by = rest.group(found, 1), scope.member(rest.group(found, 2), "best", "anyone")
    return nodes.Cast(spell=scope.find("spell", rest), by=by)


_LAST_CLAUSE = re.compile(r"(.*[^ ,])[ ,]+(?:for +(\S+) +rounds?|(ambush|surprise)|with +(.+))", re.I)
_FOE = re.compile(r"(.+?)(?: +x| *×) *([-+]?[0-9]+|\(.*\))", re.I)


def _fight(rest: Span, setting: Setting) -> Node:
    scope, fight = setting.scope, nodes.Fight(foes=[])
    # Clauses come off the end until what is left ends in a foe, whose name may hold a word like "with".
    while not _is_foe(rest.split(",")[-1], scope) and (found := _LAST_CLAUSE.fullmatch(rest.text)):
        if found[2] and not fight.rounds:
            fight.rounds = whole_number(rest.group(found, 2), 1, MAX_ROUNDS)
        elif found[3] and not fight.drop:
            fight.drop = found[3].lower()
        elif found[4] and not fight.fighters:
            fight.fighters = tuple(scope.member(who) for who in rest.group(found, 4).split(r",? and |,"))
        else:
            raise _Malformed(rest.cut(found.end(1)))
        rest = rest.group(found, 1)
    certain = 0
    for listed in rest.split(r",(?: *and )?"):
        for foe in [listed] if _is_foe(listed, scope) else listed.split(r" and (?![^(]*\))"):
            count = constant(1)
            if not scope.has("NPC", foe.text) and (found := _FOE.fullmatch(foe.text)):
                foe, written = foe.group(found, 1), foe.group(found, 2)
                count = typed(parse(written, scope), int, written, "A number of foes")
            if key(foe.text) in MEMBERS:
                raise Mistake("bad-value", foe, f"{foe.quoted} is one of the gang.", "Say who fights after `with`.")
            if count.op == "constant":
                certain += count.value
                if count.value < 1 or certain > MAX_FOES:
                    raise Mistake("past-limit", foe, f"A fight has 1 to {MAX_FOES} foes.", "Change the number.")
            fight.foes.append((scope.find("NPC", foe), _head_count(count, foe)))
    return fight


def _is_foe(foe: Span, scope: Scope) -> bool:
    found = _FOE.fullmatch(foe.text)
    return scope.has("NPC", foe.text) or bool(found and scope.has("NPC", found[1]) and not foe.text.count(") "))


def _head_count(count: Term, at: Span) -> Expression:
    many = closure(count, at)

    def run(world: World) -> Any:
        if (heads := many(world)) > MAX_FOES:
            raise fault(at, f"a fight has at most {MAX_FOES} foes, and this one has {heads:,}.")
        return max(heads, 0)

    return run


def _gloom(rest: Span, setting: Setting) -> Node:
    difficulty = rest.split(r"^vs\.? ")[-1]
    return nodes.Gloom(difficulty=level(difficulty, setting.scope.report)) if rest.text else nodes.Gloom()


def _end(rest: Span, setting: Setting) -> Node:
    if not rest.text:
        raise _Malformed(rest)
    return nodes.End(outcome=word(rest, ENDINGS, "an ending", setting.scope.report))


class Instruction(Struct, frozen=True):
    form: str  # shown to an author who gets it wrong
    read: Callable[[Span, Setting], Node]
    leaves: bool = False  # whether it can take the story elsewhere for good


INSTRUCTIONS = {
    "set": Instruction("set NAME = VALUE", _set),
    "ask": Instruction("ask NAME", _ask),
    "go": Instruction("go SCENE", lambda rest, on: nodes.Go(scene=_scene(rest, on.scope)), leaves=True),
    "call": Instruction("call SCENE", lambda rest, on: nodes.Call(scene=_scene(rest, on.scope)), leaves=True),
    "repeat": Instruction("repeat", _repeat, leaves=True),
    "check": Instruction("check TRAIT vs LEVEL [by WHO] [bonus N or penalty N] [academic] [superhuman]", _check),
    "fight": Instruction("fight NPC[, NPC x2] [with WHO] [ambush or surprise] [for N rounds]", _fight),
    "cast": Instruction("cast SPELL [by WHO]", _cast),
    "gloom": Instruction("gloom [LEVEL]", _gloom),
    "cheer": Instruction("cheer", _nothing(nodes.Cheer)),
    "learn": Instruction("learn KNOWLEDGE", lambda rest, on: nodes.Learn(level=knowledge(rest, on.scope))),
    "give": Instruction("give ITEM", lambda rest, on: nodes.Give(item=on.scope.find("item", rest))),
    "take": Instruction("take ITEM", lambda rest, on: nodes.Take(item=on.scope.find("item", rest))),
    "teach": Instruction("teach SPELL", lambda rest, on: nodes.Teach(spell=on.scope.find("spell", rest))),
    "showdown": Instruction("showdown", _showdown, leaves=True),
    "retreat": Instruction("retreat", _nothing(nodes.Retreat), leaves=True),
    "end": Instruction("end victory, defeat or pyrrhic", _end, leaves=True),
}


def compile_order(order: Order, setting: Setting) -> Node:
    """The instruction's node; or a Broken one, once its fault is reported."""
    scope, instruction = setting.scope, INSTRUCTIONS.get(order.verb)
    if instruction:
        try:
            return instruction.read(order.rest, setting)
        except _Malformed as error:
            message = f"This `{order.verb}` is not in its usual form."
            scope.report.add("bad-instruction", error.at, message, f"Write `{instruction.form}`.")
        except Mistake as mistake:
            scope.report.note(mistake)
    elif order.verb in MARKERS:
        scope.report.add(
            "misplaced-instruction", order.at, f"`{order.verb}` does not belong here.", MARKERS[order.verb]
        )
    else:
        scope.report.add(
            "unknown-instruction", order.at, f"{order.at.quoted} is not an instruction.", _advice(order, scope)
        )
    if instruction and not instruction.leaves:
        return nodes.Broken(goes_on=True)
    return nodes.Broken(scene=scope.report.closest(order.rest.text, scope.names["scene"]))


def _advice(order: Order, scope: Scope) -> str:
    if order.verb in ("elif", "elseif", "elsif"):
        return "Did you mean else if?"
    if order.verb == "endif":
        return "An `if` ends with its paragraph. For more than a paragraph, use a `when` list."
    if scope.has("scene", order.at.text):
        return f"Did you mean go {key(order.at.text)}?"
    if (found := _ASSIGNMENT.match(order.at.text)) and scope.has("variable", found[1]):
        return f"Did you mean set {order.at.text}?"
    plain = "Anything in backticks is an instruction. For a plain backtick, write \\`."
    return scope.report.suggest(order.verb, [*INSTRUCTIONS, *MARKERS], plain)
