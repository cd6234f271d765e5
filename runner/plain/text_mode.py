"""The game in wrapped lines and numbered options, with no cursor movement, colour or box drawing."""

import atexit
import shutil
import sys
from collections.abc import Callable

import click

from rules.display import Mark, Section
from rules.rolls import Roll
from rules.table import Option, OptionTag, PromptKind
from runner.engine import events
from runner.engine.events import Event, Prompt, without_odds
from runner.engine.view import Board, CaseFile, Crisis, Fighter, View
from runner.saves.session import Session
from runner.saves.settings import current
from runner.script.world import unstyled
from runner.text.english import percent, sentence
from runner.text.wrapping import wrap

WIDTH = 79
VEIL, UNVEIL = "\x1b[?1049h\x1b[H", "\x1b[2J\x1b[?1049l"
HINTS = {OptionTag.PREPARED: "earned", OptionTag.RETURNS: "comes back here"}
HELP = (
    "Type an option's number. Or type: gang, for the sheets; case, for the case file; board, for the fight; bestiary; "
    "menu, for rules, named saves and settings; undo; or quit. The game is saved after every answer."
)
TABLE_HELP = (
    "For the table: join NAME; leave NAME; seat MEMBER = NAME, or = computer; vote on, or off; "
    "secrets, to read yours again."
)
AUTHOR_HELP = (
    " For authors: /inspect; /set NAME = VALUE; /force pass, fail or botch; /go SCENE; /give ITEM; /take ITEM; "
    "/teach SPELL; /learn KNOWLEDGE."
)


class Printer:
    def __init__(self) -> None:
        self.width = min(shutil.get_terminal_size().columns - 1, WIDTH) if sys.stdout.isatty() else WIDTH
        self.veiled = False

    def veil(self, private: bool) -> None:
        """What is private goes on the terminal's other screen, which leaves nothing to scroll back to."""
        if private != self.veiled and sys.stdout.isatty():
            self.veiled = private
            click.echo(VEIL if private else UNVEIL, nl=False)
            if private:
                atexit.register(self.veil, False)

    def cursor(self) -> None:
        # A pipe gets whole lines, so that whatever reads it is not left waiting.
        click.echo("> ", nl=not sys.stdin.isatty())

    def sections(self, sections: list[Section]) -> None:
        for section in sections:
            if section.rows:
                self.paragraph(section.title)
                for label, value in section.rows:
                    self.line(f"{label}: {value}" if value else label, "  ", "    ")

    def paragraph(self, text: str, indent: str = "") -> None:
        click.echo()
        self.line(text, indent, indent)

    def line(self, text: str, first: str = "", rest: str = "") -> None:
        for line in unstyled(text).splitlines():
            click.echo("\n".join(wrap(line.expandtabs(), self.width, first, rest)) if line else "")


