"""The instructions that do something. To add one, write its node, a function here and an entry in INSTRUCTIONS."""

import re
import sys
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from rules import RULESETS, ruleset
from rules.characters import ATTRIBUTES
from rules.names import key
from runner.script import nodes
from runner.script.compile.expressions import expression
from runner.script.compile.fight_clauses import read_fight
from runner.script.compile.scope import BUILT_IN, Scope
from runner.script.diagnostics import Mistake, either
from runner.script.limits import MAX_BONUS
from runner.script.nodes import Node
from runner.script.source.shapes import Malformed, level, whole_number, word
from runner.script.source.spans import Span, plain_signs
from runner.script.syntax.expression_parser import arithmetic, knowledge, parse, typed, without_signs
from runner.script.syntax.prose import Order
from runner.script.syntax.terms import Term

ENDINGS = ("victory", "defeat", "pyrrhic")
OUTCOMES: dict[type[Node], tuple[str, ...]] = {
    nodes.Check: ("pass", "fail", "botch"),
    nodes.Cast: ("pass", "fail"),
    nodes.Improvise: ("pass", "fail", "botch"),
    nodes.Revoke: ("pass", "fail", "botch"),
    nodes.Feat: ("pass", "fail"),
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
    "only": "Put it first in a paragraph that is not a choice's label.",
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


def _nothing(node: Callable[[], Node]) -> Callable[[Span, Setting], Node]:
    def read(rest: Span, setting: Setting) -> Node:
        if rest.text:
            raise Malformed(rest)
        return node()

    return read


def _variable(name: Span, scope: Scope) -> Term:
    if key(name.text) in BUILT_IN and not scope.has("variable", name.text):
        raise Mistake("reserved-name", name, f"{name.quoted} cannot be changed.", "Use a variable of your own.")
    found = scope.find("variable", name)
    return Term("var", type(scope.vars[found]), found)


_ASSIGNMENT = re.compile(r"([^=]+?) *([-+*/]?)=(?!=)(.*)")


def _set(rest: Span, setting: Setting) -> Node:
    if not (found := _ASSIGNMENT.fullmatch(plain_signs(rest.text))):
        raise Malformed(rest)
    scope, name, written = setting.scope, rest.group(found, 1), rest.group(found, 3)
    # A name is matched without its punctuation, so a sign that is taken for part of it would be lost in silence.
    stray = not key(found[1][-1]) and (found.end(1) == found.start(2) or found[1][-1] in "-+*/%^!&:")
    if stray or re.match(r"[-+*/]", found[1]) or re.match(r"[-+] ", found[3]):
        fix = "Assign with =, or with one of += -= *= /=."
        raise Mistake("bad-instruction", rest, "The signs here are muddled.", fix)
    variable, value = _variable(without_signs(name), scope), parse(written, scope)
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
        raise Malformed(rest)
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
_CLAUSE = re.compile(r"[ ,]+(by|with|bonus|penalty|academic|superhuman|lore)\b", re.I)


def _check(rest: Span, setting: Setting) -> Node:
    if not (found := _CHECK.fullmatch(rest.text)):
        raise Malformed(rest)
    scope, trait, tail = setting.scope, rest.group(found, 2), rest.group(found, 3)
    if key(trait.text) not in ATTRIBUTES:
        advice = f"Write one of {', '.join(ATTRIBUTES)}. A skill needs one to fall back on: {trait.text} or luck."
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
        raise Malformed(tail.cut(opposed.end()))
    else:
        check.against = scope.person(tail.group(opposed, 1)), opposed[2].lower()
    said = set()
    for clause, end in zip(clauses, ends[1:], strict=True):
        name, value = clause[1].lower(), tail.cut(clause.end(), end)
        if name in said or bool(value.text) == (name in ("academic", "superhuman", "lore")):
            raise Malformed(tail.cut(clause.start(1)))
        said.add(name)
        if name == "by":
            check.by = scope.member(value, "best", "anyone")
        elif name == "with":
            check.friend = scope.member(value)
        elif name in ("bonus", "penalty"):
            size = whole_number(value, -MAX_BONUS, MAX_BONUS)
            check.bonus += size if name == "bonus" else -abs(size)
    check.academic, check.superhuman = "academic" in said, "superhuman" in said
    check.purpose = "lore" if "lore" in said else ""
    check.terms = "" if opposed else sys.intern(f"{check.by}: {rest.text}")
    return check


def _led(kind: str, rest: Span, setting: Setting) -> tuple[str, str]:
    """`NAME [by WHO]`: the spell or NPC, and who leads the ritual."""
    scope, by = setting.scope, "actor" if setting.for_actor else "best"
    if not scope.has(kind, rest.text) and (found := re.fullmatch(r"(.+) by (.+)", rest.text, re.I)):
        rest, by = rest.group(found, 1), scope.member(rest.group(found, 2), "best", "anyone")
    return scope.find(kind, rest), by


def _cast(rest: Span, setting: Setting) -> Node:
    spell, by = _led("spell", rest, setting)
    return nodes.Cast(spell=spell, by=by)


def _improvise(rest: Span, setting: Setting) -> Node:
    brains = None
    if found := re.fullmatch(r"(.+?),? +after brains +vs\.? +(.+)", rest.text, re.I):
        rest, brains = rest.group(found, 1), level(rest.group(found, 2), setting.scope.report)
    spell, by = _led("spell", rest, setting)
    if spell not in setting.scope.incidental:
        fix = "Give it importance: incidental, or use `cast`."
        raise Mistake("bad-value", rest, "Only an incidental spell can be cast on the fly.", fix)
    return nodes.Improvise(spell=spell, by=by, brains=brains)


def _revoke(rest: Span, setting: Setting) -> Node:
    npc, by = _led("NPC", rest, setting)
    return nodes.Revoke(npc=npc, attribute="magic", purpose="casting", by=by)


def _joy(rest: Span, setting: Setting) -> Node:
    return nodes.Moment(moment="joy", who=setting.scope.member(rest) if rest.text else None)


def _gloom(rest: Span, setting: Setting) -> Node:
    difficulty = rest.split(r"^vs\.? ")[-1]
    return nodes.Gloom(difficulty=level(difficulty, setting.scope.report)) if rest.text else nodes.Gloom()


def _end(rest: Span, setting: Setting) -> Node:
    if not rest.text:
        fix = f"Write {either([f'`end {ending}`' for ending in ENDINGS])}."
        raise Mistake("bad-instruction", rest, "This `end` does not say how it went.", fix)
    return nodes.End(outcome=word(rest, ENDINGS, "an ending", setting.scope.report))


def _special(rules: str, rest: Span, setting: Setting) -> Node:
    scope, cues = setting.scope, ruleset(rules).nature.cues
    if not (found := re.fullmatch(r"(\S+?)(?: +(?!by )(.+?))?(?: +by +(.+))?", rest.text, re.I)):
        raise Malformed(rest)
    verb = word(rest.group(found, 1), cues, f"an instruction of the {rules} rules", scope.report)
    node = (nodes.Feat if cues[verb].test else nodes.Special)(rules=rules, verb=verb)
    if words := cues[verb].words:
        node.word = word(rest.group(found, 2 if found[2] else 1), words, f"what follows {verb}", scope.report)
    elif found[2]:
        raise Malformed(rest.group(found, 2))
    node.by = scope.member(rest.group(found, 3)) if found[3] else "actor"
    return node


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
    "check": Instruction("check TRAIT vs LEVEL [by WHO] [bonus N or penalty N] [academic] [superhuman] [lore]", _check),
    "fight": Instruction(
        "fight NPC[, NPC x2] [with WHO] [ambush or surprise] [for N rounds]",
        lambda rest, on: read_fight(rest, on.scope),
    ),
    "cast": Instruction("cast SPELL [by WHO]", _cast),
    "improvise": Instruction("improvise SPELL [by WHO] [after brains vs LEVEL]", _improvise),
    "invite": Instruction("invite NPC", lambda rest, on: nodes.Invite(npc=on.scope.find("NPC", rest))),
    "revoke": Instruction("revoke NPC [by WHO]", _revoke),
    "turn": Instruction("turn NPC", lambda rest, on: nodes.Turn(npc=on.scope.find("NPC", rest))),
    "leave": Instruction("leave WHO", lambda rest, on: nodes.Leave(who=on.scope.member(rest))),
    "rejoin": Instruction("rejoin WHO", lambda rest, on: nodes.Rejoin(who=on.scope.member(rest))),
    "kill": Instruction("kill WHO", lambda rest, on: nodes.Kill(who=on.scope.member(rest))),
    "joy": Instruction("joy [WHO]", _joy),
    "bite": Instruction("bite WHO", lambda rest, on: nodes.Moment(moment="bite", who=on.scope.member(rest))),
    "gloom": Instruction("gloom [LEVEL]", _gloom),
    "cheer": Instruction("cheer", _nothing(nodes.Cheer)),
    "learn": Instruction("learn KNOWLEDGE", lambda rest, on: nodes.Learn(level=knowledge(rest, on.scope))),
    "give": Instruction("give ITEM", lambda rest, on: nodes.Give(item=on.scope.find("item", rest))),
    "take": Instruction("take ITEM", lambda rest, on: nodes.Take(item=on.scope.find("item", rest))),
    "teach": Instruction("teach SPELL", lambda rest, on: nodes.Teach(spell=on.scope.find("spell", rest))),
    "showdown": Instruction("showdown", _showdown, leaves=True),
    "retreat": Instruction("retreat", _nothing(nodes.Retreat), leaves=True),
    "end": Instruction("end OUTCOME", _end, leaves=True),
    **{rules: Instruction(f"{rules} VERB [by WHO]", partial(_special, rules)) for rules in RULESETS[1:]},
}


def compile_order(order: Order, setting: Setting) -> Node:
    """The instruction's node; or a Broken one, once its fault is reported."""
    scope, instruction = setting.scope, INSTRUCTIONS.get(order.verb)
    if instruction:
        try:
            return instruction.read(order.rest, setting)
        except Malformed as error:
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
