import asyncio
import random

import pytest

from rules.builder import BuilderPage, Draft, PageItem
from rules.characters import Character, Illegal
from rules.dice import Stream
from runner.menus.cast_pages import Bench
from runner.menus.casts import choose, manage
from runner.saves import casts
from runner.tui.menu_screen import MenuScreen
from tests.casts.hands import Hands
from tests.tui.driver import playing

GANG = """name: Night class
cast:
  - {name: Val, role: slayer}
  - {name: Okafor, role: watcher}
  - {name: Bo, role: scooby}
"""


@pytest.fixture
def file(home):
    (home / "casts").mkdir(parents=True)
    (path := home / "casts" / "mine.yaml").write_text(GANG)
    return path


def editing(*labels):
    return Hands(manage()).take("Night class", "Edit it", *labels)


def test_the_stock_cast_is_one_key_and_a_rolled_gang_two():
    assert Hands(choose("slayer")).send(0).result[0].name == "Josie"
    cast = Hands(choose("slayer")).take("Roll a whole gang", "Keep it and play").result
    assert [each.name for each in casts.read(*casts.saved()).recruits()] == [each.name for each in cast]


def test_every_choice_reaches_the_game(file):
    hands = editing("Bo", "Buff", "Great", "Pronouns", "he/him", "Voice", "sunny", "Sweetheart", "Deal", "Medium")
    hands.take("Skills", "lockpicking", "Type a skill").send("juggling").back()
    hands.take("Played by", "A new player").send("Sam").take("About").send("Tall.").take("Name").send("Zoë 李")
    hands.back().take("Okafor", "Played by", "The computer").back().take("Keep it")
    _, okafor, bo = Hands(choose("slayer")).take("Night class").result
    assert (bo.name, bo.pronouns, bo.voice, bo.about, bo.seat) == ("Zoë 李", "he", "sunny", "Tall.", "Sam")
    assert (bo.attributes["buff"], bo.skills, bo.deal) == (2, ("lockpicking", "juggling"), "medium")
    assert bo.sweetheart and okafor.computer


@pytest.mark.parametrize(
    ("steps", "typed", "rule"),
    [
        (["Val", "Pronouns", "he/him"], None, "always a girl"),
        (["Val", "Skills", "driving", "cooking"], None, "one skill"),
        (["Bo", "Skills", "Type a skill"], "karate", "Buff covers it"),
        (["Bo", "Deal", "Initiative Operative", "Skills", "driving", "cooking", "music"], None, "Firearms"),
        (["Bo", "Deal", "Ghost", "Role", "Watcher"], None, "no Deal"),
        (["Bo", "Name"], "val", "already has"),
        (["Bo", "Name"], "x" * 41, "over 40"),
        (["Okafor", "Remove them", "Remove them", "Keep it"], None, "one Watcher"),
    ],
)
def test_an_illegal_choice_is_refused_with_its_rule(file, steps, typed, rule):
    hands = editing(*steps)
    assert rule in (hands.send(typed) if typed else hands).menu.error
    assert file.read_text() == GANG


def test_a_secret_deal_shows_only_behind_the_curtain(file):
    hands = editing("Bo", "Deal", "A secret one")
    assert hands.menu.title == "Only Bo's player should look"
    hands.take("The others have looked away", "Werewolf")
    assert hands.note("Deal") == "Secret"
    seen = hands.shown + hands.take("Deal").shown + hands.take("Go back").back().shown
    seen += hands.take("Keep it").shown + hands.take("Night class").shown + Hands(choose("slayer")).shown
    assert "wolf" not in seen
    bo = casts.read(file).recruits()[2]
    assert (bo.deal, bo.secret) == ("werewolf", True)
    assert editing("Bo", "Deal", "The others have looked away").note("Werewolf") == "✓"


def test_a_deal_of_your_own(file):
    hands = editing("Bo", "Deal", "Write your own", "Name").send("Night Owl").take("Bonus", "Brains")
    hands.back(3).take("Keep it")
    deal = casts.read(file).recruits()[2].own_deal
    assert (deal.name, deal.modifiers) == ("Night Owl", {"brains": 1, "sosh": -1})


def kept_bo(file, hands):
    while hands.menu.title != "Night class":
        hands.back()
    hands.take("Keep it")
    return casts.read(file).recruits()[2]


SECRETLY = ("A secret one", "The others have looked away")


@pytest.mark.parametrize("way", [(), SECRETLY])
def test_looking_at_the_sample_deal_does_not_take_it(file, way):
    bo = kept_bo(file, editing("Bo", "Deal", "Psychic", "Deal", *way, "Write your own", "Bonus"))
    assert (bo.deal, bo.secret) == ("psychic", False)


@pytest.mark.parametrize("way", [(), SECRETLY])
def test_the_sample_deal_can_be_taken_as_it_is(file, way):
    hands = editing("Bo", "Deal", *way, "Write your own", "Take it as it is")
    assert hands.menu.title == "Bo"
    bo = kept_bo(file, hands)
    assert (bo.deal, bo.secret) == ("lucky_coin", bool(way))


