"""`--plain`: the game in numbered options, with commands that are typed as words."""

import sys

from rules.display import Section
from rules.table import PromptKind
from runner.engine.events import Event, Prompt
from runner.engine.view import CaseFile, View
from runner.menus import labels
from runner.menus.interfaces import GameSession
from runner.menus.pause import pause
from runner.plain.menus import follow
from runner.plain.story_printer import StoryPrinter, bracketed
from runner.text import templates


def _help(*parts: str) -> str:
    return " ".join(templates.find(templates.MESSAGES, f"help.plain.{part}") for part in parts)


class PlainFrontEnd(StoryPrinter):
    def __init__(self, session: GameSession) -> None:
        super().__init__(session.explain)
        self.session = session
        self._help_shown = False

    def prompt(self, prompt: Prompt) -> None:
        view = self.session.view()
        help = _help("alone") if len(view.seats) == 1 else _help("alone", "table")
        self.print_prompt(prompt, view, "" if self._help_shown else help)
        self._help_shown = True
        self.cursor()

    def error(self, message: str) -> None:
        self.paragraph(message)

    def pause(self) -> bool:
        """Shows the menu, and returns whether to leave for the title screen."""
        return bool(follow(pause(self.session)))

    def undo(self, session: GameSession) -> list[Event]:
        if len(session.seats) > 1 and session.can_undo:
            self.paragraph("Does the whole table agree to undo? Type yes or no.")
            self.cursor()
            if sys.stdin.readline().strip().lower() not in ("y", "yes"):
                return []
        events = session.undo()
        self.paragraph("[Your last answer is taken back.]")
        return events

    def look(self, what: str, view: View) -> None:
        if what == "gang":
            for member in view.gang:
                player = labels.played_by(member.seat, len(view.seats) > 1)
                about = " ".join([member.about, *member.secrets])
                self.paragraph(f"{member.name}, {member.role}{player}{bracketed(member.marks)}. {about}")
                for section in member.sheet:
                    rows = ", ".join(" ".join(row).strip() for row in section.rows)
                    self.line(f"{section.title}: {rows}", "  ", "    ")
        elif what == "case":
            self._case(view.case)
        elif what == "help":
            self.paragraph(_help("alone", "table", "author") if self.session.authoring else _help("alone", "table"))
        elif what == "secrets":
            for seat in view.seats:
                self.curtain(seat if len(view.seats) > 1 else None)
                self.paragraph("\n".join(self.session.secrets(seat)) or labels.NO_SECRETS)
        elif not view.board:
            self.paragraph("Nobody is fighting.")
        elif self.session.prompt and self.session.prompt.kind is not PromptKind.FIGHT:  # that prompt prints it
            self.board(view.board)

    def _case(self, case: CaseFile) -> None:
        if case.monster:
            self.paragraph(f"{case.monster}{bracketed(case.facts)}. What you know: {case.known}. {case.about}")
        self.sections([Section("Clues", case.clues), Section("The case", labels.case_rows(case))])
