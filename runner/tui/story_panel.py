"""The story column, with the prompt under it."""

from bisect import bisect_right
from itertools import accumulate

from textual import events
from textual.content import Content
from textual.message import Message

from runner.engine.events import Event, Note, Text, without_odds
from runner.engine.view import View
from runner.menus.interfaces import GameSession
from runner.saves.settings import current
from runner.tui import prompt_layout, styling
from runner.tui.animation import Frame, reveal
from runner.tui.canvas import Canvas
from runner.tui.choices import WHEEL, Cell, Choices, text_rows
from runner.tui.clicks import CLICKS
from runner.tui.story_log import Place, Scroll
from runner.tui.typesetter import Line, Typesetter

COLUMN = 88  # wider lines are hard to read
FRAME = 0.07  # seconds
BOX = 2  # rows that the box takes from the bottom, while there is something to type


class Stage(Canvas):
    class Clicked(Message):
        def __init__(self, option: int | None, among: Choices) -> None:
            super().__init__()
            self.option, self.among = option, among

    class SetAgain(Message):
        """The pages may end elsewhere than they did."""

    def __init__(self, session: GameSession, view: View) -> None:
        super().__init__()
        self.session, self.view = session, view
        self.every_roll = False
        self._secrets_from = 0  # the first answer in the log whose secrets may be unread
        self._heard: set[tuple[str, str]] = set()  # each seat and secret from there on that has been read
        self._column = self._height = 0
        self.story = Scroll([[]], self._set)
        self.choices = Choices([])
        self._heading: list[Content] = []
        self._top: int | None = None  # the row where the options start, while they are shown
        self._frames: list[Frame] = []  # of the page's arrival, still to be shown

    def on_mount(self) -> None:
        self._timer = self.set_interval(FRAME, self._next_frame, pause=True)

    @property
    def secrets(self) -> dict[str, list[str]]:
        """Those still to be read, by the seat that has their member now."""
        unread: dict[str, list[str]] = {}
        for seat, text in _secrets([event for told in self.session.told(self._secrets_from) for event in told]):
            if (seat, text) not in self._heard:
                unread.setdefault(seat, []).append(text)
        return unread

    def hear_secrets(self) -> None:
        self._heard |= {(seat, text) for seat, texts in self.secrets.items() for text in texts}

    @property
    def curtained(self) -> bool:
        """Whether one player has something to read or answer alone."""
        prompt = self.session.prompt
        return bool(self.secrets or (prompt and prompt.only))

    @property
    def busy(self) -> bool:
        """Whether a key goes to the story, and not to the prompt."""
        return self.story.more or bool(self._frames)

    @property
    def seated(self) -> bool:
        """Whether there is anyone to keep a secret from."""
        return len(self.view.seats) > 1

    @property
    def wants_typing(self) -> bool:
        prompt = self.session.prompt
        return bool(prompt and (prompt.free_text or not prompt.options))

    @property
    def unread(self) -> int:
        """How many events a later sitting should start from the end: those of this page, until the prompt shows."""
        if not self._column:
            return self.session.unread
        page = self.story.events - self.story.start.event
        if self.secrets:  # far enough back to reach the answer that told them
            return max(page, sum(map(len, self.session.told(self._secrets_from + 1))) + 1)
        # Before the first answer, a save with nothing unread is taken for a new game.
        return page if self._reading or self.session.turn == 0 else 0

    @property
    def _reading(self) -> bool:
        return self.story.more or not self.session.prompt

    def on_resize(self) -> None:
        # Down to the key bar, so that pages stay as they are when the box comes and goes.
        height = self.screen.size.height - self.region.y - 1
        column = min(self.size.width - 2, COLUMN)
        self.margin = (self.size.width - column) // 2
        if column > 0 and (self._column, self._height) != (column, height):
            opening, self._column, self._height = not self._column, column, height
            if opening:
                self._open()
            else:
                self.set_again()

    def _open(self) -> None:
        """At the start of a new game, or where the reader of a saved one stopped."""
        ends = list(accumulate(map(len, self.session.told())))
        total = ends[-1]
        unread = min(self.session.unread, total) or (total if self.session.turn == 0 else 0)
        self._secrets_from = bisect_right(ends, total - unread)
        self._retell(self.view, Place(total - unread))
        self._reveal_page()
        self.post_message(self.SetAgain())

    def set_again(self) -> None:
        """For a new size or setting. The reader keeps their place."""
        story, arriving = self.story, bool(self._frames)
        self._retell(self.view, story.start if self._reading or arriving else None, story.top if story.back else None)
        if arriving:
            self._reveal_page()
        self.post_message(self.SetAgain())

    def rewind(self, told: list[Event], view: View) -> None:
        self._forget_secrets()
        self._heard = set(_secrets(self.session.told(-1)[0])) - set(_secrets(told))
        self._retell(view)

    def reload(self, before: list[Event], view: View) -> None:
        """After an edit, which has changed the last answer's events from these. What is new in them is unread."""
        after, start = self.session.told(-1)[0], self.story.start
        first = self.story.events - len(before)
        if not self.story.more:
            changed = (number for number, event in enumerate(after) if before[number : number + 1] != [event])
            start = Place(first + next(changed, len(after)))
        elif 0 <= (old := start.event - first) < len(before):
            same = [number for number, event in enumerate(after) if event == before[old]]
            nearest = min(same, key=lambda number: abs(number - old), default=min(old, len(after) - 1))
            start = Place(first + nearest, start.letter if same else 0)
        self._retell(view, start)

    def rearrange(self, told: list[Event], view: View) -> None:
        """For a change of players. An unread secret goes with its member."""
        self._retell(view, self.story.start if self.story.more else Place(self.story.events))

    def tell(self, told: list[Event], view: View) -> None:
        self._lay_out(view, 0)
        self._forget_secrets()
        self.story.add(told)
        self._turn_page()
        self._reveal_page()

    def finish_reading(self) -> None:
        self.story.start = Place(self.story.events)

    def _retell(self, view: View, start: Place | None = None, top: Place | None = None) -> None:
        """Sets the session's log afresh, with its page at `start`, or else at the prompt, and scrolled up to `top`."""
        self._lay_out(view, self.choices.cursor)
        story = self.story = Scroll(self.session.told(), self._set)
        if start:
            story.read_from(start)
        self._turn_page()
        story.start = start or story.start  # to the letter, so that many resizes do not make it creep
        if top:
            story.scroll_to(top, self.size.height - 2)
        self._frames = []
        self.redraw()

    def _lay_out(self, view: View, cursor: int) -> None:
        self.view = view
        prompt = self.session.prompt
        prompt = None if prompt and prompt.only else prompt  # it is asked behind the curtain
        prompt = without_odds(prompt) if prompt and current()["odds"] == "hidden" else prompt
        heading = prompt_layout.heading(prompt, view, self._column) if prompt else []
        rows = prompt_layout.rows(prompt, view, self._column) if prompt else []
        if len(heading) > self._height // 3:  # a question so long scrolls with its options
            heading, rows = [], text_rows(heading) + rows
        self._heading, self.choices, self._top = [styling.BLANK, *heading], Choices(rows, cursor), None

    def go_on(self) -> None:
        if self._frames:
            self._frames = []
            self._next_frame()
        else:
            self._turn_page()
            self._reveal_page()

    def scroll_story(self, by: int) -> None:
        self.story.move(by, self.size.height - 2)
        self.redraw()

    def _forget_secrets(self) -> None:
        """Those before the last answer."""
        self._secrets_from, self._heard = self.session.told_count - 1, set()

    def _set(self, told: list[Event], first: int) -> list[Line]:
        return Typesetter(self._column, self.session.explain, self.every_roll, self.seated).set(told, first)

    def _room(self, height: int) -> int:
        """For the options. They leave some of the story in view."""
        return max(min(len(self.choices.rows), height - len(self._heading) - min(height // 5, 2)), 1)

    def _turn_page(self) -> None:
        above_box = self._height - BOX if self.wants_typing else self._height
        self.story.turn_page(self._height - 2, above_box - len(self._heading) - self._room(above_box))

    def _reveal_page(self) -> None:
        story = self.story
        page = [(place, line) for place, line in story.window(self._height) if place <= story.page]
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
        asking = not (story.back or self._reading or self.curtained)
        if asking:
            below = self._heading + self.choices.draw(self._room(height))
        else:
            words = "↓ any key goes back to the game" if story.back else f"▼ {self._wanted()}press any key"
            wrapped = styling.wrap(styling.styled(words, styling.KEY), self._column)
            below = [styling.BLANK, *(styling.centre(line, self._column) for line in wrapped)]
        lines = []
        for place, line in story.window(max(height - len(below), 0)):
            if self._frames and place <= self._frames[0].place:
                lines.append(self._frames[0].text)
                below = []
                break
            # What has been read steps back, so that the eye finds what is new.
            lines.append(line.text if place <= story.fresh or story.back else line.text.stylize_before(styling.FAINT))
        self._top = len(lines) + len(self._heading) if asking and below else None
        return lines + below

    def _wanted(self) -> str:
        """Who should come to the keyboard."""
        prompt = self.session.prompt
        return f"{next(iter(self.secrets), prompt and prompt.only)}, " if self.curtained and not self.story.more else ""

    def _cell_at(self, event: events.MouseEvent) -> Cell | None:
        return None if self._top is None else self.choices.at(event.x - self.margin, event.y - self._top)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (cell := self._cell_at(event)) and cell.option is not None and cell.option != self.choices.cursor:
            self.choices.cursor = cell.option
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        cell = self._cell_at(event)
        if self._top is None:
            if CLICKS.repeats(event):
                self.post_message(self.Clicked(None, self.choices))
        elif cell and cell.turns:
            self.choices.turn(cell.turns)
            self.redraw()
        elif cell and cell.option is not None and CLICKS.answers(event):
            self.post_message(self.Clicked(cell.option, self.choices))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -WHEEL)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, WHEEL)

    def _wheel(self, event: events.MouseEvent, by: int) -> None:
        """It scrolls the options if it is over them and they do not all fit, and otherwise the story."""
        if self._top is not None and event.y >= self._top and self.choices.overflows:
            self.choices.scroll(by)
            self.redraw()
        else:
            self.scroll_story(-by)


def _secrets(told: list[Event]) -> dict[tuple[str, str], None]:
    """Each seat and its secret, once and in order."""
    return {(event.only, event.text): None for event in told if isinstance(event, Text | Note) and event.only}
