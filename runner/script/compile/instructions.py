"""The instructions that do something. To add one, write its node, a function here and an entry in INSTRUCTIONS."""

import re
import sys
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from rules import RULESETS, ruleset
from rules.characters import ATTRIBUTES
from rules.effects import Moment
from rules.names import key
from runner.script import nodes
from runner.script.compile.fight_clauses import read_fight
from runner.script.diagnostics import SourceError, either
from runner.script.expressions.closures import expression
from runner.script.expressions.parser import arithmetic, knowledge, parse, typed, without_signs
from runner.script.expressions.terms import Term
from runner.script.limits import MAX_BONUS
from runner.script.nodes import Node
from runner.script.scope import BUILT_IN, Scope
from runner.script.source.shapes import Malformed, level, whole_number, word
from runner.script.source.spans import Span, plain_signs
from runner.script.syntax.prose import Instruction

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


class Surroundings(Struct, frozen=True):
    """What encloses an instruction."""

    scope: Scope
    context: str = ""  # the wording of the items around it
    menu: nodes.Menu | None = None
    for_actor: bool = False  # inside a `for WHO` choice


def _nothing(node: Callable[[], Node]) -> Callable[[Span, Surroundings], Node]:
    def read(rest: Span, around: Surroundings) -> Node:
        if rest.text:
            raise Malformed(rest)
        return node()

    return read


def _variable(name: Span, scope: Scope) -> Term:
    if key(name.text) in BUILT_IN and not scope.has("variable", name.text):
        raise SourceError("reserved-name", name, f"{name.quoted} cannot be changed.", "Use a variable of your own.")
    found = scope.find("variable", name)
    return Term("var", type(scope.vars[found]), found)


_ASSIGNMENT = re.compile(r"([^=]+?) *([-+*/]?)=(?!=)(.*)")


def _set(rest: Span, around: Surroundings) -> Node:
    if not (found := _ASSIGNMENT.fullmatch(plain_signs(rest.text))):
        raise Malformed(rest)
    scope, name, written = around.scope, rest.group(found, 1), rest.group(found, 3)
    # A name is matched without its punctuation, so a sign that is taken for part of it would be lost in silence.
    stray = not key(found[1][-1]) and (found.end(1) == found.start(2) or found[1][-1] in "-+*/%^!&:")
    if stray or re.match(r"[-+*/]", found[1]) or re.match(r"[-+] ", found[3]):
        fix = "Assign with =, or with one of += -= *= /=."
        raise SourceError("bad-instruction", rest, "The signs here are muddled.", fix)
    variable, value = _variable(without_signs(name), scope), parse(written, scope)
    if found[2]:
        value = arithmetic(found[2], variable, value, written)
    value = typed(value, variable.type, written, name.quoted)
    return nodes.Set(variable=variable.value, value=expression(value, rest, scope))


def _ask(rest: Span, around: Surroundings) -> Node:
    return nodes.Ask(variable=typed(_variable(rest, around.scope), str, rest, "ask").value)


def _scene(rest: Span, scope: Scope) -> str:
    if rest.text[:3].lower() == "to " and not scope.has("scene", rest.text):
        rest = rest.cut(3)
    if key(rest.text) in scope.acts and not scope.has("scene", rest.text):
        fix = "Let the scene run out to move on, or write `showdown` to go to Kill."
        raise SourceError("unknown-name", rest, f"{rest.quoted} is an act, not a scene.", fix)
    return scope.find("scene", rest)


def _repeat(rest: Span, around: Surroundings) -> Node:
    if rest.text:
        raise Malformed(rest)
    if not around.menu:
        fix = "Indent it under a choice, or `go` to the scene to play it again."
        raise SourceError("stray-repeat", rest, "This `repeat` is not inside a menu.", fix)
    return nodes.Repeat(next=around.menu)


def _showdown(rest: Span, around: Surroundings) -> Node:
    if "kill" not in around.scope.acts:
        raise SourceError("bad-act", rest, "There is no showdown to go to.", "Add # Kill, with a scene under it.")
    return _nothing(nodes.Showdown)(rest, around)


_CHECK = re.compile(r"(?:(.+) or )?(.+?) +(?:vs\.?|versus|against) +(.+)", re.I)
_OPPOSED = re.compile(rf"(.+?)\.'?({'|'.join(ATTRIBUTES)})\b", re.I)
_CLAUSE = re.compile(r"[ ,]+(by|with|bonus|penalty|academic|superhuman|lore)\b", re.I)


