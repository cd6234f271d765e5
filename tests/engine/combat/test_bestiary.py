from runner.saves import album
from runner.script.source.episode_files import bundled
from tests.harness import overdue
from tests.tui.driver import playing, session


def test_there_are_thirty_stock_creatures_each_with_lore_tactics_and_a_weakness():
    blocks = [overdue().npcs[id].block for id in bundled("bestiary.yaml", "npcs")]
    assert len(blocks) >= 30
    assert [block.id for block in blocks if not (block.about and block.tactics and block.weakness)] == []


async def test_what_has_been_met_can_be_read_in_the_game_and_from_the_title_screen():
    game = session(scene="loose leaves")
    async with playing(game) as player:
        await player.press("b")
        assert "A paper page" in player.words
        assert "Collector" not in player.words
        await player.press("escape", "m")
        await player.take("Title screen")
        await player.take("Bestiary")
        assert "goes down when stunned" in player.words


def test_the_monster_keeps_its_weakness_until_it_is_beaten():
    game = session()
    game.authoring = True
    game.answer("/learn warmer")
    assert "inkwell" not in str(game.game.bestiary())
    game.answer("/go paid in full")
    assert "inkwell" in str(game.game.bestiary())


def test_endings_are_remembered_once_each():
    for _ in range(2):
        session(scene="foreclosure").close()
    assert album.endings() == {"Overdue": [("defeat", "Foreclosure")]}
