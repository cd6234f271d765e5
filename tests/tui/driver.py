"""Plays the real app by keys, and reads its screen."""

import re
from contextlib import asynccontextmanager

from textual import events

from runner.engine.game import Setup
from runner.saves.session import Session
from runner.tui.app import StakeoutApp
from runner.tui.canvas import Canvas
from tests.harness import overdue, stock_cast


def long_story(paragraphs=60, then="- Left\n- Right\n\nDone. `end victory`"):
    body = "\n\n".join(f"Paragraph {number}. {'It goes on and on. ' * 5}" for number in range(paragraphs))
    return f"---\ntitle: Long\n---\n# Meet\n## Start\n\n{body}\n\n{then}\n"


def session(story=None, members=None, seed=3, **setup):
    return Session.start(story or overdue(), Setup(cast=members or stock_cast(), seed=seed, **setup))


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.clock = 0.0  # of the mouse, in seconds

    @property
    def screen(self):
        """As the widgets paint it."""
        canvases = [canvas for canvas in self.app.screen.query(Canvas) if canvas.display]
        return "\n".join(canvas.render_line(y).text for canvas in canvases for y in range(canvas.size.height))

    @property
    def words(self):
        return " ".join(self.screen.split())

    @property
    def paragraphs(self):
        """Those of a `long_story` that are in view."""
        return [int(number) for number in re.findall(r"Paragraph (\d+)\.", self.screen)]

    async def press(self, *keys):
        await self.pilot.press(*keys)

    def find(self, text):
        """Where it last is on the screen, or None."""
        for canvas in reversed([canvas for canvas in self.app.screen.query(Canvas) if canvas.display]):
            for y in reversed(range(canvas.size.height)):
                if text in (line := canvas.render_line(y).text):
                    return canvas.region.x + line.rindex(text), canvas.region.y + y
        return None

    async def mouse(self, at, *kinds, after=1.0):
        """As a terminal reports it, so many seconds after the last. `at` is a point, or some text on the screen."""
        point = self.find(at) if isinstance(at, str) else at
        assert point, f"no {at!r} in\n{self.screen}"
        self.clock += after
        for kind in kinds:
            event = kind(None, *point, 0, 0, 1, False, False, False)
            event.time = self.clock
            self.app.post_message(event)
        await self.pilot.pause()
        await self.pilot.pause()

    async def click(self, at, after=1.0):
        await self.mouse(at, events.MouseDown, events.MouseUp, after=after)

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause()

    async def read_on(self):
        while "press any key" in self.screen:
            await self.press("space")

    async def answer(self, *keys):
        for key in keys:
            await self.read_on()
            await self.press(key)
        await self.read_on()

    async def take(self, label):
        """Moves to a menu item and takes it."""
        for _ in range(100):
            if any(line.partition("▸")[2][3:].startswith(label) for line in self.screen.splitlines()):
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"no {label!r} in\n{self.screen}")


@asynccontextmanager
async def playing(game=None, size=(80, 24), motion=False, watch=None):
    app = StakeoutApp(game, watch=watch)
    app.animation_level = "full" if motion else "none"
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)
