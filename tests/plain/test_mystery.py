"""A mystery in plain lines, in JSON, in a transcript and in the inspector."""

import json
from contextlib import redirect_stdout
from io import StringIO

import pytest

from runner.menus import inspector
from runner.plain import loop
from runner.plain.json_mode import JsonFrontEnd
from runner.plain.text_mode import PlainFrontEnd
from tests.menus.flow_driver import FlowDriver
from tests.night_bell import night_bell

TABLE = {"players": ["Ann", "Ben"]}


@pytest.fixture
def printed(monkeypatch):
    def play(game, front, lines):
        monkeypatch.setattr("sys.stdin", StringIO("".join(f"{line}\n" for line in lines)))
        with redirect_stdout(StringIO()) as output:
            loop.play(game, front, resumed=False)
        return output.getvalue()

    return play


@pytest.fixture
def plain(printed):
    def play(*lines, **setup):
        game = night_bell(**setup)
        return " ".join(printed(game, PlainFrontEnd(game), lines).split())

    return play


@pytest.fixture
def objects(printed):
    def play(type, *lines, **setup):
        every = map(json.loads, printed(night_bell(**setup), JsonFrontEnd(), lines).splitlines())
        return [each for each in every if each["type"] == type]

    return play


def test_case_prints_the_evidence_the_marks_and_how_to_make_them(plain):
    said = plain("strike Mr. Amory", "pencil organist", "case")
    assert "Evidence: Stick. Mr. Amory has walked" in said
    assert "Stick. Found by Val, The tower, Meet. Mr. Amory has walked with a stick since the flood." in said
    assert "Who is ringing the bell? Mr. Amory: struck out. Miss Pell: pencilled in. The curate." in said
    assert "type strike, pencil or erase" in said and "share" not in said
    assert "share MEMBER" in plain("case", **TABLE)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["strike verger"], "[Struck out: Mr. Amory.]"),
        (["pencil verger", "/pencil miss pell"], "[Pencilled in: Miss Pell. Erased: Mr. Amory.]"),
        (["strike verger", "erase verger"], "[Erased: Mr. Amory.]"),
        (["erase verger"], "[The board already says that.]"),
        (["strike vicar"], 'There is no answer called "vicar".'),
        (["strike verger", "5"], "1. Mr. Amory (struck out) 2. Miss Pell 3. the curate This cannot be undone."),
        (["5", "1", "1", "1", "case"], "Mr. Amory: your theory. Miss Pell: the truth."),
        (["4", "? 2"], "Stick. Found by Val"),
        (["4", "? 3"], "That is an item"),
        (["4", "? 9"], "Choose a number from 1 to 3."),
        ([], "type try and a name: Val, Okafor, Zoë, Bo."),
        (["try Bo"], "Force the chest (Bo, "),
    ],
)
def test_what_is_typed_is_answered(plain, lines, expected):
    assert expected in plain(*lines)


def test_a_secret_note_comes_with_the_command_that_shares_it(plain):
    said = plain("2", "share Okafor Torn letter", "case", **TABLE)
    assert "until you type: share Okafor Torn letter [That is all, Ben.]" in said
    board = said.partition("The case board")[2]
    assert ("Dear Edith" in board, "ribbon" in board) == (True, False)


def test_json_has_the_board_and_marks_evidence(objects):
    [view] = objects("view", "strike verger", "case")
    verger = {"id": "verger", "label": "Mr. Amory", "pencil": "struck", "named": False, "true": None}
    assert view["mystery"]["questions"][0]["answers"][0] == verger
    assert view["mystery"]["evidence"][1] == {
        "id": "stick",
        "title": "Stick",
        "text": "Mr. Amory has walked with a stick since the flood.",
        "finder": "Val",
        "scene": "The tower",
        "when": "Meet",
        "secret": False,
    }
    assert [text.get("evidence") for text in objects("text")] == [None, "Dust", "Stick"]


def test_json_prompts_have_ids_and_volunteers(objects):
    menu, again, present, _, theory = objects("prompt", "try Bo", "4", "1", "5")
    assert (menu["volunteers"], again["volunteer"]) == (["Val", "Okafor", "Zoë", "Bo"], "Bo")
    assert (present["kind"], [each["id"] for each in present["options"]][:2]) == ("present", ["dust", "stick"])
    assert (theory["kind"], [each["id"] for each in theory["options"]]) == ("theory", ["verger", "organist", "curate"])


def test_json_gives_each_seat_its_own_secret_evidence(objects):
    ann, ben, again = objects("secrets", "2", "secrets", "secrets ben", **TABLE)
    assert (ann, again) == ({"type": "secrets", "only": "Ann", "told": [], "evidence": []}, ben)
    assert (ben["only"], [each["id"] for each in ben["evidence"]]) == ("Ben", ["torn_letter", "ribbon"])
    assert "Ann, Ben" in objects("error", "secrets Cy", **TABLE)[0]["message"]


def test_a_transcript_marks_evidence():
    assert "\n\n**Evidence: Stick.** Mr. Amory has walked" in night_bell().transcript()


def test_the_inspector_shows_the_truths_and_sets_one_that_is_dealt():
    game = night_bell()
    assert inspector.state_sections(game.inspection())[0].rows[0] == ("ringer", "organist (Miss Pell)")
    game.arrange(FlowDriver(inspector.inspect(game.inspection())).take("Set a truth", "the curate").result)
    assert game.inspection().truths[0].answer == "curate"
