import asyncio
import random

import pytest

from rules.builder import Builder, BuilderPage, Draft, PageItem
from rules.characters import Character, Illegal
from rules.dice import Stream
from runner.menus.casts import choose, manage
from runner.menus.trait_editor import TraitEditor
from runner.saves import casts
from runner.tui.menu_screen import MenuScreen
from tests.menus.flow_driver import FlowDriver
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
    return FlowDriver(manage()).take("Night class", "Edit it", *labels)


def test_the_stock_cast_is_one_key_and_a_rolled_gang_two():
    assert FlowDriver(choose("slayer")).send(0).result[0].name == "Josie"
    cast = FlowDriver(choose("slayer")).take("Roll a whole gang", "Keep it and play").result
    assert [each.name for each in casts.read(*casts.saved()).recruits()] == [each.name for each in cast]


def test_every_choice_reaches_the_game(file):
    driver = editing("Bo", "Buff", "Great", "Pronouns", "he/him", "Voice", "sunny", "Sweetheart", "Deal", "Medium")
    driver.take("Skills", "lockpicking", "Type a skill").send("juggling").back()
    driver.take("Played by", "A new player").send("Sam").take("About").send("Tall.").take("Name").send("Zoë 李")
    driver.back().take("Okafor", "Played by", "The computer").back().take("Keep it")
    _, okafor, bo = FlowDriver(choose("slayer")).take("Night class").result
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
    driver = editing(*steps)
    assert rule in (driver.send(typed) if typed else driver).menu.error
    assert file.read_text() == GANG


def test_a_secret_deal_shows_only_behind_the_curtain(file):
    driver = editing("Bo", "Deal", "A secret one")
    assert driver.menu.title == "Only Bo's player should look"
    driver.take("The others have looked away", "Werewolf")
    assert driver.note("Deal") == "Secret"
    seen = driver.shown + driver.take("Deal").shown + driver.take("Go back").back().shown
    seen += driver.take("Keep it").shown + driver.take("Night class").shown + FlowDriver(choose("slayer")).shown
    assert "wolf" not in seen
    bo = casts.read(file).recruits()[2]
    assert (bo.deal, bo.secret) == ("werewolf", True)
    assert editing("Bo", "Deal", "The others have looked away").note("Werewolf") == "✓"


def test_a_deal_of_your_own(file):
    driver = editing("Bo", "Deal", "Write your own", "Name").send("Night Owl").take("Bonus", "Brains")
    driver.back(3).take("Keep it")
    deal = casts.read(file).recruits()[2].own_deal
    assert (deal.name, deal.modifiers) == ("Night Owl", {"brains": 1, "sosh": -1})


def kept_bo(file, driver):
    while driver.menu.title != "Night class":
        driver.back()
    driver.take("Keep it")
    return casts.read(file).recruits()[2]


SECRETLY = ("A secret one", "The others have looked away")


@pytest.mark.parametrize("way", [(), SECRETLY])
def test_looking_at_the_sample_deal_does_not_take_it(file, way):
    bo = kept_bo(file, editing("Bo", "Deal", "Psychic", "Deal", *way, "Write your own", "Bonus"))
    assert (bo.deal, bo.secret) == ("psychic", False)


@pytest.mark.parametrize("way", [(), SECRETLY])
def test_the_sample_deal_can_be_taken_as_it_is(file, way):
    driver = editing("Bo", "Deal", *way, "Write your own", "Take it as it is")
    assert driver.menu.title == "Bo"
    bo = kept_bo(file, driver)
    assert (bo.deal, bo.secret) == ("lucky_coin", bool(way))


@pytest.mark.parametrize("deal", [("Psychic",), ("Left to fate",), ("Write your own", "Take it as it is")])
def test_a_public_deal_is_not_ticked_among_the_secret_ones(file, deal):
    driver = editing("Bo", "Deal", *deal, "Deal")
    assert driver.note(deal[0]) == "✓"
    assert not any(item.note for item in driver.take(*SECRETLY).menu.items)
    assert kept_bo(file, driver.take(*deal)).secret


