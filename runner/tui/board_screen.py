"""The case board: a mystery's evidence beside its questions. A theory is committed to here, in sight of both."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.screen import Screen

from runner.engine.events import ANSWER_ERRORS, Note, Prompt
from runner.engine.view import Pencil, View
from runner.menus import hot_seat, settings, sheets
from runner.menus.flow import Item, Menu, pick
from runner.tui import board_layout, styling
from runner.tui.board_panes import EvidencePane, QuestionPane
from runner.tui.board_reader import BoardReader
from runner.tui.canvas import Canvas
from runner.tui.clicks import CLICKS
from runner.tui.key_bar import MORE, Button, KeyBar
from runner.tui.menu_screen import MenuScreen
from runner.tui.styling import BLANK, faint, prose, styled, wrap

SIDE_BY_SIDE = 70  # the least width for the evidence to stand beside the questions
COMMIT = "y"  # no key that takes an option or turns a page, so that pressing one again and again commits to nothing
ACTIONS = {
    **{key: key for key in ("up", "down", "left", "right", "pageup", "pagedown", "home", "end")},
    **{"space": "pagedown", "x": "strike", "p": "pencil", "backspace": "erase", "delete": "erase"},
    **{"s": "secrets", "tab": "file", COMMIT: "commit", "escape": "back", "q": "back"},
}


class Header(Canvas):
    """The title, and under it the offer to commit. It is at the top, where no click on an option can land twice."""

    class Pressed(Message):
        """The offer has been clicked."""

    title = aside = offer = BLANK

    def draw(self, width: int, height: int) -> list[Content]:
        self.margin = 1
        fits = self.title.cell_length + self.aside.cell_length < width - 2
        top = styling.flank([self.title], self.aside if fits else BLANK, width - 2)
        return top + wrap(self.offer, width - 2)

    def on_click(self, event: events.Click) -> None:
        if event.y in (1, 2) and CLICKS.answers(event):
            self.post_message(self.Pressed())


class BoardScreen(Screen[int | list[str] | None]):
    """It is dismissed with the option that the player commits to, or with commands that share notes."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding(settings.ACTIONS["case"].key, "close", id="case")]
    DEFAULT_CSS = """
    BoardScreen { overflow: hidden; }
    BoardScreen Header { split: top; height: 1; background: $panel; }
    BoardScreen QuestionPane { split: left; height: 1fr; background: $surface; }
    BoardScreen.-stacked QuestionPane { split: top; }
    BoardScreen EvidencePane { height: 1fr; }
    """

    def __init__(self, reader: BoardReader, view: View, theory: Prompt | None = None, answer: str = "", note: str = ""):
        """`theory` is the prompt, if it asks for one. The board opens at `answer` and `note`, which are ids."""
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-stacked"), (SIDE_BY_SIDE, "-beside")]
        self.reader, self.session, self.view, self.theory = reader, reader.session, view, theory
        self.seat: str | None = None  # the player who has the board to themselves, with their secrets on it
        self.header, self.questions, self.evidence, self.bar = Header(), QuestionPane(), EvidencePane(), KeyBar()
        self.questions.asked = theory.options[0].id if theory else ""
        self._show_board(note)
        ids, wanted = [each.id for each in self.questions.answers], answer or reader.answer
        self.questions.cursor = ids.index(wanted) if wanted in ids else 0

    def compose(self) -> ComposeResult:
        yield from (self.header, self.bar, self.questions, self.evidence)

    def on_resize(self) -> None:
        """A narrow board has the questions on top, one at a time if they would crowd out the evidence."""
        (width, height), pane = self.app.size, self.questions
        heights = [len(block) for block in pane.blocks(width)]
        stacked, whole = width < SIDE_BY_SIDE, sum(heights) + len(heights)
        pane.one_at_a_time = stacked and len(heights) > 1 and whole > height * 2 // 5
        pane.styles.width = "100%" if stacked else min(max(pane.widest, width // 5 + 8), width * 3 // 8, 44)
        pane.styles.height = min(max(heights) + 1 if pane.one_at_a_time else whole, height // 2) if stacked else "1fr"
        self._update()

    def _show_board(self, wanted: str = "") -> None:
        board = self.reader.board(self.seat)
        self.questions.questions, notes = board.questions, self.reader.notes(board)
        asked = (place for place, (note, _) in enumerate(notes) if note.id == wanted)
        unread = (place for place, (note, new) in enumerate(notes) if (note.secret if self.seat else new))
        self.evidence.show(notes, next(asked, next(unread, self.reader.place)))
        self._has_secrets = any(note.secret for note, _ in notes)

    @property
    def _option(self) -> int | None:
        """The option of the theory prompt that the cursor is on."""
        ids = [option.id for option in self.theory.options] if self.theory and not self.seat else []
        id = self.questions.answers[self.questions.cursor].id
        return ids.index(id) if id in ids else None

    def _update(self) -> None:
        header, width = self.header, self.app.size.width
        header.title = styled("The case board", styling.KEY)
        header.aside = faint(self.view.title)
        if self.seat:
            header.title = board_layout.tag(f"For {self.seat} alone", "$primary")
            header.aside = BLANK if self._has_secrets else faint("You have no secret evidence.")
        header.offer = self._offer(self._option)
        if self.theory:  # as tall as its longest offer, so that the board stays still under the mouse
            offers = map(self._offer, [None, *range(len(self.theory.options))])
            header.styles.height = 1 + max(len(wrap(offer, width - 2)) for offer in offers)
        header.redraw()
        self.questions.redraw()
        self.bar.show(self._buttons(width))

    def _offer(self, option: int | None) -> Content:
        if not (prompt := self.theory) or self.seat:
            return BLANK
        if option is None:
            return faint("You are being asked: ") + prose(prompt.question)
        verb = f"{prompt.seat} votes for" if prompt.voting else "Our answer is"
        button, label = board_layout.tag(COMMIT, "$primary"), prose(prompt.options[option].label, styling.KEY)
        return Content.assemble(button, f" {verb} ", label, faint(" (a theory is final)"))

    def _commands(self) -> list[Button]:
        commands = [Button("x", "Strike", "strike"), Button("p", "Pencil", "pencil")]
        if self._may_use_secrets:
            commands.append(Button("s", "Share" if self.seat else "Secrets", "secrets"))
        if not self.seat:
            commands.append(Button("tab", "File", "file"))
        if self.theory and not self.seat:
            commands.append(Button(COMMIT, "Vote" if self.theory.voting else "Commit", "commit"))
        return commands

    def _buttons(self, width: int) -> list[Button]:
        """As many as fit, dropping first those that a player would guess."""
        moves = [Button("↑", "", "up"), Button("↓", "Answers", "down")]
        turns = [Button("←", "", "left"), Button("→", "Notes", "right")]
        rest = [*self._commands(), Button("esc", "Hide" if self.seat else "Back", "back")]
        bars = moves + turns + rest, turns + rest, rest, [*rest[:2], MORE, rest[-1]]
        return next((bar for bar in bars if KeyBar.width_of(bar) <= width), [MORE, rest[-1]])

    @property
    def _may_use_secrets(self) -> bool:
        """The public board offers it whether or not anybody has one."""
        return bool(self._has_secrets and self.session.prompt) if self.seat else len(self.view.seats) > 1

    def on_key(self, event: events.Key) -> None:
        if action := ACTIONS.get(event.key):
            event.stop()
            event.prevent_default()
            self._run(action)

    def on_key_bar_pressed(self, event: KeyBar.Pressed) -> None:
        self._run(event.action)

    def on_header_pressed(self) -> None:
        self._run("commit")

    def on_question_pane_marked(self, event: QuestionPane.Marked) -> None:
        if event.pencil:
            self._toggle(event.pencil)
        self._update()

    def action_close(self) -> None:
        self._run("back")

    def _run(self, action: str | None) -> None:
        if not self.is_active:  # keys come in bursts, and an earlier one has covered or closed this screen
            return
        way = -1 if action in ("up", "left", "pageup", "home") else 1
        match action:
            case "up" | "down":
                self.questions.move(way)
            case "left" | "right":
                self.evidence.step(way)
            case "pageup" | "pagedown":
                self.evidence.turn_page(way)
            case "home" | "end":
                self.evidence.scroll_by(way * 10**9)
            case "strike" | "pencil" | "erase":
                self._toggle({"strike": Pencil.STRUCK, "pencil": Pencil.PENCILLED}.get(action, Pencil.NONE))
            case "more":
                items = [Item(each.name, each.action, each.key) for each in self._commands()]
                self.app.push_screen(MenuScreen(pick(Menu("The case board", items))), self._run)
            case "file" if not self.seat:
                self.app.push_screen(MenuScreen(sheets.case_file(self.view)))
            case "secrets" if self._may_use_secrets and self.seat:
                self.app.push_screen(MenuScreen(hot_seat.read_alone(self.session, self.seat, [])), self._share)
            case "secrets" if self._may_use_secrets:
                self.app.push_screen(MenuScreen(hot_seat.step_up(self.view.seats)), self._give_to)
            case "commit" if self._option is not None and self.session.prompt == self.theory:
                self._close(self._option)
            case "back" if self.seat:
                self._give_to(None)
            case "back":
                self._close(None)
        self._update()

    def _toggle(self, pencil: Pencil) -> None:
        answer = self.questions.answers[self.questions.cursor]
        try:
            told = self.session.mark(answer.id, Pencil.NONE if answer.pencil is pencil else pencil)
            problems = [event.text for event in told if isinstance(event, Note)]
        except ANSWER_ERRORS as error:
            problems = [str(error)]
        for problem in problems:
            self.notify(problem, severity="warning", markup=False)
        self.questions.questions = self.reader.board().questions

    def _give_to(self, seat: str | None) -> None:
        self.seat = seat
        self._show_board()
        self._update()

    def _share(self, commands: list[str] | None) -> None:
        if commands:
            self._close(commands)

    def _close(self, result: int | list[str] | None) -> None:
        self.reader.answer = self.questions.answers[self.questions.cursor].id
        self.reader.place = 0 if self.seat else self.evidence.place
        self.reader.mark_seen()
        self.dismiss(result)
