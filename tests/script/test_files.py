import re
from pathlib import Path

import pytest

from runner.script.compile import compiler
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
    assert opening(episode) == "“Café,” says Zoë — it’s £3…"
    assert [each.code for each in found] == (["not-unicode"] if way == "cp1252" else [])
    assert episode.digest == load(tmp_path, {"plain.md": STORY})[0].digest


@pytest.mark.parametrize("text", ["Zoë", "é", "£", "地下室", "👻👻👻 ÅÄÖ", "╔═╤═╗║░▒▓║╚═╧═╝" * 40, "ÀÉÎÕÜ àéîõü" * 9])
def test_utf8_is_never_taken_for_something_else(text, tmp_path):
    assert opening(load(tmp_path, {"a.md": draft(text)})[0]) == text


@pytest.mark.parametrize("text", ["Гиби Ланену", "飾具表ォオクス"])
def test_nor_is_a_long_english_file_with_a_few_foreign_words(text, tmp_path):
    story = overdue().path.read_text(encoding="utf-8").replace("## Find the night porter", f"## Find the porter {text}")
    assert f"Find the porter {text}" in [scene.title for scene in load(tmp_path, {"a.md": story})[0].scenes.values()]


@pytest.mark.parametrize(
    ("encoding", "named", "text"),
    [
        ("cp1251", "Windows-1251", "Дверь открывается, и за ней никого нет."),
        ("cp1250", "Windows-1250", "Drzwi się otwierają, a za nimi stoi żółty księżyc."),
        ("cp1250", "Windows-1250", "Dveře se otevřou a za nimi čeká příšera."),
        ("cp1253", "Windows-1253", "Η πόρτα ανοίγει και δεν είναι κανείς εκεί."),
        ("shift_jis", "CP932", "ドアが開いて、そこには誰もいなかった。"),
        ("gbk", "GB18030", "门开了，但是外面没有人。"),
        ("big5", "Big5", "門開了，但是外面沒有人。"),
        ("euc_kr", "CP949", "문이 열리고 아무도 없었다."),
    ],
)
def test_an_older_encoding_is_read_and_named_at_its_first_line(encoding, named, text, tmp_path):
    episode, (found,) = load(tmp_path, {"a.md": draft(text).encode(encoding)})
    assert opening(episode) == text
    assert (found.severity, found.line, found.source) == ("warning", 7, text)
    assert named in found.message


@pytest.mark.parametrize("times", [1, 3, 80])
@pytest.mark.parametrize(
    "text", ["Zoë", "£3", "It’s", "naïve", "½", "×2", "È già là, perché no?", "“CAFÉ”", "„Gruß“", "Søren", "Þór", "µ"]
)
def test_windows_1252_is_never_taken_for_something_else(text, times, tmp_path):
    assert opening(load(tmp_path, {"a.md": draft(f"{text}\n\n" * times).encode("cp1252")})[0]) == text


@pytest.mark.parametrize("sound", ["Zoë", "It’s", "Дверь", "地下室", "\ufeff"])
def test_a_stray_byte_in_utf8_is_pointed_out(sound, tmp_path):
    episode, (found,) = load(tmp_path, {"a.md": draft(f"{sound}\n\nA caf@.").encode().replace(b"@", b"\xe9")})
    assert (episode, found.code, found.line, found.column) == (None, "unreadable", 9, 6)
    assert "UTF-8" in found.message
    assert "0xE9" in found.message


def test_an_included_file_has_an_encoding_of_its_own(tmp_path):
    files = {"a.md": draft("{imp}, Zoë", "include: b.yaml"), "b.yaml": "npcs:\n  imp: {name: Renée}".encode("cp1252")}
    episode, (found,) = load(tmp_path, files)
    assert (episode.npcs["imp"].block.name, Path(found.file).name, found.line) == ("Renée", "b.yaml", 2)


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
