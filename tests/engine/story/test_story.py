import pytest

from runner.engine.events import BadAnswer, End, Recap
from runner.script.world import StoryFault
from tests.harness import Play


def story(body, front=""):
    from textwrap import dedent

    return f"---\ntitle: T\nvars: {{n: 0, word: ''}}\n{front}\n---\n# Meet\n## Start\n{dedent(body)}\n\n`end victory`\n"


def test_a_story_with_no_monster_has_no_training_and_no_wrap_up():
    play = Play(story("Hello."))
    assert (play.prose, play.rolls(), play.events[-1]) == (["Hello."], [], End("victory", "Start"))
    assert not any(isinstance(event, Recap) for event in play.events)


def test_text_and_instructions_run_in_the_order_written_and_stay_one_paragraph():
    assert Play(story("It is {n}. `set n += 2` `give sword` Now it is {n}.")).prose == ["It is 0. Now it is 2."]


def test_once_and_repeat():
    play = Play(story("- `once` Look `repeat`\n- Leave")).pick("Look")
    assert play.labels == ["Leave"]


def test_a_call_comes_back_even_through_a_go():
    play = Play(story("A `call b`\n\nD `end defeat`\n## B\nB `go c`\n## C\nC\n## Unused"))
    assert play.prose == ["A", "B", "C", "D"]


def test_the_menu_shows_exact_odds_and_by_anyone_asks_who_rolls():
    play = Play(
        story("- Hack `check computers or brains vs Good by anyone`\n  - `pass` {actor} is in by {degree}.\n- No")
    )
    assert [option.odds for option in play.prompt.options] == [50 / 81, None]
    play.pick("Hack")
    assert {option.label: round(option.odds * 81) for option in play.prompt.options} == {
        "Zoë": 50,
        "Val": 5,
        "Okafor": 5,
        "Bo": 5,
    }
    assert play.pick("Bo", Bo=4).prose == ["Bo is in by 1."]


def test_a_choice_for_a_member_makes_them_actor_and_roller():
    play = Play(story("- `for watcher` Let {actor} `check brains vs Superb`\n  - `pass` {actor} can.\n- No"))
    assert (play.labels[0], play.prompt.options[0].odds) == ("Let Okafor", 50 / 81)
    assert play.pick("Let").prose == ["Okafor can."]


@pytest.mark.parametrize(("total", "told"), [(1, "pass"), (0, "fail"), (-3, "botch")])
def test_an_opposed_tie_fails(total, told):
    body = "`check luck vs thug.luck by slayer`\n- `pass` pass\n- `fail` fail\n- `botch` botch"
    assert Play(story(body, "npcs: {thug: {luck: Fair}}"), Val=total).prose == [told]


def test_botching_sosh_with_a_friend_tests_for_gloom():
    play = Play(story("`check sosh vs Superb by slayer with watcher`\n\n{gloom}"), Val=[0, -4])
    assert play.prose == ["1"]


MONSTER = "monster: thug\nspells: {ward: {importance: major, needs: has(sword)}}"


def test_a_slayer_point_turns_anyones_failure_into_their_best():
    play = Play(story("`check luck vs Good by scooby`\n- `pass` Up by {degree}.", MONSTER), Okafor=1)
    assert play.prompt.kind == "point"
    play.pick("spend")
    assert (play.prose, play.member("Val").points) == (["Up by 3."], 0)


@pytest.mark.parametrize(
    ("before", "total", "told"),
    [
        ("`teach ward` `give sword`", 1, "yes"),
        ("`teach ward` `give sword`", 0, "no"),
        ("`teach ward`", 4, "no"),
        ("`give sword`", 4, "no"),
    ],
)
def test_a_ritual_needs_the_spell_and_its_ingredients(before, total, told):
    body = f"{before}\n\n`cast ward`\n\n{{cast(ward): yes|no}}"
    assert Play(story(body, MONSTER), Okafor=[0, total]).prose == [told]


def test_knowledge_never_falls():
    assert Play(story("`learn common` `learn sighting` {knows(common): yes|no}", MONSTER)).prose == ["yes"]


def test_typed_text_stays_text():
    play = Play(story("`ask word`\n\nYou said {word}."))
    assert play.prompt.free_text
    play.write("*{n}* [/ \x1b[2J")
    assert play.prose == ["You said *{n}* [/ [2J."]


def test_a_bad_answer_changes_nothing():
    game = Play(story("- A\n- B")).game
    before = game.snapshot()
    with pytest.raises(BadAnswer, match="Choose 1 or 2"):
        game.write("3")
    assert game.snapshot() == before


@pytest.mark.parametrize(
    "body", ["`if n >= 0` `go start`", "`if n >= 0` `call start`", "{1 / n}", "`fight thug x(n + 99)`"]
)
def test_a_story_that_cannot_go_on_says_where(body):
    with pytest.raises(StoryFault, match=r"test\.md:8"):
        Play(story(body))


@pytest.mark.parametrize(
    ("operator", "truths"),
    [("<", "ynn"), ("<=", "yyn"), (">", "nny"), (">=", "nyy"), ("==", "nyn"), ("=", "nyn"), ("!=", "yny")],
)
@pytest.mark.parametrize("lefts", [("one", "two", "three"), ("1", "2", "3"), ("gang - 3", "gang - 2", "gang - 1")])
@pytest.mark.parametrize("right", ["two", "2"])
def test_comparisons_below_at_and_above(lefts, operator, right, truths):
    holes = "".join(f"{{{left} {operator} {right}: y|n}}" for left in lefts)
    text = f"---\ntitle: T\nvars: {{one: 1, two: 2, three: 3}}\n---\n# Meet\n## A\n{holes} `end victory`"
    assert Play(text).prose[0].replace(" ", "") == truths


def test_the_odds_change_when_the_best_roller_leaves():
    menu = "- Think `check brains vs Great`\n- Send him home `leave watcher` `repeat`"
    play = Play(f"---\ntitle: T\n---\n# Meet\n## A\n{menu}\n\n`end victory`")
    assert (play.option("Think").who, play.option("Think").odds) == ("Okafor", 66 / 81)
    assert (play.pick("Send").option("Think").who, play.option("Think").odds) == ("Val", 15 / 81)
