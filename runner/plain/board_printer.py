"""Prints the case board in sentences, which read as well aloud as on the page."""

from runner.engine.view import Answer, CaseBoard, Evidence, Pencil
from runner.menus import case_board
from runner.plain.printer import Printer, stopped
from runner.text.english import sentence


def board(printer: Printer, shown: CaseBoard) -> None:
    """The questions come last, so that they are still on the screen at the prompt."""
    notes = case_board.notes(shown)
    printer.paragraph(f"== The case board ==\n{case_board.count(len(notes))}." if notes else "== The case board ==")
    if not notes:
        printer.line(case_board.NO_EVIDENCE)
    for each in notes:
        note(printer, each)
    for question in shown.questions:
        printer.paragraph(question.ask)
        for answer in question.answers:
            printer.line(_answer(answer), "  ", "    ")


def note(printer: Printer, shown: Evidence) -> None:
    printer.paragraph(f"{stopped(shown.title)} Found by {stopped(', '.join(case_board.source(shown)))}")
    printer.line(shown.text, "  ", "  ")


def changes(before: CaseBoard | None, after: CaseBoard | None) -> str:
    """What a typed mark has done."""
    old = case_board.answers(before)
    changed = [each for id, each in case_board.answers(after).items() if each.pencil is not old[id].pencil]
    said = [
        f"{sentence(case_board.PENCIL[each.pencil] or 'erased')}: {stopped(each.label)}"
        for each in sorted(changed, key=lambda each: each.pencil is Pencil.NONE)
    ]
    return " ".join(said) or "The board already says that."


def _answer(answer: Answer) -> str:
    marks = [case_board.PENCIL[answer.pencil], case_board.THEORY * answer.named, case_board.TRUTH * bool(answer.true)]
    said = ", ".join(filter(None, marks))
    return stopped(sentence(f"{answer.label}: {said}" if said else answer.label))
