"""What a save holds of a mystery. It names answers and not questions, so that renaming a question loses nothing."""

from msgspec import Struct

from rules.message import Words
from runner.engine.frame import Frame
from runner.engine.view import Pencil
from runner.script.mystery import Question


class Filed(Struct, omit_defaults=True):
    """A note that somebody has read."""

    id: str
    title: str
    paragraph: str  # `Note.name`
    text: str
    finder: str
    scene: str  # its title
    when: Words
    secret: bool = False  # the finder has yet to share it


class MysteryState(Struct, omit_defaults=True):
    truths: dict[str, str] = {}  # each true answer, with its words, by which it is found again if its id is edited
    named: dict[str, str] = {}  # the gang's answers, likewise
    revealed: list[str] = []  # the truths that the story has shown
    evidence: list[Filed] = []
    pencil: dict[str, Pencil] = {}  # by answer

    def truth_of(self, question: Question) -> str:
        return next(answer for answer in question.answers if answer in self.truths)

    def named_for(self, question: Question) -> str | None:
        return next((answer for answer in question.answers if answer in self.named), None)

    def shared(self) -> list[Filed]:
        return [filed for filed in self.evidence if not filed.secret]


class Theory(Frame):
    """The gang commits to an answer."""

    question: str = ""  # if empty, each that is still open
