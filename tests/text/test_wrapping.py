import re
import unicodedata

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from runner.cli import main
from runner.cli.output import echo_table
from runner.cli.playtest import _chart
from runner.text.wrapping import shorten, wrap
from runner.tui import styling

CHINESE = "夜深了，图书馆里还亮着灯。她推开门，轻声问：“有人吗？”没有人回答。书架后面（很远的地方）传来脚步声！" * 4
JAPANESE = "「ちょっと待って。」と彼女は言った。コーヒーはもう冷めていて、図書館には誰もいなかった。" * 4
FRENCH = "Elle dit «\u00a0Bonsoir\u202f!\u00a0» et il répond « Tu viens ? » à 20\u00a0h. " * 6


def width_of(text):
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def on_screen(text, width):
    return [line.plain for line in styling.wrap(styling.prose(text), width)]


@pytest.mark.parametrize("wrapper", [wrap, on_screen])
@pytest.mark.parametrize("text", [CHINESE, JAPANESE], ids=["Chinese", "Japanese"])
def test_wide_prose_fills_its_lines_and_keeps_punctuation_with_its_words(wrapper, text):
    for width in range(20, 90):
        lines = wrapper(text, width)
        assert "".join(lines) == text
        assert all(width - 8 <= width_of(line) <= width for line in lines[:-1])
        assert not [line for line in lines if line[0] in "。，、：？！”）」っょー" or line[-1] in "“（「"]


@pytest.mark.parametrize("wrapper", [wrap, on_screen])
def test_french_punctuation_stays_with_its_words(wrapper):
    for width in range(16, 90):
        lines = wrapper(FRENCH, width)
        assert " ".join(lines) == FRENCH.strip()
        assert not [line for line in lines if line[0] in "?!»" or line[-1] == "«" or len(line) > width]


def test_a_run_that_is_wider_than_the_line_breaks_anywhere_but_at_a_no_break_space():
    for width in range(6, 30):
        lines = wrap("abc\u00a0defg\u202f" * 9 + "h", width)
        assert all(line == line.strip() and len(line) <= width for line in lines)


@given(st.text("ab -/.。「李\u00a0é\u0301\n", max_size=120), st.integers(4, 30))
def test_any_text_fits_loses_nothing_and_breaks_alike_in_both_front_ends(text, width):
    lines = wrap(text, width)
    assert all(width_of(line) <= width for line in lines)
    assert re.sub("[ \n]", "", text) == "".join(lines).replace(" ", "")
    assert [line.rstrip(" ") for line in on_screen(text, width)] == lines


def test_lines_hang_from_their_prefix():
    assert wrap("1. Knock on the door", 13, "  ", "     ") == ["  1. Knock on", "     the door"]


def test_an_accent_stays_with_its_letter():
    assert wrap("e\u0301" * 6, 4) == ["e\u0301" * 4, "e\u0301" * 2]
    assert shorten("e\u0301" * 6, 4) == "e\u0301" * 3 + "…"


def test_plain_mode_wraps_chinese(tmp_path):
    path = tmp_path / "night.md"
    path.write_text(f"---\ntitle: 夜\n---\n# Meet\n## Start\n{CHINESE}\n\n`end victory`\n", encoding="utf-8")
    said = CliRunner().invoke(main, ["play", str(path), "--plain"]).output
    assert CHINESE in said.replace("\n", "")
    assert max(map(width_of, said.splitlines())) <= 79


def test_columns_line_up_whatever_the_script(capsys):
    names = ["图书馆", "Jose\u0301", "Library", CHINESE]
    echo_table([(name, "|") for name in names])
    assert len(set(map(width_of, capsys.readouterr().out.splitlines()))) == 1
    _, *bars = _chart("Endings", dict.fromkeys(names, 1))
    assert {width_of(bar.partition("█")[0]) for bar in bars} == {32}
