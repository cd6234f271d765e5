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
