"""The case board: what a seat sees of a mystery, and the marks that players put on it."""

from runner.engine import view
from runner.engine.context import Context
from runner.engine.mystery import truth
from runner.engine.view import Pencil
from runner.script.mystery import Question
from runner.text.render import words

COMMANDS = {"strike": Pencil.STRUCK, "pencil": Pencil.PENCILLED, "erase": Pencil.NONE}


def build(ctx: Context, seat: str | None) -> view.CaseBoard:
    evidence = [
        view.Evidence(
            id=filed.id,
            title=filed.title,
            text=filed.text,
            finder=filed.finder,
            scene=filed.scene,
            when=words(filed.when),
            secret=filed.secret,
        )
        for filed in ctx.state.mystery.evidence
        if not filed.secret or ctx.gang.members[filed.finder].seat == seat
    ]
    return view.CaseBoard(questions=[_question(ctx, each) for each in ctx.episode.mystery.values()], evidence=evidence)


def _question(ctx: Context, question: Question) -> view.Question:
    mystery, hidden = ctx.state.mystery, truth.is_hidden(ctx, [question.id])
    answers = [
        view.Answer(
            id=id,
            label=label,
            pencil=mystery.pencil.get(id, Pencil.NONE),
            named=id in mystery.named,
            true=None if hidden else id in mystery.truths,
        )
        for id, label in question.answers.items()
    ]
    return view.Question(id=question.id, ask=question.ask, answers=answers)


def mark(ctx: Context, name: str, pencil: Pencil) -> None:
    """Only one answer to a question is pencilled in at a time. Raises ValueError."""
    answer, marks = truth.answer_named(ctx.episode.mystery, name), ctx.state.mystery.pencil
    rivals = next(question.answers for question in ctx.episode.mystery.values() if answer in question.answers)
    for other in rivals:
        if other == answer or (pencil is Pencil.PENCILLED and marks.get(other) is pencil):
            marks.pop(other, None)
    if pencil:
        marks[answer] = pencil
