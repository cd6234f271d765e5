"""The case board's wording, which the TUI, plain mode and the menus share."""

from msgspec import structs

from runner.engine.view import Answer, CaseBoard, Evidence, Pencil, View
from runner.script.world import unstyled

PENCIL = {Pencil.STRUCK: "struck out", Pencil.PENCILLED: "pencilled in", Pencil.NONE: ""}
THEORY, TRUTH, RIGHT = "your theory", "the truth", "solved"
NO_EVIDENCE = "No evidence yet. Whatever you find is kept here, word for word."


def notes(board: CaseBoard) -> list[Evidence]:
    """The paragraphs of a note that were found together make one entry, with a line for each."""
    found: list[Evidence] = []
    for each in board.evidence:
        if found and structs.replace(found[-1], text=each.text) == each:
            found[-1] = structs.replace(each, text=f"{found[-1].text}\n{each.text}")
        else:
            found.append(each)
    return found


def secret_notes(view: View) -> list[Evidence]:
    return [note for note in notes(view.mystery) if note.secret] if view.mystery else []


def apart_from(kept: list[Evidence], told: list[str]) -> list[str]:
    """The secrets that are not paragraphs of these notes."""
    return [text for text in told if not any(f"\n{unstyled(text)}\n" in f"\n{note.text}\n" for note in kept)]


def answers(board: CaseBoard | None) -> dict[str, Answer]:
    """Of every question, by id."""
    return {answer.id: answer for question in board.questions for answer in question.answers} if board else {}


def source(note: Evidence) -> list[str]:
    """Who found it, where and when."""
    return [part for part in (note.finder, note.scene, note.when) if part]


def count(number: int) -> str:
    return f"{number or 'No'} note{'' if number == 1 else 's'}"


def share_command(note: Evidence) -> str:
    """It names the finder, as somebody else may be keeping another part of the same note."""
    return f"share {note.finder} {note.title}"
