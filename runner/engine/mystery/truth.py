"""Deals a mystery's truths, and keeps them hidden until the story reveals them."""

import zlib
from collections.abc import Collection

from msgspec import structs

from rules.characters import Character
from rules.dice import Stream
from rules.message import Words
from rules.names import did_you_mean, key
from rules.table import Option
from runner.engine.context import Context
from runner.engine.state import State
from runner.script.episode import Episode
from runner.script.mystery import Mystery, Question


def deal(state: State[Character], episode: Episode, wanted: Collection[str] = ()) -> None:
    """Gives every question a truth, keeping any that it has from before an edit. `wanted` are an author's choices."""
    before, truths, named, revealed = state.mystery, dict[str, str](), dict[str, str](), list[str]()
    shown = {answer: words for answer, words in before.truths.items() if answer in before.revealed}
    current = {answer for question in episode.mystery.values() for answer in question.answers}
    for question in episode.mystery.values():
        chosen = next((answer for answer in question.answers if answer in wanted), None)
        kept = _find(question, before.truths, current)
        truth = question.truth or chosen or kept or _draw(state.seed, episode, question)
        truths[truth] = question.answers[truth]
        if answer := _find(question, before.named, current):
            named[answer] = question.answers[answer]
        if _find(question, shown, current) == truth:
            revealed.append(truth)
    before.truths, before.named, before.revealed = truths, named, revealed


def _find(question: Question, stored: dict[str, str], current: Collection[str]) -> str | None:
    """The question's answer among those stored: by its id, or else, if that id is no longer current, by its words."""
    by_id = (answer for answer in question.answers if answer in stored)
    renamed = [words for answer, words in stored.items() if answer not in current]
    by_words = (answer for answer, words in question.answers.items() if words in renamed)
    return next(by_id, None) or next(by_words, None)


def _draw(seed: int, episode: Episode, question: Question) -> str:
    """It has a stream of its own, so that the game's dice are the same under every truth."""
    stream = Stream(seed, zlib.crc32(f"{episode.title}/{question.id}".encode()))
    return list(question.answers)[stream.below(len(question.answers))]


def answer_named(mystery: Mystery, name: str) -> str:
    """An answer's id, from its id or its words as somebody typed them. Raises ValueError."""
    answers = {answer: words for question in mystery.values() for answer, words in question.answers.items()}
    found = [key(name)] if key(name) in answers else [id for id, words in answers.items() if key(words) == key(name)]
    if len(found) > 1:
        raise ValueError(f'"{name.strip()}" answers more than one question. Use its id: {" or ".join(found)}.')
    if not found:
        raise ValueError(f'There is no answer called "{name.strip()}". {did_you_mean(name, answers)}'.strip())
    return found[0]


def reveal(ctx: Context, question: str = "") -> None:
    """By default, the truth of every question."""
    mystery, questions = ctx.state.mystery, ctx.episode.mystery
    truths = [mystery.truth_of(questions[question])] if question else mystery.truths
    mystery.revealed = list(dict.fromkeys([*mystery.revealed, *truths]))


def is_hidden(ctx: Context, questions: Collection[str]) -> bool:
    """Whether any of these has a truth that the story has yet to reveal."""
    mystery = ctx.state.mystery
    return any(mystery.truth_of(ctx.episode.mystery[id]) not in mystery.revealed for id in questions)


def without_odds(option: Option[Words]) -> Option[Words]:
    if option.odds is None:
        return option
    return structs.replace(option, odds=None, odds_unknown=True, detail="" if option.quotes_odds else option.detail)
