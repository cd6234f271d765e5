"""A season, its episode, stat blocks and a cast, as people really save them."""

import os
import re
import subprocess
import sys

import msgspec
import pytest

from runner.saves import catalogue
from tests.harness import random_game

FILES = {
    "season.yaml": 'title: "Café: one"\nvars:\n    owed: 3\nepisodes:\n    - play: one.md\n    - play: one\n'
    '      if: outcome == "victory"\n',
    "one.md": "---\ntitle: Café\ninclude: imps.yaml\nvars:\n    owed: 0\n---\n# Meet\n## Start\n"
    "{imp} wants £{owed}.\n\n`fight imp`\n\n`end victory`\n",
    "imps.yaml": 'npcs:\n    imp:\n        name: "Renée"\n        like: vampire\n        buff: Poor\n'
    '        about: "Small, cross"\n        tactics: ["coward", "bully"]\n',
    "cast.yaml": 'cast:\n    - name: "Zoë"\n      role: slayer\n      buff: Superb\n'
    "    - {name: Okafor, role: watcher, brains: Superb}\n"
    '    - {name: "Bo", about: "Who? [Me], #1", role: scooby, skills: ["computers"]}\n',
}
KEYWORDS = r"\b[a-z]+(?=:\s)|vampire|Poor|Superb|slayer|watcher|scooby|coward|fight imp|Meet|(?<=play: )one\n"
WAYS = {
    **{encoding: lambda text, to=encoding: text.encode(to) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "curly quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text).encode(),
    "capitals": lambda text: re.sub(KEYWORDS, lambda word: word[0].upper(), text).encode(),
    "blank lines on top": lambda text: f"\n \n{text}".encode(),
}


def saved(folder, way=str.encode):
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_bytes(way(text))
    return folder


def played(folder):
    season, cast = catalogue.open_story(folder / "season.yaml"), catalogue.open_cast(folder / "cast.yaml", "slayer")
    told, game = random_game(season, 1, cast)
    seen = msgspec.json.encode([cast, told]).decode().replace("\xa0", " ")  # prose keeps its no-break spaces
    return season.title, game.episode.npcs["imp"].block, seen


@pytest.mark.parametrize("way", WAYS)
def test_the_game_is_the_same_however_its_files_are_saved(way, tmp_path):
    assert played(saved(tmp_path / "Mes épisodes", WAYS[way])) == played(saved(tmp_path / "plain"))


def test_and_in_the_c_locale(tmp_path):
    folder = saved(tmp_path / "Mes épisodes")
    command = [sys.executable, "-c", "from runner.cli import main; main()", "play", folder / "season.yaml"]
    command += ["--cast", folder / "cast.yaml", "--plain", "--seed", "1"]
    said = subprocess.run(command, input=b"1\n", capture_output=True, env=os.environ | {"LC_ALL": "C"}).stdout
    assert "Renée wants £3." in said.decode()


def test_a_file_pasted_with_its_fence_is_told_so(tmp_path):
    (tmp_path / "imps.yaml").write_text(f"```yaml\n{FILES['imps.yaml']}```\n", encoding="utf-8")
    assert "```" in catalogue.check(str(tmp_path / "imps.yaml"))[0].fix