class PlainText(Printer):
    def __init__(self, session: Session, menu: Callable[[Session], bool] = lambda session: False) -> None:
        super().__init__()
        self.session, self.menu = session, menu
        self.helped = False
        self.private: str | None = None  # the seat that has the screen to itself

    def event(self, event: Event) -> None:
        self._curtain(event.only)
        match event:
            case events.Text(text, "verbatim"):
                click.echo(f"\n{text}")
            case events.Text(_, "break"):
                self.paragraph("* * *")
            case events.Text(text, style):
                self.paragraph(text, "    " if style == "quote" else "")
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

    def prompt(self, prompt: Prompt) -> None:
        view = self.session.game.view()
        self._curtain(prompt.only)
        prompt = prompt if current()["odds"] == "shown" else without_odds(prompt)
        if not self.helped:
            self.helped = True
            self.paragraph(HELP if len(view.seats) == 1 else f"{HELP} {TABLE_HELP}")
        if prompt.kind is PromptKind.FIGHT and view.board:
            self._board(view.board)
        elif prompt.kind is PromptKind.PLAN and view.crisis:
            self._town(view, view.crisis)
        click.echo()
        question = prompt.question or "What do you do?"
        self.line(f"{prompt.seat}: {question}" if len(view.seats) > 1 else question)
        for number, option in enumerate(prompt.options, 1):
            self.line(f"{number}. {option.label}{_aside(prompt, option)}", "  ", "     ")
        if prompt.hint:
            self.line(prompt.hint)
        self.cursor()

    def error(self, message: str) -> None:
        self.paragraph(message)

    def pause(self) -> bool:
        return self.menu(self.session)

    def may_undo(self) -> bool:
        if len(self.session.game.state.seating.seats) == 1 or not self.session.can_undo:
            return True
        self.paragraph("Does the whole table agree to undo? Type yes or no.")
        self.cursor()
        return sys.stdin.readline().strip().lower() in ("y", "yes")

    def undone(self) -> None:
        self.paragraph("[Your last answer is taken back.]")

    def look(self, what: str, view: View) -> None:
        if what == "gang":
            for member in view.gang:
                player = f", played by {member.seat or 'the computer'}" * (len(view.seats) > 1 or not member.seat)
                about = " ".join([member.about, *member.secrets])
                self.paragraph(f"{member.name}, {member.role}{player}{_marks(member.marks)}. {about}")
                for section in member.sheet:
                    rows = ", ".join(" ".join(row).strip() for row in section.rows)
                    self.line(f"{section.title}: {rows}", "  ", "    ")
        elif what == "case":
            self._case(view.case)
        elif what == "help":
            self.paragraph(f"{HELP} {TABLE_HELP}{AUTHOR_HELP * self.session.authoring}")
        elif what == "secrets":
            for seat in view.seats:
                self._curtain(seat if len(view.seats) > 1 else None)
                self.paragraph("\n".join(self.session.secrets(seat)) or "You have no secrets.")
        elif not view.board:
            self.paragraph("Nobody is fighting.")
        elif self.session.prompt and self.session.prompt.kind is not PromptKind.FIGHT:  # which comes with its board
            self._board(view.board)

    def _curtain(self, seat: str | None) -> None:
        """Gives the screen to one seat, or back to everyone."""
        if seat == self.private:
            return
        if self.private:
            self._pause(f"That is all, {self.private}.")
            self.veil(False)
        if seat:
            self._pause(f"For {seat} only. Everyone else, look away.")
            self.veil(True)
        self.private = seat

    def _pause(self, text: str) -> None:
        self.paragraph(f"[{text}{' Press Enter.' * sys.stdin.isatty()}]")
        if sys.stdin.isatty():
            sys.stdin.readline()

    def _roll(self, roll: Roll) -> str:
        working = self.session.game.explain(roll)
        terms = [f"{working.trait} {working.level}", f"dice {' '.join(working.faces)}", *working.modifiers]
        verdict = f" against {working.difficulty}: {roll.outcome}" if working.difficulty else ""
        return sentence(f"{roll.who} rolls {', '.join(terms)}: {working.result}{verdict}.")

    def _board(self, board: Board) -> None:
        self.paragraph(f"Round {board.round}{f' of {board.rounds}' if board.rounds else ''}.")
        for fighter in board.gang + board.foes:
            self.line(_fighter(fighter), "  ", "    ")

    def _town(self, view: View, crisis: Crisis) -> None:
        self.paragraph(sentence("; ".join(f"{meter} {points} ({band})" for meter, points, band in crisis.meters) + "."))
        self.line("; ".join(member.name + _marks(member.marks) for member in view.gang) + ".")
        for site in crisis.sites:
            terms = f"{site.meter}, challenge {site.challenge}, {site.tint}, room for {site.room}"
            odds = f": expect +{site.reward:.1f}, {percent(site.risk)} of a catch" * (current()["odds"] == "shown")
            self.line(f"{site.title} ({terms}){odds}", "  ", "    ")

    def _case(self, case: CaseFile) -> None:
        if case.monster:
            self.paragraph(f"{case.monster}{_marks(case.facts)}. What you know: {case.known}. {case.about}")
        lists = {"Leads": case.leads, "Spells": case.spells, "Items": case.items}
        rows = [(title, ", ".join(names)) for title, names in lists.items() if names]
        self.sections([Section("Clues", case.clues), Section("The case", [*rows, ("Victims", str(case.victims))])])


def _aside(prompt: Prompt, option: Option) -> str:
    odds = "" if option.odds is None else f"{percent(option.odds)} {option.odds_of}".strip()
    who = option.who if prompt.kind is PromptKind.CHOICE else ""
    parts = [part for part in (who, odds, option.detail, *map(HINTS.get, option.tags)) if part]
    return f" ({', '.join(parts)})" if parts else ""


def _marks(marks: list[Mark]) -> str:
    return f" ({', '.join(mark.text for mark in marks)})" if marks else ""


def _fighter(fighter: Fighter) -> str:
    wounds, most = fighter.wounds
    marks = [Mark(f"wounds {wounds} of {most}")] * bool(wounds) + fighter.marks
    return sentence(
        f"{fighter.name}: {fighter.out}" if fighter.out else f"{fighter.name}{_marks(marks)}: {fighter.doing}"
    )
