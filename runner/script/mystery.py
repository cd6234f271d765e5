"""A compiled mystery: its questions, and what a reader could conclude from each note."""

from collections.abc import Collection

from msgspec import Struct

from runner.script.source.spans import Located


class Question(Located, kw_only=True):
    id: str
    ask: str
    answers: dict[str, str]  # each id and its words, in the order written
    truth: str | None = None  # if None, each game deals one


Mystery = dict[str, Question]  # by id, in the order written


class Conclusion(Struct, frozen=True):
    against: tuple[str, ...]  # the answers that it rules out; `for A` rules out the rest of A's question
    needs: tuple[str, ...] = ()  # other notes that the gang must have too
    because: str = ""  # the author's explanation, for the wrap-up


class Note(Located, kw_only=True):
    """One paragraph of evidence. Several may share an id."""

    id: str
    title: str
    name: str = ""  # that of its first node
    conclusions: tuple[Conclusion, ...] = ()
    deals: int = 0  # the deals in which it can appear, as a set of bits: see `deal_number`


def candidates(question: Question) -> list[str]:
    """The answers that can be the truth."""
    return [question.truth] if question.truth else list(question.answers)


def deal_number(mystery: Mystery, truths: Collection[str]) -> int:
    """Numbers the ways of dealing a truth to every question. The last question varies fastest."""
    number = 0
    for question in mystery.values():
        possible = candidates(question)
        number = number * len(possible) + next(place for place, answer in enumerate(possible) if answer in truths)
    return number
