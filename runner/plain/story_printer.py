"""Prints a game's events and prompts in plain lines. `stakeout replay` uses it too."""

import sys
from collections.abc import Callable

import click

from rules.display import Mark
from rules.rolls import Roll, Working
from rules.table import Option, OptionTag, PromptKind
from runner.engine import events
from runner.engine.events import Event, Prompt, TextStyle, without_odds
from runner.engine.view import Answer, Board, Crisis, Fighter, View
from runner.menus import case_board, labels
from runner.plain.printer import Printer, stopped
from runner.saves.settings import current
from runner.text.english import percent, sentence

HINTS = {OptionTag.PREPARED: "earned", OptionTag.RETURNS: "comes back here"}


class StoryPrinter(Printer):
    def __init__(self, explain: Callable[[Roll], Working]) -> None:
        super().__init__()
        self._explain = explain
        self._reader: str | None = None  # the seat that has the screen to itself

    def event(self, event: Event) -> None:
        self.curtain(event.only)
        match event:
            case events.Text(text, style, title) if title:
                self.paragraph(f"Evidence: {stopped(title)}")
                if style is TextStyle.VERBATIM:
                    click.echo(text)
                else:
                    self.line(text, "  ", "  ")
            case events.Text(text, TextStyle.VERBATIM):
                click.echo(f"\n{text}")
            case events.Text(_, TextStyle.BREAK):
                self.paragraph("* * *")
            case events.Text(text, style):
                self.paragraph(text, "    " if style is TextStyle.QUOTE else "")
            case events.Card(title, subtitle):
                self.paragraph(f"== {title} ==\n{subtitle}".strip())
            case events.Time(text) | events.Scene(text):
                self.paragraph(f"-- {text} --")
            case events.Note(_, text):
                self.paragraph(f"[{text}]")
            case events.Rule(text):
                self.paragraph(f"Rule: {text}")
            case events.Blow(text, detail=detail, wound=wound):
                detail = ": ".join(filter(None, (wound, detail)))
                self.paragraph(f"{text} ({detail})" if detail else text)
            case events.Recap(title, sections):
                self.paragraph(f"== {title} ==")
                self.sections(sections)
            case events.EpisodeEnd(outcome, ending):
                self.paragraph(f"End of the episode. {outcome.capitalize()}: {ending}")
            case events.End(outcome, ending):
                self.paragraph(f"The end. {outcome.capitalize()}: {ending}")
            case Roll(minor=False):
                self.paragraph(self._roll(event))

    def print_prompt(self, prompt: Prompt, view: View, introduction: str = "") -> None:
        self.curtain(prompt.only)
        if introduction:
            self.paragraph(introduction)
        prompt = prompt if current()["odds"] == "shown" else without_odds(prompt)
        if prompt.kind is PromptKind.FIGHT and view.board:
            self.board(view.board)
        elif prompt.kind is PromptKind.PLAN and view.crisis:
            self._dispatch(view, view.crisis)
        click.echo()
        question = prompt.question or labels.QUESTION
        self.line(f"{prompt.seat}: {question}" if len(view.seats) > 1 else question)
        answers = case_board.answers(view.mystery) if prompt.kind is PromptKind.THEORY else {}
        for number, option in enumerate(prompt.options, 1):
            self.line(f"{number}. {option.label}{_aside(prompt, option, answers.get(option.id))}", "  ", "     ")
        if prompt.hint:
            self.line(prompt.hint)

    def curtain(self, seat: str | None) -> None:
        """Gives the screen to one seat, or back to everyone."""
        if seat == self._reader:
            return
        if self._reader:
            self._wait_for_enter(f"That is all, {self._reader}.")
            self.set_private(False)
        if seat:
            self._wait_for_enter(f"For {seat} only. Everyone else, look away.")
            self.set_private(True)
        self._reader = seat

    def _wait_for_enter(self, text: str) -> None:
        self.paragraph(f"[{text}{' Press Enter.' if sys.stdin.isatty() else ''}]")
        if sys.stdin.isatty():
            sys.stdin.readline()

    def _roll(self, roll: Roll) -> str:
        working = self._explain(roll)
        terms = [f"{working.trait} {working.level}", f"dice {' '.join(working.faces)}", *working.modifiers]
        verdict = f" against {working.difficulty}: {roll.outcome}" if working.difficulty else ""
        return sentence(f"{roll.who} rolls {', '.join(terms)}: {working.result}{verdict}.")

    def board(self, board: Board) -> None:
        self.paragraph(labels.round_number(board))
        for fighter in board.gang + board.foes:
            self.line(sentence(_fighter(fighter)), "  ", "    ")

    def _dispatch(self, view: View, crisis: Crisis) -> None:
        self.paragraph(sentence("; ".join(f"{meter} {points} ({band})" for meter, points, band in crisis.meters) + "."))
        self.line("; ".join(member.name + bracketed(member.marks) for member in view.gang) + ".")
        for site in crisis.sites:
            terms = f"{site.meter}, challenge {site.challenge}, {site.tint}, room for {site.room}"
            odds = f": expect +{site.reward:.1f}, {percent(site.risk)} of a catch"
            self.line(f"{site.title} ({terms}){odds if current()['odds'] == 'shown' else ''}", "  ", "    ")


def _aside(prompt: Prompt, option: Option, answer: Answer | None) -> str:
    who = option.who if prompt.kind is PromptKind.CHOICE else ""
    odds, pencil = labels.odds(option, "odds unknown"), case_board.PENCIL[answer.pencil] if answer else ""
    parts = [part for part in (who, odds, option.detail, pencil, *map(HINTS.get, option.tags)) if part]
    return f" ({', '.join(parts)})" if parts else ""


def bracketed(marks: list[Mark]) -> str:
    return f" ({', '.join(mark.text for mark in marks)})" if marks else ""


def _fighter(fighter: Fighter) -> str:
    wounds, most = fighter.wounds
    marks = [Mark(f"wounds {wounds} of {most}"), *fighter.marks] if wounds else fighter.marks
    return f"{fighter.name}: {fighter.out}" if fighter.out else f"{fighter.name}{bracketed(marks)}: {fighter.doing}"
