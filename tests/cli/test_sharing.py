"""Adding stories to the library, and serving the game."""

import json
import os
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest
from click.testing import CliRunner

from runner.cli import main
from runner.saves import catalogue

COMMAND = [sys.executable, "-c", "from runner.cli import main; main()"]
STORY = "# Meet\n## Porch\nA knock.\n\n- Open\n- Hide\n\n`end victory`\n"
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c3Rha2VvdXQgdGVzdGluZw==",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return path


def episode(path, include=None, title="Knock"):
    if include:
        write(Path(path).parent / include, f"---\n---\n{STORY}")
        return write(path, f"---\ntitle: {title}\ninclude: [{include}]\n---\n")
    return write(path, f"---\ntitle: {title}\n---\n{STORY}")


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), "", catch_exceptions=False)


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def listed(home, *options):
    return [each["id"] for each in json.loads(run("list", "--json", *options).stdout) if str(home) in each["path"]]


def test_an_episode_brings_its_includes_and_nothing_else(home):
    write("in/diary.md", "Private.")
    for name in ("in/one.md", "in/Two Knocks.txt"):
        assert run("add", episode(name, "bits/porch.md")).exit_code == 0
    Path("in").rename("gone")
    assert files(home / "episodes") == [
        "one/bits/porch.md",
        "one/one.md",
        "two-knocks/bits/porch.md",
        "two-knocks/two-knocks.md",
    ]
    assert listed(home) == ["one", "two-knocks"]
    assert run("play", "two-knocks", "--json").exit_code == 0


def test_a_season_brings_its_own_episodes(home):
    episode("in/winter.md", "porch.md")
    episode("in/late/rogue.md")
    episode("in/unused.md")
    write("in/winter.yml", "title: Winter\nepisodes: [winter, overdue]\nredemption: late/rogue.md\n")
    assert run("add", "in/winter.yml").exit_code == 0
    assert files(home / "episodes/winter") == ["late/rogue.md", "porch.md", "winter.md", "winter.yaml"]
    assert (listed(home), listed(home, "--seasons")) == ([], ["winter"])
    assert run("play", "winter", "--json").exit_code == 0


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: write("bad.md", "---\ntitle: B\n---\n# Meet\n## A\n`go nowhere`\n"), "bad.md:6"),
        (lambda: "absent.md", "Cannot read absent.md"),
        (lambda: episode("Overdue.md"), "comes with Stakeout"),
        (lambda: episode("season-one.md"), "comes with Stakeout"),
        (lambda: episode("fixed.md", Path("porch.md").absolute()), "works only where it is"),
        (lambda: episode("twin.txt", "twin.md"), "one of its own parts"),
    ],
)
def test_a_refusal_says_why_and_leaves_nothing(home, make, why):
    result = run("add", make(), "--replace")
    assert result.exit_code == 1
    assert why in result.stderr
    assert list((home / "episodes").glob("*")) == []


@pytest.mark.parametrize("loose", [False, True])
def test_replacing_must_be_asked_for_and_keeps_saves_and_the_old_copy(home, loose):
    episode(home / "episodes/knock.md") if loose else run("add", episode("old/knock.md"))
    assert run("play", "knock", "--json").exit_code == 0
    new = episode("new/knock.md", "porch.md")
    assert "--replace" in run("add", new).stderr
    assert run("add", new, "--replace").exit_code == 0
    assert files(home / "episodes") == ["knock/knock.md", "knock/porch.md"]
    assert [path.read_text() for path in (home / "replaced").rglob("*.md")] == [f"---\ntitle: Knock\n---\n{STORY}"]
    resumed = run("resume", "--json")
    assert (resumed.exit_code, resumed.stderr) == (0, "")
    assert "Hide" in resumed.stdout


def test_a_failed_replacement_puts_the_old_copy_back(home, monkeypatch):
    run("add", episode("old/knock.md"))

    def fail(self, target):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "rename", fail)
    assert run("add", episode("new/knock.md", "porch.md"), "--replace").exit_code == 1
    assert files(home) == ["episodes/knock/knock.md"]


def test_without_the_extra_serve_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    result = run("serve")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "[serve]" in result.stderr


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = subprocess.run([*COMMAND, "serve", "--port", port], capture_output=True, text=True, timeout=30)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"port {port}: that port is in use" in result.stderr


def test_only_the_servers_own_page_gets_in():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            own = re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0]

            def get(path, **headers):
                connection = HTTPConnection(own, timeout=30)
                connection.request("GET", path, headers=headers)
                return connection.getresponse()

            page = get("/")
            assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
            assert re.findall(r"\w+://[^/]+", page.read().decode()) == [f"ws://{own}"]
            assert get("/", Host="elsewhere.invalid").status == 403
            assert get("/ws", **HANDSHAKE, Host="elsewhere.invalid", Origin="http://elsewhere.invalid").status == 403
            for origin in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1"}):
                assert get("/ws", **HANDSHAKE, **origin).status == 403
            assert get("/ws", **HANDSHAKE, Origin=f"http://{own}").status == 101
        finally:
            server.terminate()


MENUS = """
from unittest.mock import Mock
from runner.menus import casts, pause, saved_games
from runner.saves import casts as kept, catalogue, slots
games = saved_games.saved_games()
print(pause.commands(Mock()), next(games), games.send(0))
print(next(casts.manage()), next(casts._manage_one(kept.stock("slayer"))))
try:
    print(next(saved_games.resume(slots.names()[0])))
except catalogue.Missing:
    pass
"""


@pytest.mark.parametrize("served", ["", "1"])
def test_a_visitor_is_offered_no_menu_that_takes_a_path(served):
    run("play", episode("knock.md"), "--json")
    Path("knock.md").unlink()
    shown = subprocess.check_output(
        [sys.executable, "-c", MENUS], env=os.environ | {"STAKEOUT_SERVED": served}
    ).decode()
    for way in ("Export the story", "Import a cast file", "Export it", "Where is its episode now?"):
        assert (way in shown) == (not served)


def test_a_copy_of_a_bundled_episode_is_listed_under_an_id_of_its_own(home):
    (home / "episodes").mkdir(parents=True)
    (home / "episodes/overdue.md").write_text("---\ntitle: Mine\n---\n# Meet\n## Start\nHello. `end victory`\n")
    titles = {each.id: each.title for each in catalogue.listings()}
    assert (titles["overdue"], titles["my-overdue"]) == ("Overdue", "Mine")
    assert catalogue.find("my-overdue") == home / "episodes/overdue.md"