@pytest.mark.parametrize("deal", [("Psychic",), ("Left to fate",), ("Write your own", "Take it as it is")])
def test_a_public_deal_is_not_ticked_among_the_secret_ones(file, deal):
    hands = editing("Bo", "Deal", *deal, "Deal")
    assert hands.note(deal[0]) == "✓"
    assert not any(item.note for item in hands.take(*SECRETLY).menu.items)
    assert kept_bo(file, hands.take(*deal)).secret


def test_a_secret_deal_of_your_own_is_typed_in_private(file):
    hands = editing("Bo", "Deal", *SECRETLY, "Write your own", "Name")
    assert hands.menu.private
    hands.send("Night Owl")
    while hands.menu.title != "Night class":
        assert hands.menu.private or "Owl" not in hands.shown
        hands.back()
    bo = kept_bo(file, hands)
    assert (bo.own_deal.name, bo.secret) == ("Night Owl", True)


def test_leaving_asks_before_losing_work(file):
    assert editing().back().menu.title == "Casts"
    hands = editing("Bo", "Luck", "Superb").back(2)
    assert hands.menu.title == "Keep your changes?"
    hands.back().back().take("Throw them away")
    assert file.read_text() == GANG and not casts.unfinished()


def test_quitting_in_mid_edit_loses_nothing(file):
    editing("Bo", "Luck", "Superb").flow.close()
    hands = Hands(manage())
    assert hands.note("Night class") == "unfinished" and file.read_text() == GANG
    hands.take("Night class", "Keep it")
    assert casts.read(file).recruits()[2].attributes["luck"] == 3 and not casts.unfinished()


def test_copy_rename_and_delete(file):
    hands = Hands(manage()).take("Night class", "Copy it", "Night class (copy)", "Rename it").send("B team")
    assert hands.take("Night class", "Delete it", "Keep it") and file.exists()
    hands.take("Night class", "Delete it", "Delete it")
    assert [casts.read(path).name for path in casts.saved()] == ["B team"]


def test_export_asks_before_replacing_and_imports_again(file, tmp_path):
    (out := tmp_path / "out.yaml").write_text("precious")
    hands = Hands(manage()).take("Night class", "Export it").send(str(out)).take("Leave it")
    assert out.read_text() == "precious"
    hands.send(str(out)).take("Replace it", "Import a cast file").send(f"'{out}'")
    assert [repr(casts.read(path)) for path in casts.saved()] == [repr(casts.read(file))] * 2


def test_an_illegal_import_names_the_rule_and_the_line(file, tmp_path):
    (bad := tmp_path / "mine.yaml").write_text(GANG.replace("watcher", "watcher, deal: ghost"))
    error = Hands(manage()).take("Import a cast file").send(str(bad)).menu.error
    assert "mine.yaml:4" in error and "no Deal" in error
    assert casts.saved() == [file] and file.read_text() == GANG


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_keys_crashes_or_keeps_an_illegal_cast(file, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkey, hands = random.Random(seed), editing()
    for _ in range(400):
        if hands.done:
            hands = Hands(manage())
        elif monkey.random() < 0.15:
            hands.back()
        elif hands.menu.typed is not None:
            hands.send(monkey.choice(["", "no", "a: b #1", "{name}", ",", "???", "x" * 300]))
        else:
            hands.send(monkey.randrange(len(hands.labels)))
    assert all(casts.read(path) for path in casts.saved())


class TwoPips:
    """The least that a point-buy ruleset needs: a group, steps, a total and a limit."""

    def page(self, draft, tested, dice):
        return BuilderPage(
            "Top", [PageItem("Attributes", opens=lambda _: BuilderPage("Group", [PageItem("Might", opens=self.might)]))]
        )

    def might(self, draft):
        pips = int(draft.traits.get("might", 0))
        return BuilderPage("Might", [PageItem("Raise", sets={"might": str(pips + 1)})], f"{2 - pips} left")

    def check(self, draft):
        if int(draft.traits.get("might", 0)) > 2:
            raise Illegal({"might": "There are only two pips."})


def test_the_lobby_walks_a_point_buy_builder():
    bench = Bench(TwoPips(), Draft(Character(name="Bo")), [], Stream(1))
    hands = Hands(bench.take(bench.top().choices[0])).take("Might", "Raise", "Raise", "Raise")
    assert (hands.menu.text, hands.menu.error) == ("0 left", "There are only two pips.")
    assert bench.member.traits == {"might": "2"}


def test_editing_by_keys_in_the_tui(file):
    async def play():
        async with playing() as player:
            flow = manage()
            await player.app.push_screen(MenuScreen(flow))
            await player.press("4", "1", "5", "1", *"Sam [/", "enter", "escape")
            assert "Sam [/" in player.screen
            await player.press("1")
            assert "Kept Night class." in player.screen

    asyncio.run(play())
    assert casts.read(file).members[2].person.name == "Sam [/"
