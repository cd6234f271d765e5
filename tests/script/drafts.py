"""Wraps a few lines of story in the least that makes them an episode."""

from runner.script.compile import compiler
from tests.harness import Play, opened

VARS = 'vars: {alarm: false, favours: 2, word: ""}'


def draft(story, front=VARS):
    return f"---\ntitle: T\n{front}\n---\n# Meet\n## Start\n{story}\n\n`end victory`\n"


def play(story, front=VARS, **dice):
    return Play(draft(story, front), **dice)


def diagnostics(story, front=VARS):
    return opened(draft(story, front), ".md", compiler.load)[1]


def errors(story, front=VARS):
    return [found.code for found in diagnostics(story, front) if found.severity == "error"]


MYSTERY = """mystery:
  ringer:
    ask: Who is ringing the bell?
    answers: {verger: Mr. Amory, organist: Miss Pell, curate: the curate}
  remedy:
    ask: What will stop it?
    answers: {salt: a ring of salt, hush: a minute's silence}
    truth: hush
items: {bell: a handbell}
vars: {tall: false, count: 0, word: ""}"""