def _check(rest: Span, around: Surroundings) -> Node:
    if not (found := _CHECK.fullmatch(rest.text)):
        raise Malformed(rest)
    scope, trait, tail = around.scope, rest.group(found, 2), rest.group(found, 3)
    if key(trait.text) not in ATTRIBUTES:
        advice = f"Write one of {', '.join(ATTRIBUTES)}. A skill needs one to fall back on: {trait.text} or luck."
        fix = scope.report.suggest(trait.text, ATTRIBUTES, advice)
        raise SourceError("bad-value", trait, f"{trait.quoted} is not an attribute.", fix)
    if key(found[1] or "") in ATTRIBUTES:
        raise SourceError("bad-value", rest, "A test rolls one attribute.", "Offer a choice for each of them.")
    check = nodes.Check(attribute=key(trait.text), skill=key(found[1] or "") or None)
    check.by = "actor" if around.for_actor else "anyone"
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


def _led(kind: str, rest: Span, around: Surroundings) -> tuple[str, str]:
    """`NAME [by WHO]`: the spell or NPC, and who leads the ritual."""
    scope, by = around.scope, "actor" if around.for_actor else "best"
    if not scope.has(kind, rest.text) and (found := re.fullmatch(r"(.+) by (.+)", rest.text, re.I)):
        rest, by = rest.group(found, 1), scope.member(rest.group(found, 2), "best", "anyone")
    return scope.find(kind, rest), by


def _cast(rest: Span, around: Surroundings) -> Node:
    spell, by = _led("spell", rest, around)
    return nodes.Cast(spell=spell, by=by)


def _improvise(rest: Span, around: Surroundings) -> Node:
    brains = None
    if found := re.fullmatch(r"(.+?),? +after brains +vs\.? +(.+)", rest.text, re.I):
        rest, brains = rest.group(found, 1), level(rest.group(found, 2), around.scope.report)
    spell, by = _led("spell", rest, around)
    if spell not in around.scope.incidental:
        fix = "Give it importance: incidental, or use `cast`."
        raise SourceError("bad-value", rest, "Only an incidental spell can be cast on the fly.", fix)
    return nodes.Improvise(spell=spell, by=by, brains=brains)


def _revoke(rest: Span, around: Surroundings) -> Node:
    npc, by = _led("NPC", rest, around)
    return nodes.Revoke(npc=npc, attribute="magic", purpose="casting", by=by)


def _joy(rest: Span, around: Surroundings) -> Node:
    return nodes.Moment(moment=Moment.JOY, who=around.scope.member(rest) if rest.text else None)


def _gloom(rest: Span, around: Surroundings) -> Node:
    difficulty = rest.split(r"^vs\.? ")[-1]
    return nodes.Gloom(difficulty=level(difficulty, around.scope.report)) if rest.text else nodes.Gloom()


def _end(rest: Span, around: Surroundings) -> Node:
    if not rest.text:
        fix = f"Write {either([f'`end {ending}`' for ending in ENDINGS])}."
        raise SourceError("bad-instruction", rest, "This `end` does not say how it went.", fix)
    return nodes.End(outcome=word(rest, ENDINGS, "an ending", around.scope.report))


def _special(rules: str, rest: Span, around: Surroundings) -> Node:
    scope, known = around.scope, ruleset(rules).effects.instructions
    if not (found := re.fullmatch(r"(\S+?)(?: +(?!by )(.+?))?(?: +by +(.+))?", rest.text, re.I)):
        raise Malformed(rest)
    verb = word(rest.group(found, 1), known, f"an instruction of the {rules} rules", scope.report)
    node = (nodes.Feat if known[verb].test else nodes.Special)(rules=rules, verb=verb)
    if words := known[verb].words:
        node.word = word(rest.group(found, 2 if found[2] else 1), words, f"what follows {verb}", scope.report)
    elif found[2]:
        raise Malformed(rest.group(found, 2))
    node.by = scope.member(rest.group(found, 3)) if found[3] else "actor"
    return node


class Verb(Struct, frozen=True):
    form: str  # shown to an author who gets it wrong
    read: Callable[[Span, Surroundings], Node]
    leaves: bool = False  # whether it can take the story elsewhere for good


