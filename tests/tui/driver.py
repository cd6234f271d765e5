"""Plays the real app by keys, and reads its screen."""

from contextlib import asynccontextmanager

from runner.engine.game import Setup
from runner.saves.session import Session
from runner.tui.app import Stakeout
from runner.tui.canvas import Canvas
from tests.harness import overdue, stock_cast


def session(story=None, members=None, seed=3, **setup):
    return Session.start(story or overdue(), Setup(cast=members or stock_cast(), seed=seed, **setup))


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        """As the widgets paint it."""
        canvases = [canvas for canvas in self.app.screen.query(Canvas) if canvas.display]
        return "\n".join(canvas.render_line(y).text for canvas in canvases for y in range(canvas.size.height))

    @property
    def words(self):
        return " ".join(self.screen.split())

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def read_on(self):
        while "press any key" in self.screen:
            await self.press("space")

    async def answer(self, *keys):
        for key in keys:
            await self.read_on()
            await self.press(key)
        await self.read_on()

    async def take(self, label):
        """Moves to a lobby item and takes it."""
        for _ in range(100):
            if any(line.partition("▸")[2][3:].startswith(label) for line in self.screen.splitlines()):
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"no {label!r} in\n{self.screen}")


@asynccontextmanager
async def playing(game=None, size=(80, 24), motion=False, watch=None):
    app = Stakeout(game, watch=watch)
    app.animation_level = "full" if motion else "none"
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)
