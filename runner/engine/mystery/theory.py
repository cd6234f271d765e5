"""The gang commits to its answers."""

from rules.message import Message, Words
from rules.table import Option, PromptKind
from runner.engine import voting
from runner.engine.context import Context
from runner.engine.events import Prompt
from runner.engine.mystery.state import Theory
from runner.script.mystery import Question


def open_questions(ctx: Context) -> list[Question]:
    return [question for question in ctx.episode.mystery.values() if not ctx.state.mystery.named_for(question)]


def play(ctx: Context, frame: Theory) -> None:
    """Asks one question. With several players, it always goes to a vote."""
    question = next((each for each in open_questions(ctx) if frame.question in ("", each.id)), None)
    if question is None:
        ctx.stack.pop()
        return
    ctx.log.tip("theory", Message("mystery.tip.theory"))
    options: list[Option[Words]] = [Option(words, None, answer) for answer, words in question.answers.items()]
    prompt = Prompt(PromptKind.THEORY, "", ctx.gang.leader().name, options, question.ask)
    answer = voting.decide(ctx, prompt, by_vote=len(ctx.seating.seats) > 1)
    ctx.state.mystery.named[answer] = question.answers[answer]
    ctx.log.record(Message("mystery.named", ask=question.ask, answer=question.answers[answer]))
