"""The story column, with the prompt under it."""

from textual import events
from textual.content import Content
from textual.message import Message

from runner.engine.events import Event, Note, Text, without_odds
from runner.engine.view import View
from runner.saves.session import Session
from runner.saves.settings import current
from runner.tui import dock, ink
from runner.tui.canvas import Canvas
from runner.tui.choices import Choices
from runner.tui.motion import Frame, reveal
from runner.tui.scroll import Scroll
from runner.tui.tale import Line, Typesetter

COLUMN = 88  # wider lines are hard to read
FRAME = 0.07  # seconds


class Stage(Canvas):
    class Clicked(Message):
        def __init__(self, option: int | None, among: Choices) -> None:
            super().__init__()
            self.option, self.among = option, among

    class SetAgain(Message):
        """The pages may end elsewhere than they did."""

    def __init__(self, session: Session, view: View) -> None:
        super().__init__()
        self.session, self.view = session, view
        self.every_roll = False
        self.secrets: dict[str, list[str]] = {}  # by seat, until they have been read
        self._column = 0
        self.story = Scroll([[]], self._set)
        self.choices = Choices([])
        self._heading: list[Content] = []
        self._top = 0  # the row where the options start
        self._frames: list[Frame] = []  # of the page's arrival, still to be shown

    def on_mount(self) -> None:
        self._timer = self.set_interval(FRAME, self._next_frame, pause=True)

    @property
    def curtained(self) -> bool:
        """Whether one player has something to read or answer alone."""
        prompt = self.session.prompt
        return bool(self.seated and (self.secrets or (prompt and prompt.only)))

    @property
    def busy(self) -> bool:
        """Whether a key goes to the story, and not to the prompt."""
        return self.story.more or bool(self._frames)

    @property
    def seated(self) -> bool:
        """Whether there is anyone to keep a secret from."""
        return len(self.view.seats) > 1

    def on_resize(self) -> None:
        column = min(self.size.width - 2, COLUMN)
        self.margin = (self.size.width - column) // 2
        if self._column != column:
            opening = not self._column and self.session.turn == 0
            self._column = column
            self.set_again(opening)

    def set_again(self, unread: bool = False) -> None:
        """For a new width or setting. What has not been read is still to come."""
        self.retell(self.view, unread or self.busy)
        self.post_message(self.SetAgain())

    def retell(self, view: View, unread: bool = False) -> None:
        """Starts again from the session's log."""
        *earlier, last = (entry.events for entry in self.session.entries)
        self.story = Scroll([*earlier, []] if unread else [*earlier, last], self._set)
        self.tell(last if unread else [], view, self.choices.cursor)

    def rewind(self, told: list[Event], view: View) -> None:
        self.secrets = {}
        self.retell(view)
        self.keep_secrets(told)

    def rearrange(self, told: list[Event], view: View) -> None:
        """For a change of players. Those who stay have their unread secrets still to come."""
        self.secrets = {seat: secrets for seat, secrets in self.secrets.items() if seat in view.seats}
        self.retell(view)
        self.keep_secrets(told)

    def tell(self, told: list[Event], view: View, cursor: int = 0) -> None:
        self.view = view
        prompt = self.session.prompt
        prompt = None if prompt and prompt.only and self.seated else prompt  # it is asked behind the curtain
        prompt = without_odds(prompt) if prompt and current()["odds"] == "hidden" else prompt
        self._heading = [ink.BLANK, *dock.heading(prompt, view, self._column)] if prompt else [ink.BLANK]
        self.choices = Choices(dock.rows(prompt, view, self._column) if prompt else [], cursor)
        self.keep_secrets(told)
        self.story.add(told)
        self._turn_page()

    def go_on(self) -> None:
        if self._frames:
            self._frames = []
            self._next_frame()
        else:
            self._turn_page()

    def scroll_story(self, by: int) -> None:
        self.story.move(by, self.size.height - 2)
        self.redraw()

    def keep_secrets(self, told: list[Event]) -> None:
        for event in told:
            if event.only and isinstance(event, Text | Note) and event.text not in self.secrets.get(event.only, ()):
                self.secrets.setdefault(event.only, []).append(event.text)
                self.redraw()

    def _set(self, told: list[Event]) -> list[Line]:
        return Typesetter(self._column, self.session.game.explain, self.every_roll, self.seated).set(told)

    def _room(self, height: int) -> int:
        """For the options. They leave some of the story in view."""
        return max(min(len(self.choices.rows), height - len(self._heading) - height // 5), 1)

    def _turn_page(self) -> None:
        height, story = self.size.height, self.story
        story.turn_page(height - 2, height - len(self._heading) - self._room(height))
        page = [(place, line) for place, line in story.window(height) if place <= story.page]
        self._frames = reveal(page) if self.app.animation_level == "full" else []
        if self._frames:
            self._timer.reset()
            self._timer.resume()
        self.redraw()

    def _next_frame(self) -> None:
        self._frames = self._frames[1:]
        if not self._frames:
            self._timer.pause()
        self.redraw()

    def draw(self, width: int, height: int) -> list[Content]:
        story = self.story
        if story.back or story.more or self.curtained or not self.session.prompt:
            words = "↓ any key goes back to the game" if story.back else f"▼ {self._wanted()}press any key"
            below = [ink.BLANK, ink.centre(ink.styled(words, ink.KEY), self._column)]
        else:
            below = self._heading + self.choices.draw(self._room(height))
        lines = []
        for place, line in story.window(max(height - len(below), 0)):
            if self._frames and place <= self._frames[0].place:
                lines.append(self._frames[0].text)
                below = []
                break
            # What has been read steps back, so that the eye finds what is new.
            lines.append(line.text if place <= story.fresh or story.back else line.text.stylize_before(ink.FAINT))
        self._top = len(lines) + len(self._heading)
        return lines + below

    def _wanted(self) -> str:
        """Who should come to the keyboard."""
        prompt = self.session.prompt
        return f"{next(iter(self.secrets), prompt and prompt.only)}, " if self.curtained and not self.story.more else ""

    def _option_at(self, event: events.MouseEvent) -> int | None:
        shown = not self.busy and not self.curtained and not self.story.back and event.y < len(self.lines)
        return self.choices.at(event.x - self.margin, event.y - self._top) if shown else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (option := self._option_at(event)) not in (None, self.choices.cursor):
            self.choices.cursor = option or 0
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1:  # the second half of a double click would answer the next prompt
            self.post_message(self.Clicked(self._option_at(event), self.choices))

    def on_mouse_scroll_up(self) -> None:
        self.scroll_story(3)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_story(-3)
