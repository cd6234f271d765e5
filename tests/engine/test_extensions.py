import pytest

from runner.engine.events import Text
from tests.harness import CAST, Play, episode
from tests.rules.slayer.test_deals import gang

FRONT = """---
title: T
vars: {salted: true}
spells: {glow: {importance: incidental}, doom: {importance: major}}
npcs:
  rex: {name: Rex, kind: demon, buff: Superb}
  weak: {like: rex, weakened: salted}
  gone: {like: rex, banished: salted}
  pal: {name: Pal, buff: Great}
  rogue: {double: slayer}
  caller: {name: Caller, buff: Superb, magic: Good, summons: rex}
  wolf: {name: Wolf, kind: werewolf, buff: Superb+2}
---
# Meet
## Start
"""


def story(text, members=CAST, **setup):
    return Play(f"{FRONT}{text}\n\n`end victory`", members, **setup)


def board(play):
    seen = play.game.view().board
    return [each.name for each in seen.gang], [each.name for each in seen.foes]


def test_allies_and_reinforcements():
    play = story("`fight rex with slayer helped by pal, thug joined by rex x2 after 1 round`")
    assert board(play) == (["Val", "Pal", "the thug"], ["Rex"])
    assert board(play.pick("go"))[1] == ["Rex", "Rex 1", "Rex 2"]


def test_a_summoner_calls_for_help():
    play = story("`fight caller with slayer`").pick("member:Val", "Keep clear", "go")
    assert board(play)[1] == ["Caller", "Rex"]


def test_the_sun_comes_up_in_mid_fight():
    play = story("`fight elder_vampire with slayer sunlight after 2 rounds`").pick("go")
    assert (play.game.view().board.round, play.state.combat.foes[0].injuries) == (3, 0)
    assert play.pick("go").state.combat.foes[0].injuries == 1


@pytest.mark.parametrize(("clause", "injuries"), [("still hurt", 1), ("", 0)])
def test_wounds_carry_into_a_second_stage(clause, injuries):
    play = story(f"`fight rex with slayer for 1 round` `fight rex with slayer {clause}`").pick("go", Val=3, Rex=-2)
    assert play.state.combat.foes[0].injuries == injuries


@pytest.mark.parametrize(
    ("npc", "buff", "injuries"), [("weak", 2, 0), ("enhanced_commando", 3, 0), ("night_feeder", 2, 1)]
)
def test_weakening_the_implant_and_starving(npc, buff, injuries):
    [foe] = story(f"`fight {npc}`").state.combat.foes
    assert (foe.attributes["buff"], foe.injuries) == (buff, injuries)


def test_the_banished_do_not_turn_up():
    assert story("`fight gone`\n- `won` Quiet.").prose == ["Quiet."]


def test_a_vampire_needs_an_invitation_and_a_fair_spell_revokes_it():
    fight = "`fight vampire at home`\n- `escaped` Stuck.\n"
    assert story(fight).prose == ["Stuck."]
    assert story(f"`invite vampire` {fight}").prompt.kind == "fight"
    assert story(f"`invite vampire` `revoke vampire` {fight}", Okafor=-1).prose == ["Stuck."]
    assert story(f"`invite vampire` `revoke vampire` {fight}", Okafor=-2).prompt.kind == "fight"


def test_turning_adds_two_buff_takes_the_reflection_and_only_the_trained_spot_it():
    play = story(
        "{reflects(pal): A}`turn pal`{reflects(pal): B}{vampire(pal): C}{pal.buff} "
        "`check brains vs Fair lore by anyone`"
    )
    assert (play.prose, sorted(play.labels)) == (["AC4"], ["Okafor", "Val"])


@pytest.mark.parametrize(("dice", "told"), [([0, -1], "Lit."), ([0, -2], "Dark."), ([-1], "Frogs.")])
def test_spells_on_the_fly(dice, told):
    text = "`improvise glow after brains vs Fair`\n- `pass` Lit.\n- `fail` Dark.\n- `botch` Frogs."
    assert story(text, gang("deal: magical_prodigy"), Bo=dice).prose == [told]
    assert story(text).prose == ["Dark."]


def test_a_bite_infects_a_scooby_with_no_deal():
    play = story("`fight wolf with scooby for 1 round` `bite slayer`").pick("go")
    assert (play.member("Zoë").deal, play.member("Val").deal) == ("werewolf", "")


def test_the_gang_fights_the_slayers_double_and_gets_her_back():
    play = story("`leave slayer` `fight rogue for 1 round` `rejoin slayer` {gang} {here(slayer): Back.}")
    assert board(play) == (["Okafor", "Zoë", "Bo"], ["Val"])
    assert play.state.combat.foes[0].attributes == play.member("Val").attributes
    assert play.pick("go").prose == ["4 Back."]


def test_a_death_and_a_gang_that_is_never_empty():
    play = story("`kill scooby` `leave slayer` `leave watcher` `kill actor` {gang} {actor} {dead(scooby): RIP}")
    assert play.prose == ["1 Bo RIP"]


def test_an_absent_watcher_is_minus_two():
    text = "---\ntitle: T\nmonster: thug\n---\n# Meet\n## A\n`leave watcher`\n# Research\n# Kill\n## B\n`end victory`"
    assert Play(text).pick("go").modifiers("Bo") == {"no guide": -2}


@pytest.mark.parametrize(
    ("players", "members", "readers"),
    [
        (["Ann", "Cy"], CAST, ["Cy"]),
        ([], CAST, [None]),
        (["Ann", "Cy"], CAST.replace("Good}", "Good, computer: true}"), []),
    ],
)
def test_text_for_one_seat_stays_out_of_the_case_file(players, members, readers):
    text = "---\ntitle: T\nmonster: thug\n---\n# Meet\n## A\nHi.\n# Research\n## Clue `clue`\nPublic.\n\n"
    play = Play(text + "`only watcher` Private.\n# Kill\n## B\n`end victory`", members, players)
    while play.state.phase == "day":
        play.pick("go")
    assert [event.only for event in play.events if isinstance(event, Text) and "Private" in event.text] == readers
    assert play.state.case.clues == {"clue": "Public."}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("`improvise doom`", "bad-value"),
        ("- `only slayer` Whisper", "misplaced-instruction"),
        ("Hi. `only slayer` Psst.", "misplaced-instruction"),
        ("`leave rex`", "bad-value"),
        ("`fight rex sunlight sunlight`", "bad-instruction"),
    ],
)
def test_mistakes(text, code):
    with pytest.raises(Exception, match=code):
        episode(f"{FRONT}{text}\n\n`end victory`")
