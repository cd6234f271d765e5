"""Turns a Term into a closure over the World. No author's text is ever evaluated as Python."""

from collections.abc import Callable
from operator import methodcaller
from typing import Any

from rules.characters import PRONOUN_FORMS, PRONOUNS
from runner.script.diagnostics import SourceError
from runner.script.expressions.parser import parse, truth
from runner.script.expressions.terms import ARITHMETIC, COMPARISONS, UNKNOWN, Op, Term, join
from runner.script.limits import MAX_NUMBER, MAX_TEXT
from runner.script.scope import Scope
from runner.script.source.spans import Span
from runner.script.world import Expression, StoryFault, World

Closure = Callable[[World], Any]

# The commonest conditions by far, so each is one call.
_VARIABLE_AGAINST: dict[str, Callable[[str, Any], Closure]] = {
    Op.EQ: lambda name, value: lambda world: world.vars[name] == value,
    Op.NE: lambda name, value: lambda world: world.vars[name] != value,
    Op.LE: lambda name, value: lambda world: world.vars[name] <= value,
    Op.GE: lambda name, value: lambda world: world.vars[name] >= value,
    Op.LT: lambda name, value: lambda world: world.vars[name] < value,
    Op.GT: lambda name, value: lambda world: world.vars[name] > value,
}


def expression(term: Term, at: Span, scope: Scope) -> Expression:
    run = closure(term, at)
    scope.terms[run] = term
    return run


def condition(scope: Scope, *spans: Span) -> Expression:
    """True when all of the spans are. A fault is reported, not raised."""
    terms = []
    for span in spans:
        try:
            terms.append(truth(parse(span, scope), span))
            scope.conditions.setdefault(terms[-1], span)
        except SourceError as error:
            scope.report.note(error)
            terms.append(UNKNOWN)
    return expression(_all_of(terms), spans[0], scope)


def _all_of(terms: list[Term]) -> Term:
    """Joined by halves, so that the tree is shallow however many there are."""
    half = len(terms) // 2
    return join(Op.AND, _all_of(terms[:half]), _all_of(terms[half:])) if half else terms[0]


def fault(at: Span, what: str) -> StoryFault:
    return StoryFault(f"{at.file}:{at.line}: {what}")


def closure(term: Term, at: Span) -> Closure:
    if term.parts:
        return _operation(term, at)
    about = term.value
    match term.op:
        case Op.CONSTANT:
            return lambda world: about
        case Op.VARIABLE:
            return lambda world: world.vars[about]
        case Op.NAME:
            return lambda world: world.person(about).name
        case Op.PLURAL:
            return lambda world: world.person(about).pronouns == "they"
        case Op.PRONOUN:
            who, form = about[0], PRONOUN_FORMS.index(about[1])
            return lambda world: PRONOUNS[world.person(who).pronouns][form]
        case Op.LEVEL:
            return methodcaller("level", *about)
    return methodcaller(str(term.op), about)  # a figure, a truth, a theory or a Function


def _operation(term: Term, at: Span) -> Closure:
    first, last = term.parts[0], term.parts[-1]
    if first.op is Op.VARIABLE and last.op is Op.CONSTANT:
        if term.op in _VARIABLE_AGAINST:
            return _VARIABLE_AGAINST[term.op](first.value, last.value)
        if term.op in ("+", "-") and term.type is int:
            return _incremented(first.value, last.value if term.op is Op.ADD else -last.value, at)
    left = closure(first, at)
    if term.op is Op.NOT:
        return lambda world: not left(world)
    right = closure(last, at)
    if term.op is Op.AND:
        return lambda world: bool(left(world) and right(world))
    if term.op is Op.OR:
        return lambda world: bool(left(world) or right(world))
    if compare := COMPARISONS.get(term.op):
        return lambda world: compare(left(world), right(world))
    return _concatenated(left, right, at) if term.type is str else _calculated(ARITHMETIC[term.op], left, right, at)


def _incremented(name: str, by: Any, at: Span) -> Closure:
    def run(world: World) -> Any:
        value = world.vars[name] + by
        if abs(value) > MAX_NUMBER:
            raise fault(at, f"a number passed {MAX_NUMBER:,}.")
        return value

    return run


def _calculated(operate: Callable[[Any, Any], Any], left: Closure, right: Closure, at: Span) -> Closure:
    def run(world: World) -> Any:
        try:
            value = operate(left(world), right(world))
        except ZeroDivisionError:
            raise fault(at, "the story divided by zero.") from None
        if abs(value) > MAX_NUMBER:
            raise fault(at, f"a number passed {MAX_NUMBER:,}.")
        return value

    return run


def _concatenated(left: Closure, right: Closure, at: Span) -> Closure:
    def run(world: World) -> Any:
        if len(text := left(world) + right(world)) > MAX_TEXT:
            raise fault(at, f"a text passed {MAX_TEXT:,} characters.")
        return text

    return run
