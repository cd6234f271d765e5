"""The game in wrapped lines and numbered options, with no cursor movement, colour or box drawing."""

import shutil
import sys
import textwrap

import click

from rules.protocol import Mark, Section
from rules.rolls import Option, Roll
from runner.engine import events
from runner.engine.events import Event, Prompt, percent
from runner.engine.narration import sentence
from runner.engine.view import Board, CaseFile, Fighter, View
from runner.saves.session import Session
from runner.script.world import unstyled

WIDTH = 79
HELP = (
    "Type an option's number. Or type: gang, for the sheets; case, for the case file; board, for the fight; "
    "undo; or quit. The game is saved after every answer."
)


class PlainText:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.width = min(shutil.get_terminal_size().columns - 1, WIDTH) if sys.stdout.isatty() else WIDTH
        self.helped = False

    def event(self, event: Event) -> None:
        match event:
            case events.Text(text, "verbatim"):
                click.echo(f"\n{text}")
            case events.Text(_, "break"):
                self._paragraph("* * *")
            case events.Text(text, style):
                self._paragraph(text, "> " if style == "quote" else "")
            case events.Act(title, subtitle):
                self._paragraph(f"== {title} ==\n{subtitle}".strip())
            case events.Time(text) | events.Scene(text):
                self._paragraph(f"-- {text} --")
            case events.Note(_, text):
                self._paragraph(f"[{text}]")
            case events.Rule(text):
                self._paragraph(f"Rule: {text}")
            case events.Blow(text, detail=detail):
                self._paragraph(f"{text} ({detail})" if detail else text)
            case events.Recap(title, sections):
                self._paragraph(f"== {title}: the wrap-up ==")
                self._sections(sections)
            case events.End(outcome, ending):
                self._paragraph(f"The end. {outcome.capitalize()}: {ending}")
            case Roll(minor=False):
                self._paragraph(self._roll(event))

    def prompt(self, prompt: Prompt) -> None:
        view = self.session.game.view()
        if not self.helped:
            self.helped = True
            self._paragraph(HELP)
        if prompt.kind == "fight" and view.board:
            self._board(view.board)
        click.echo()
        question = prompt.question or "What do you do?"
        self._line(f"{prompt.seat}: {question}" if len(view.seats) > 1 else question)
        for number, option in enumerate(prompt.options, 1):
            self._line(f"{number}. {option.label}{_aside(prompt, option)}", "  ", "     ")
        if prompt.hint:
            self._line(prompt.hint)
        # A pipe gets whole lines, so that whatever reads it is not left waiting.
        click.echo("> ", nl=not sys.stdin.isatty())

    def error(self, message: str) -> None:
        self._paragraph(message)

    def undone(self) -> None:
        self._paragraph("[Your last answer is taken back.]")

    def look(self, what: str, view: View) -> None:
        if what == "gang":
            for member in view.gang:
                self._paragraph(f"{member.name}, {member.role}{_marks(member.marks)}. {member.about}")
                for section in member.sheet:
                    rows = ", ".join(" ".join(row).strip() for row in section.rows)
                    self._line(f"{section.title}: {rows}", "  ", "    ")
        elif what == "case":
            self._case(view.case)
        elif what == "help":
            self._paragraph(HELP)
        elif view.board:
            self._board(view.board)
        else:
            self._paragraph("Nobody is fighting.")

    def _roll(self, roll: Roll) -> str:
        working = self.session.game.explain(roll)
        terms = [f"{working.trait} {working.level}", f"dice {' '.join(working.faces)}", *working.modifiers]
        verdict = f" against {working.difficulty}: {roll.outcome}" if working.difficulty else ""
        return sentence(f"{roll.who} rolls {', '.join(terms)}: {working.result}{verdict}.")

    def _board(self, board: Board) -> None:
        self._paragraph(f"Round {board.round}{f' of {board.rounds}' if board.rounds else ''}.")
        for fighter in board.gang + board.foes:
            self._line(_fighter(fighter), "  ", "    ")

    def _case(self, case: CaseFile) -> None:
        if case.monster:
            self._paragraph(f"{case.monster}{_marks(case.facts)}. What you know: {case.known}. {case.about}")
        lists = {"Leads": case.leads, "Spells": case.spells, "Items": case.items}
        rows = [(title, ", ".join(names)) for title, names in lists.items() if names]
        self._sections([Section("Clues", case.clues), Section("The case", [*rows, ("Victims", str(case.victims))])])

    def _sections(self, sections: list[Section]) -> None:
        for section in sections:
            if section.rows:
                self._paragraph(section.title)
                for label, value in section.rows:
                    self._line(f"{label}: {value}", "  ", "    ")

    def _paragraph(self, text: str, indent: str = "") -> None:
        click.echo()
        self._line(text, indent, indent)

    def _line(self, text: str, first: str = "", rest: str = "") -> None:
        for line in unstyled(text).splitlines():
            click.echo(textwrap.fill(line, self.width, initial_indent=first, subsequent_indent=rest))


def _aside(prompt: Prompt, option: Option) -> str:
    odds = "" if option.odds is None else f"{percent(option.odds)} {option.odds_of}".strip()
    who = option.who if prompt.kind == "choice" else ""
    parts = [part for part in (who, odds, option.detail) if part]
    return f" ({', '.join(parts)})" if parts else ""


def _marks(marks: list[Mark]) -> str:
    return f" ({', '.join(mark.text for mark in marks)})" if marks else ""


def _fighter(fighter: Fighter) -> str:
    wounds, most = fighter.wounds
    marks = [Mark(f"wounds {wounds} of {most}")] * bool(wounds) + fighter.marks
    return sentence(
        f"{fighter.name}: {fighter.out}" if fighter.out else f"{fighter.name}{_marks(marks)}: {fighter.doing}"
    )
