"""What a menu tells the players about a choice, beyond its label and odds."""

from rules.table import OptionTag
from runner.script import nodes
from runner.script.expressions.terms import Op, Term
from runner.script.nodes import Choice, Node
from runner.script.scope import Scope

_PREPARATIONS = ("has", "found", "cast", "knows", "seen", "skill", "deal", "can", "tracked")
_LOOK_AHEAD = 24  # nodes


def choice_tags(choice: Choice, menu: nodes.Menu, scope: Scope) -> tuple[OptionTag, ...]:
    found = [OptionTag.PREPARED] if choice.when and _needs_preparation(scope.terms[choice.when], scope) else []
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
        elif isinstance(node, nodes.Outcomes) and not node.test.interactive:
            ahead += [node.routes["pass"]]  # what failure leads to is not given away
        elif not (node.interactive or node.move or isinstance(node, nodes.Chance)):
            ahead.append(node.next)
    return tuple(found)


def _needs_preparation(term: Term, scope: Scope) -> bool:
    """Whether a guard asks for something that the gang has, knows or has done."""
    if term.op in (Op.AND, Op.OR):
        return any(_needs_preparation(part, scope) for part in term.parts)
    if term.op is Op.VARIABLE:
        return not scope.vars[term.value]
    return term.op in _PREPARATIONS or (term.op in (Op.GT, Op.GE) and _needs_preparation(term.parts[0], scope))
