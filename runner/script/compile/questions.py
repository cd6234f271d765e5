"""Turns the front matter's `mystery` into its questions, and puts their names in scope."""

from rules.names import key
from runner.script.limits import MAX_ANSWERS, MAX_DEALS, MAX_QUESTIONS
from runner.script.mystery import Question, candidates
from runner.script.scope import NameKind, Scope
from runner.script.source.shapes import Record
from runner.script.source.spans import Span


def declare_questions(table: Record, scope: Scope) -> None:
    """One that is at fault is still declared, so that its uses are not reported too."""
    report, deals = scope.report, 1
    for id, record in table.items():
        question = scope.mystery[id] = Question(id=id, ask=record.get("ask", ""), answers={}).locate(record.label)
        scope.declare(NameKind.QUESTION, id, record.label)
        if "answers" in record:
            _declare_answers(question, record["answers"], scope)
        if "truth" in record and question.answers:
            question.truth = _truth(question, record["truth"], scope)
        before, deals = deals, deals * len(candidates(question))
        if len(scope.mystery) == MAX_QUESTIONS + 1:
            report.add("past-limit", record.label, f"A mystery has at most {MAX_QUESTIONS} questions.", "Ask fewer.")
        elif before <= MAX_DEALS < deals:
            message = f"With this question, the truths can be dealt in over {MAX_DEALS:,} ways."
            report.add("past-limit", record.label, message, "Offer fewer answers, or give a question a fixed truth.")


def _declare_answers(question: Question, answers: Record, scope: Scope) -> None:
    report, said = scope.report, set[str]()
    if len(answers.data) < 2:
        fix = "Write them like {verger: Mr. Amory, curate: the curate}."
        report.add("bad-value", answers.label, "A question needs two answers or more.", fix)
    elif len(answers.data) > MAX_ANSWERS:
        report.add("past-limit", answers.label, f"A question has at most {MAX_ANSWERS} answers.", "Offer fewer.")
    for id, entry in answers.data.items():
        words = answers.get(id, id)
        if other := scope.answers.get(id):
            message = f"{entry.label.quoted} is already an answer to {other.id}."
            report.add("repeated-name", entry.label, message, "Give every answer in the episode its own id.")
            continue
        if not words:
            fix = f"Write what the players read, as in {entry.label.text}: the curate."
            report.add("bad-value", entry.label, f"{entry.label.quoted} has no words.", fix)
        elif words.casefold() in said:
            report.add("repeated-name", entry.at, "Another answer to this question reads the same.", "Reword one.")
        said.add(words.casefold())
        question.answers[id], scope.answers[id] = words, question
        scope.declare(NameKind.ANSWER, id, entry.label)


def _truth(question: Question, written: Span, scope: Scope) -> str | None:
    if key(written.text) in question.answers:
        return scope.use(NameKind.ANSWER, key(written.text), written)
    fix = scope.report.suggest(written.text, question.answers)
    scope.report.add("unknown-name", written, f"{written.quoted} is not an answer to this question.", fix)
    return None