def test_a_secret_deal_of_your_own_is_typed_in_private(file):
    driver = editing("Bo", "Deal", *SECRETLY, "Write your own", "Name")
    assert driver.menu.private
    driver.send("Night Owl")
    while driver.menu.title != "Night class":
        assert driver.menu.private or "Owl" not in driver.shown
        driver.back()
    bo = kept_bo(file, driver)
    assert (bo.own_deal.name, bo.secret) == ("Night Owl", True)


def test_leaving_asks_before_losing_work(file):
    assert editing().back().menu.title == "Casts"
    driver = editing("Bo", "Luck", "Superb").back(2)
    assert driver.menu.title == "Keep your changes?"
    driver.back().back().take("Throw them away")
    assert file.read_text() == GANG and not casts.unfinished()


def test_quitting_in_mid_edit_loses_nothing(file):
    editing("Bo", "Luck", "Superb").flow.close()
    driver = FlowDriver(manage())
    assert driver.note("Night class") == "unfinished" and file.read_text() == GANG
    driver.take("Night class", "Keep it")
    assert casts.read(file).recruits()[2].attributes["luck"] == 3 and not casts.unfinished()


def test_copy_rename_and_delete(file):
    driver = FlowDriver(manage()).take("Night class", "Copy it", "Night class (copy)", "Rename it").send("B team")
    assert driver.take("Night class", "Delete it", "Keep it") and file.exists()
    driver.take("Night class", "Delete it", "Delete it")
    assert [casts.read(path).name for path in casts.saved()] == ["B team"]


def test_export_asks_before_replacing_and_imports_again(file, tmp_path):
    (out := tmp_path / "out.yaml").write_text("precious")
    driver = FlowDriver(manage()).take("Night class", "Export it").send(str(out)).take("Leave it")
    assert out.read_text() == "precious"
    driver.send(str(out)).take("Replace it", "Import a cast file").send(f"'{out}'")
    assert [repr(casts.read(path)) for path in casts.saved()] == [repr(casts.read(file))] * 2


def test_an_illegal_import_names_the_rule_and_the_line(file, tmp_path):
    (bad := tmp_path / "mine.yaml").write_text(GANG.replace("watcher", "watcher, deal: ghost"))
    error = FlowDriver(manage()).take("Import a cast file").send(str(bad)).menu.error
    assert "mine.yaml:4" in error and "no Deal" in error
    assert casts.saved() == [file] and file.read_text() == GANG


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_keys_crashes_or_keeps_an_illegal_cast(file, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkey, driver = random.Random(seed), editing()
    for _ in range(400):
        if driver.done:
            driver = FlowDriver(manage())
        elif monkey.random() < 0.15:
            driver.back()
        elif driver.menu.typed is not None:
            driver.send(monkey.choice(["", "no", "a: b #1", "{name}", ",", "???", "x" * 300]))
        else:
            driver.send(monkey.randrange(len(driver.labels)))
    assert all(casts.read(path) for path in casts.saved())


class TwoPips(Builder):
    """The least that a point-buy ruleset needs: a group, steps, a total and a limit."""

    def top_page(self):
        return BuilderPage(
            "Top", [PageItem("Attributes", opens=lambda _: BuilderPage("Group", [PageItem("Might", opens=self.might)]))]
        )

    def might(self, draft):
        pips = int(draft.traits.get("might", 0))
        return BuilderPage("Might", [PageItem("Raise", sets={"might": str(pips + 1)})], f"{2 - pips} left")

    @staticmethod
    def recruit(person, traits):
        if int(traits.get("might", 0)) > 2:
            raise Illegal({"might": "There are only two pips."})


def test_the_menus_walk_a_point_buy_builder():
    traits = TraitEditor(TwoPips, Draft(Character(name="Bo")), [], Stream(1))
    driver = FlowDriver(traits.take(traits.first_page().choices[0])).take("Might", "Raise", "Raise", "Raise")
    assert (driver.menu.text, driver.menu.error) == ("0 left", "There are only two pips.")
    assert traits.member.traits == {"might": "2"}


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
