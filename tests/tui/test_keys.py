import os
import signal
import sys
from pathlib import Path

import pytest
from textual._xterm_parser import XTermParser

from runner.saves import settings, slots
from tests.harness import episode
from tests.tui.driver import long_story, playing, session

# Shift, Ctrl, Alt, Super, AltGr, Caps Lock, and Caps Lock with Shift held, as the kitty protocol sends them.
MODIFIERS = "\x1b[57441;2u\x1b[57442;5u\x1b[57443;3u\x1b[57444;9u\x1b[57453u\x1b[57358;65u\x1b[57358;66u"
AZERTY_ONE = "\x1b[57441;2u\x1b[38;2;49u"


async def send(player, sequences):
    for event in XTermParser().feed(sequences):
        player.app.post_message(event)
    await player.pilot.pause()


async def test_a_modifier_alone_is_not_any_key():
    game = session(episode(long_story(8)))
    async with playing(game) as player:
        while "press any key" in (page := player.screen):
            await send(player, MODIFIERS)
            assert player.screen == page
            await send(player, AZERTY_ONE)
        assert game.turn == 0
        await player.press("pageup")
        await send(player, MODIFIERS)
        assert "any key goes back" in player.words
        await send(player, AZERTY_ONE * 2)
        assert game.entries[-1].answer == 1


async def test_a_bound_key_is_never_given_to_an_option():
    settings.current().keys.update(undo="a", gang="e")
    game = session(episode(long_story(1, "".join(f"- Door {n}. `end victory`\n" for n in range(1, 14)))))
    async with playing(game, (80, 40)) as player:
        await player.read_on()
        assert "0 Door 10. d Door 11. f Door 12. h Door 13." in player.words
        await player.press("f")
        assert game.entries[-1].answer == 12
        await player.press("a")
        assert game.turn == 0


async def test_escape_stops_at_the_title_screen_and_q_quits():
    async with playing() as player:
        await player.take("Settings")
        await player.press("escape", "escape", "escape")
        assert ("New episode" in player.words, player.app.return_code) == (True, None)
        await player.press("q")
        assert player.app.return_code == 0


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_restores_the_terminal_and_keeps_the_place(name, tmp_path):
    import termios

    from benchmarks.terminal import Terminal

    (path := tmp_path / "long.md").write_text(long_story(), encoding="utf-8")
    with Terminal(Path(sys.executable).with_name("stakeout"), "play", path) as terminal:
        terminal.wait_for("press any key")
        terminal.process.send_signal(signal.Signals[name])
        painted = b""
        while b"\x1b[?1049l" not in painted:  # leaves the alternate screen
            painted += os.read(terminal.screen, 1 << 16)
        assert terminal.process.wait() == -signal.Signals[name]
        assert termios.tcgetattr(terminal.screen)[3] & termios.ECHO
    assert slots.latest().unread > 50
