import re
from pathlib import Path

import pytest

from runner.script import compiler
from tests.harness import CAST, overdue
from tests.script.drafts import draft

STORY = draft("“Café,” says Zoë — it’s £3…\n\n- Pay\n- Run")
SAVED = {
    "crlf": STORY.replace("\n", "\r\n").encode(),
    "cr": STORY.replace("\n", "\r").encode(),
    "no last line end": STORY.rstrip().encode(),
    "utf-16-be": ("\ufeff" + STORY).encode("utf-16-be"),
    **{encoding: STORY.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
}


def load(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return compiler.load(folder / next(iter(files)))


def opening(episode):
    return episode.acts["meet"].first.text(None)


@pytest.mark.parametrize("way", SAVED)
def test_a_file_is_the_same_however_and_wherever_it_is_saved(way, tmp_path):
    episode, found = load(tmp_path, {"elsewhere/other.md": SAVED[way]})
    assert (opening(episode), found) == ("“Café,” says Zoë — it’s £3…", [])
    assert episode.digest == load(tmp_path, {"plain.md": STORY})[0].digest


@pytest.mark.parametrize("text", ["Zoë", "é", "£", "地下室", "👻👻👻 ÅÄÖ", "╔═╤═╗║░▒▓║╚═╧═╝" * 40, "ÀÉÎÕÜ àéîõü" * 9])
def test_utf8_is_never_taken_for_something_else(text, tmp_path):
    assert opening(load(tmp_path, {"a.md": draft(text)})[0]) == text


@pytest.mark.parametrize("text", ["Гиби Ланену", "飾具表ォオクス"])
def test_nor_is_a_long_english_file_with_a_few_foreign_words(text, tmp_path):
    story = overdue().path.read_text(encoding="utf-8").replace("## Find the night porter", f"## Find the porter {text}")
    assert f"Find the porter {text}" in [scene.title for scene in load(tmp_path, {"a.md": story})[0].scenes.values()]


def test_utf16_with_no_byte_order_mark_is_refused(tmp_path):
    assert [found.code for found in load(tmp_path, {"a.md": STORY.encode("utf-16-le")})[1]] == ["unreadable"]


def test_includes_add_scenes_and_data_and_count_in_the_digest(tmp_path):
    files = {
        "a.md": "---\ntitle: T\ninclude: [parts/npcs.yaml, parts\\two.md]\n---\n# Meet\n## Start\n{imp}",
        "parts/npcs.yaml": "npcs:\n\timp: {like: Vampire}",
        "parts/two.md": "# Kill\n## Last\n`end victory`".encode("utf-16"),
    }
    episode, found = load(tmp_path, files)
    assert (found, episode.acts["kill"].title, episode.npcs["imp"].block.kind) == ([], "Last", "vampire")
    for edit in ({"parts/npcs.yaml": "npcs: {imp: {like: thug}}"}, {"parts/two.md": "# Kill\n## Last\n`end defeat`"}):
        assert load(tmp_path, files | edit)[0].digest != episode.digest


def test_a_link_cannot_lead_an_include_out_of_the_folder(tmp_path):
    (tmp_path / "outside.yaml").write_text("vars: {}")
    (tmp_path / "in").mkdir()
    (tmp_path / "in/link.yaml").symlink_to(tmp_path / "outside.yaml")
    _, found = load(tmp_path, {"in/a.md": draft("Hi.", "include: link.yaml")})
    assert [each.code for each in found] == ["bad-include"]


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (CAST, []),
        ("rules: Slayer" + CAST, []),
        ("rules: chess" + CAST, ["bad-value"]),
        (CAST.replace("buff: Superb", "buff: Superb+2"), ["illegal-cast"]),
        ("npcs: {imp: {shielded: not cast(elsewhere)}}", []),
        ("npcs: {imp: {buff: Grate}}", ["bad-value"]),
    ],
)
def test_a_data_file_is_checked_as_a_cast_or_as_stat_blocks(text, codes, tmp_path):
    (tmp_path / "data.yaml").write_text(text, encoding="utf-8")
    assert [found.code for found in compiler.check_data(tmp_path / "data.yaml")] == codes


def test_the_examples_in_the_reference_are_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "episodes.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"^```(\w+)\n(.*?)^```", page, re.M | re.S))
    assert load(tmp_path, {"a.md": examples["markdown"]})[1] == []