VERBS = {
    "set": Verb("set NAME = VALUE", _set),
    "ask": Verb("ask NAME", _ask),
    "go": Verb("go SCENE", lambda rest, on: nodes.Go(scene=_scene(rest, on.scope)), leaves=True),
    "call": Verb("call SCENE", lambda rest, on: nodes.Call(scene=_scene(rest, on.scope)), leaves=True),
    "repeat": Verb("repeat", _repeat, leaves=True),
    "check": Verb("check TRAIT vs LEVEL [by WHO] [bonus N or penalty N] [academic] [superhuman] [lore]", _check),
    "fight": Verb(
        "fight NPC[, NPC x2] [with WHO] [ambush or surprise] [for N rounds]",
        lambda rest, on: read_fight(rest, on.scope),
    ),
    "cast": Verb("cast SPELL [by WHO]", _cast),
    "improvise": Verb("improvise SPELL [by WHO] [after brains vs LEVEL]", _improvise),
    "invite": Verb("invite NPC", lambda rest, on: nodes.Invite(npc=on.scope.find("NPC", rest))),
    "revoke": Verb("revoke NPC [by WHO]", _revoke),
    "turn": Verb("turn NPC", lambda rest, on: nodes.Turn(npc=on.scope.find("NPC", rest))),
    "leave": Verb("leave WHO", lambda rest, on: nodes.Leave(who=on.scope.member(rest))),
    "rejoin": Verb("rejoin WHO", lambda rest, on: nodes.Rejoin(who=on.scope.member(rest))),
    "kill": Verb("kill WHO", lambda rest, on: nodes.Kill(who=on.scope.member(rest))),
    "joy": Verb("joy [WHO]", _joy),
    "bite": Verb("bite WHO", lambda rest, on: nodes.Moment(moment=Moment.BITE, who=on.scope.member(rest))),
    "gloom": Verb("gloom [LEVEL]", _gloom),
    "cheer": Verb("cheer", _nothing(nodes.Cheer)),
    "learn": Verb("learn KNOWLEDGE", lambda rest, on: nodes.Learn(level=knowledge(rest, on.scope))),
    "give": Verb("give ITEM", lambda rest, on: nodes.Give(item=on.scope.find("item", rest))),
    "take": Verb("take ITEM", lambda rest, on: nodes.Take(item=on.scope.find("item", rest))),
    "teach": Verb("teach SPELL", lambda rest, on: nodes.Teach(spell=on.scope.find("spell", rest))),
    "showdown": Verb("showdown", _showdown, leaves=True),
    "retreat": Verb("retreat", _nothing(nodes.Retreat), leaves=True),
    "end": Verb("end OUTCOME", _end, leaves=True),
    **{rules: Verb(f"{rules} VERB [by WHO]", partial(_special, rules)) for rules in RULESETS[1:]},
}


def compile_instruction(instruction: Instruction, around: Surroundings) -> Node:
    """The instruction's node; or a Broken one, once its fault is reported."""
    scope, verb = around.scope, VERBS.get(instruction.verb)
    if verb:
        try:
            return verb.read(instruction.rest, around)
        except Malformed as error:
            message = f"This `{instruction.verb}` is not in its usual form."
            scope.report.add("bad-instruction", error.at, message, f"Write `{verb.form}`.")
        except SourceError as error:
            scope.report.note(error)
    elif instruction.verb in MARKERS:
        scope.report.add(
            "misplaced-instruction",
            instruction.at,
            f"`{instruction.verb}` does not belong here.",
            MARKERS[instruction.verb],
        )
    else:
        scope.report.add(
            "unknown-instruction",
            instruction.at,
            f"{instruction.at.quoted} is not an instruction.",
            _advice(instruction, scope),
        )
    if verb and not verb.leaves:
        return nodes.Broken(goes_on=True)
    return nodes.Broken(scene=scope.report.closest(instruction.rest.text, scope.names["scene"]))


def _advice(instruction: Instruction, scope: Scope) -> str:
    if instruction.verb in ("elif", "elseif", "elsif"):
        return "Did you mean else if?"
    if instruction.verb == "endif":
        return "An `if` ends with its paragraph. For more than a paragraph, use a `when` list."
    if scope.has("scene", instruction.at.text):
        return f"Did you mean go {key(instruction.at.text)}?"
    if (found := _ASSIGNMENT.match(instruction.at.text)) and scope.has("variable", found[1]):
        return f"Did you mean set {instruction.at.text}?"
    plain = "Anything in backticks is an instruction. For a plain backtick, write \\`."
    return scope.report.suggest(instruction.verb, [*VERBS, *MARKERS], plain)
