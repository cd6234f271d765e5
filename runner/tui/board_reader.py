"""The case board as far as the players have read the story, and what they have already seen on it."""

from msgspec import structs

from runner.engine.events import Event, Text
from runner.engine.view import CaseBoard, Evidence, Question, View
from runner.menus import case_board
from runner.menus.interfaces import GameSession
from runner.script.world import unstyled


class BoardReader:
    def __init__(self, session: GameSession, view: View) -> None:
        self.session = session
        self.answer, self.place = "", 0  # where the board was left: the answer under the cursor, and the top note
        self._seen: set[tuple[str, str]] = set()
        self._coming: set[tuple[str, str]] = set()
        self._revealed: set[str] | None = None
        if view.mystery:  # in a resumed game, only the last answer's evidence is new
            self._seen = set(map(_name, view.mystery.evidence)) - _names(session.told(-1)[0])

    def hold_back(self, unread: int, shown: View) -> None:
        """Keeps what the last so many events tell off the board. `shown` is the view from before their pages."""
        told: list[Event] = []
        for turns in range(1, self.session.told_count + 1):
            if len(told) >= unread:
                break
            told = self.session.told(-turns)[0] + told
        self._coming = _names(told[len(told) - unread :]) - self._seen
        known = {id for id, answer in case_board.answers(shown.mystery).items() if answer.true is not None}
        self._revealed = known if unread else None

    def board(self, seat: str | None = None) -> CaseBoard:
        return self._so_far(self.session.view(seat).mystery or CaseBoard(questions=[], evidence=[]))

    def _so_far(self, board: CaseBoard) -> CaseBoard:
        evidence = [each for each in board.evidence if _name(each) not in self._coming]
        return CaseBoard(questions=list(map(self._unspoilt, board.questions)), evidence=evidence)

    def notes(self, board: CaseBoard) -> list[tuple[Evidence, bool]]:
        """Each with whether any of it is new."""
        new = {(each.id, each.when) for each in board.evidence if not each.secret and _name(each) not in self._seen}
        return [(note, (note.id, note.when) in new and not note.secret) for note in case_board.notes(board)]

    def count_new(self, view: View) -> int:
        return sum(new for _, new in self.notes(self._so_far(view.mystery))) if view.mystery else 0

    def mark_seen(self) -> None:
        self._seen |= set(map(_name, self.board().evidence))

    def _unspoilt(self, question: Question) -> Question:
        if self._revealed is None or question.answers[0].id in self._revealed:
            return question
        return structs.replace(question, answers=[structs.replace(each, true=None) for each in question.answers])


def _name(note: Evidence) -> tuple[str, str]:
    return note.title, note.text


def _names(told: list[Event]) -> set[tuple[str, str]]:
    return {(each.evidence, unstyled(each.text)) for each in told if isinstance(each, Text) and each.evidence}
