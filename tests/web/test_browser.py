"""The served game in a real browser. docs/sharing.md says how to run this."""

import json
import re
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import sync_playwright

COMMAND = [sys.executable, "-c", "from runner.cli import main; main()"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def server(home):
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server
        finally:
            server.terminate()


@pytest.fixture
def page():
    chromium = shutil.which("chromium")
    assert chromium, "Put chromium on PATH."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser.new_page(viewport={"width": 1200, "height": 760})
        browser.close()


class Terminal:
    """The page draws on a canvas, so its text is read from what the websocket brings."""

    def __init__(self, page):
        self.page, self.data = page, b""
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))

    def _receive(self, frame):
        self.data += frame if isinstance(frame, bytes) else b""

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", self.data.decode(errors="replace"))

    def wait_for(self, words):
        deadline = time.monotonic() + 20
        while words not in self.text:
            assert time.monotonic() < deadline, f"No {words!r} in: {self.text[-3000:]}"
            self.page.wait_for_timeout(50)

    def press(self, *keys, then):
        self.data = b""
        for key in keys:
            self.page.keyboard.press(key)
        self.wait_for(then)


def stakeout(*arguments):
    return subprocess.check_output([*COMMAND, *arguments], text=True)


def test_a_visitor_starts_overdue_and_answers(server, page, tmp_path):
    address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
    terminal, fetched, errors = Terminal(page), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(address)
    terminal.wait_for("New episode")
    terminal.press("ArrowDown", "Enter", then="Tonight's episode")
    place = [each["id"] for each in json.loads(stakeout("list", "--json"))].index("overdue")
    terminal.press(*["ArrowDown"] * place, "Enter", then="Difficulty")
    terminal.press("Enter", then="press any key")
    terminal.press("Space", then="Force the coal hatch")
    page.screenshot(path=tmp_path / "overdue.png")
    terminal.press("1", then="Who tries?")
    assert [(save["title"], save["turn"]) for save in json.loads(stakeout("saves", "--json"))] == [("Overdue", 1)]

    terminal.press("m", then="Title screen")
    assert "Save a copy" in terminal.text
    assert "Export the story" not in terminal.text
    assert errors == []
    assert [url for url in fetched if not url.startswith(f"{address}/")] == []

    server.terminate()
    page.get_by_text("The game has closed.").wait_for()
    assert (server.communicate(timeout=20)[1], server.returncode) == ("", 0)
