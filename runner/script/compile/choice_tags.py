"""What a menu tells the players about a choice, beyond its label and odds."""

from rules.table import OptionTag
from runner.script import nodes
from runner.script.expressions.terms import Term
from runner.script.nodes import Choice, Node
from runner.script.scope import Scope

_EARNED = ("has", "found", "cast", "knows", "seen", "skill", "deal", "can", "tracked")
_LOOK_AHEAD = 24  # nodes


def hints(choice: Choice, menu: nodes.Menu, scope: Scope) -> tuple[OptionTag, ...]:
    found = [OptionTag.PREPARED] if choice.when and _is_earned(scope.terms[choice.when], scope) else []
    ahead: list[Node | None] = [choice.then]
    for node in ahead:
        if len(ahead) > _LOOK_AHEAD:
            break
        if node is None or node is menu.next or type(node) is nodes.Go:
            continue
        if isinstance(node, nodes.Repeat):
            found += [OptionTag.RETURNS] if node.next is menu else []
        elif isinstance(node, nodes.Retreat):
            found.append(OptionTag.RETREAT)
        elif isinstance(node, nodes.Outcomes) and not isinstance(node.test, nodes.Fight):
            ahead += [node.routes["pass"]]  # what comes of failing is for the players to find out
        elif not isinstance(node, nodes.Menu | nodes.Chance | nodes.Fight | nodes.End | nodes.Showdown):
            ahead.append(node.next)
    return tuple(found)


def _is_earned(term: Term, scope: Scope) -> bool:
    """Whether a guard asks for something that the gang has, knows or has done."""
    if term.op in ("and", "or"):
        return any(_is_earned(part, scope) for part in term.parts)
    if term.op == "var":
        return not scope.vars[term.value]
    return term.op in _EARNED or (term.op in (">", ">=") and _is_earned(term.parts[0], scope))
