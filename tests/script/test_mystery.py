"""The language of mysteries: what compiles, what it plays, and what is refused."""

import pytest

from runner.script.mystery import Conclusion
from runner.script.nodes import Say
from tests.harness import episode
from tests.script.drafts import MYSTERY, diagnostics, draft, errors, play

CURATE = MYSTERY.replace("the curate}", "the curate}\n    truth: curate")
FIRST_LINE = draft("@", MYSTERY).split("\n").index("@") + 1


def notes(story, front=MYSTERY):
    says = (node for node in episode(draft(story, front)).nodes.values() if isinstance(node, Say))
    return list(dict.fromkeys(say.note for say in says if say.note))


def codes(story, front=MYSTERY):
    return [found.code for found in diagnostics(story, front) if found.code != "unsolvable"]


def tags(story):
    return [list(option.tags) for option in play(story, CURATE).prompt.options]


def test_questions_keep_their_order_words_and_truth():
    ringer, remedy = episode(draft("Dusk.", MYSTERY)).mystery.values()
    assert (ringer.id, ringer.ask, ringer.truth, ringer.line) == ("ringer", "Who is ringing the bell?", None, 4)
    assert list(ringer.answers.values()) == ["Mr. Amory", "Miss Pell", "the curate"]
    assert remedy.truth == "hush"


def questions(count, answers):
    lists = (", ".join(f"a{q}x{a}: A{a}" for a in range(answers)) for q in range(count))
    return "".join(f"\n  q{q}: {{ask: Who, answers: {{{each}}}}}" for q, each in enumerate(lists))


@pytest.mark.parametrize(
    ("written", "code", "line"),
    [
        ("who", "bad-value", 3),
        ("\n  q: Who?", "bad-value", 4),
        ("\n  q: {answers: {a: A, b: B}}", "missing-key", 4),
        ("\n  q: {ask: Who}", "missing-key", 4),
        ("\n  q:\n    ask: Who\n    answers: [a, b]", "bad-value", 6),
        ("\n  q:\n    ask: Who\n    answers: {a: A}", "bad-value", 6),
        ("\n  q:\n    ask: Who\n    answers: {a, b: B}", "bad-value", 6),
        ("\n  q:\n    ask: Who\n    answers: {a: [A], b: B}", "bad-value", 6),
        ("\n  q:\n    ask: Who\n    answers: {a: Al, b: al}", "repeated-name", 6),
        ("\n  q:\n    ask: Who\n    answers: {a: A, b: B}\n    truth: c", "unknown-name", 7),
        ("\n  q:\n    ask: Who\n    answers: {a: A, b: B}\n    true: a", "unknown-key", 7),
        ("\n  q: {ask: Who, answers: {a: A, b: B}}\n  r: {ask: Why, answers: {a: A, c: C}}", "repeated-name", 5),
        ("\n  day: {ask: When, answers: {a: A, b: B}}", "reserved-name", 4),
        ("\n  q: {ask: Who, answers: {a: A, b: B}}\nvars: {q: 0}", "reserved-name", 4),
        ("\n  q: {ask: Who, answers: {a: A, b: B}}\nnpcs: {q: {buff: Good}}", "reserved-name", 4),
        (questions(13, 2), "past-limit", 16),
        (questions(1, 21), "past-limit", 4),
        (questions(7, 10), "past-limit", 10),
    ],
)
def test_a_malformed_mystery_has_one_error_at_its_line(written, code, line):
    found = diagnostics("Dusk.", f"mystery: {written}")
    assert [(each.code, each.line) for each in found if each.severity == "error"] == [(code, line)]


@pytest.mark.parametrize(
    ("story", "code"),
    [
        ("`if fact(butler)` No.", "unknown-name"),
        ("`if named(ringer)` No.", "unknown-name"),
        ("`if solved(verger)` No.", "unknown-name"),
        ("`if noted(dust)` No.", "unknown-name"),
        ("`if ringer` No.", "type-mismatch"),
        ("{ringer.they}", "bad-expression"),
        ("`theory butler`", "unknown-name"),
        ("`reveal butler`", "unknown-name"),
        ("`note` Dust.", "bad-instruction"),
        ("`note dust`", "bad-instruction"),
        ("`note dust for` Dust.", "bad-instruction"),
        ("`note dust for vergr` Dust.", "unknown-name"),
        ("`note dust for vergr against curate` Dust.", "bad-instruction"),
        ("`note dust for verger, curate` Dust.", "bad-instruction"),
        ("`note dust for verger against curate` Dust.", "bad-instruction"),
        ("`note dust against salt with` Dust.", "bad-instruction"),
        ("`note dust against salt with stick` Dust.", "unknown-name"),
        ("`note dust against salt because` Dust.", "bad-instruction"),
        ("`note dust with stick against salt` Dust.\n\n`note stick` A stick.", "bad-instruction"),
        ("`note dust` `note mud` Dust.", "bad-instruction"),
        ("`note bell` A bell.", "repeated-name"),
        ("Dust. `note dust`", "misplaced-instruction"),
        ("- `note dust` Look", "misplaced-instruction"),
        ("`blind` No menu.", "misplaced-instruction"),
        ("`blind` No menu.\n\n- `when tall` Tall.", "misplaced-instruction"),
        ("`blind now` Which?\n\n- One", "bad-instruction"),
        ("`present`", "bad-instruction"),
        ("`present bell`\n- `else` No.", "bad-instruction"),
        ("`present`\n- `shown` No.", "bad-instruction"),
        ("`present`\n- `shown belle` No.", "unknown-name"),
        ("`present`\n- `shown bell, bell` No.", "wrong-outcome"),
        ("`present`\n- `pass` No.", "wrong-outcome"),
        ("`check luck vs Fair`\n- `shown bell` No.", "wrong-outcome"),
        ("Well?\n- `shown bell` No.", "stray-outcome"),
    ],
)
def test_a_malformed_story_has_one_error(story, code):
    assert errors(story, MYSTERY) == [code]


def test_every_use_of_a_missing_note_is_reported():
    found = diagnostics("`if noted(dust)` One.\n\n`if noted(dust)` Two.", MYSTERY)
    assert [each.line for each in found if each.code == "unknown-name"] == [FIRST_LINE, FIRST_LINE + 2]


def test_a_theory_needs_a_mystery():
    assert errors("`theory`") == errors("`reveal`") == ["unknown-name"]


@pytest.mark.parametrize(
    ("written", "title", "conclusions"),
    [
        ("wet_foot-prints", "Wet foot prints", []),
        ("dust for curate", "Dust", [Conclusion(("verger", "organist"))]),
        ("dust AGAINST verger, salt", "Dust", [Conclusion(("verger", "salt"))]),
        ("dust against salt with cure for warts, mud", "Dust", [Conclusion(("salt",), ("cure_for_warts", "mud"))]),
        (
            "dust for hush because It is for us, with luck.",
            "Dust",
            [Conclusion(("salt",), (), "It is for us, with luck.")],
        ),
        ("dust with mud because It is old.", "Dust", [Conclusion((), ("mud",), "It is old.")]),
        ("letter with no stamp", "Letter with no stamp", []),
        ("letter with no stamp against salt", "Letter with no stamp", [Conclusion(("salt",))]),
        ("plea for help against salt", "Plea for help", [Conclusion(("salt",))]),
        ("for sale", "For sale", []),
        ("dust against salt` `note dust against verger", "Dust", [Conclusion(("salt",)), Conclusion(("verger",))]),
    ],
)
def test_a_note_is_read_into_its_title_and_conclusions(written, title, conclusions):
    note = notes(f"`note {written}` Seen.\n\n`note mud` Mud.\n\n`note cure-for-warts` A cure.", CURATE)[0]
    assert (note.title, list(note.conclusions)) == (title, conclusions)


def test_paragraphs_that_share_an_id_take_its_first_spelling():
    first, second = notes("`if tall` `note the BBC van` One.\n\n`else` `note The-bbc-van` Two.")
    assert first.title == second.title == "The BBC van"
    assert first.name != second.name


@pytest.mark.parametrize(
    "story",
    [
        "`note dust` Thick `set count = 1` dust.",
        "`only slayer` `note dust` Thick dust.",
        "`if not tall` `note dust` `only slayer` Thick dust.",
        "`check luck vs Fair by slayer`\n- `pass` `note dust` Thick dust.",
        "- `when not tall` `note dust` Thick dust.",
    ],
)
def test_a_note_is_filed_whole(story):
    game = play(f"{story}\n\n`if noted(dust)` Filed.", MYSTERY)
    assert [(each.id, each.text) for each in game.state.mystery.evidence] == [("dust", "Thick dust.")]
    assert game.prose[-1] == "Filed."


def test_the_story_can_tell_the_truth_from_the_theory():
    story = """{Ringer}, or {ringer}. We say {ringer.named}.

`theory remedy` `theory`

{Remedy.named}: {solved(remedy)}, {named(salt)}, {fact(salt)}. {Ringer.named}: {solved(ringer)}. `reveal remedy`

- Wait"""
    game = play(story, CURATE).pick("salt", "curate")
    assert game.prose == ["The curate, or the curate. We say.", "A ring of salt: false, true, false. The curate: true."]
    assert game.state.mystery.revealed == ["hush"]


def test_declared_names_win_over_the_new_words():
    front = "vars: {fact: 1, named: 2, solved: 3, noted: 4, theory: 5, note: 6}"
    assert play("`set note += fact + named + solved + noted + theory` {note}", front).prose == ["21"]


def test_a_question_wins_over_the_bestiary():
    front = "mystery:\n  vampire: {ask: Who, answers: {a: Al, b: Bo}, truth: b}"
    assert play("{vampire}", front).prose == ["Bo"]


@pytest.mark.parametrize(("shown", "reply"), [("pass", "Ah."), ("bell", "Ah."), ("mud", "Ugh."), ("stake", "Eh?")])
def test_what_is_presented_picks_the_reply(shown, reply):
    story = "`note pass` A.\n\n`note mud` B. `give bell` `present`\n- `shown bell, pass` Ah.\n- `shown mud` Ugh.\n"
    assert play(f"{story}- `else` Eh?", MYSTERY).pick(shown).prose[2:] == [reply]
    assert play(story, MYSTERY).pick(shown).prose[2:] == ([] if shown == "stake" else [reply])


def test_with_nothing_to_present_else_plays():
    assert play("`take stake` `present`\n- `shown bell` Ah.\n- `else` Nothing.", MYSTERY).prose == ["Nothing."]


def test_marks_go_only_on_what_is_earned_or_spent():
    menu = """- `if noted(dust)` Ask
- `if fact(curate)` Accuse
- `if not named(verger)` Doubt
- `once` Look `repeat`
- Guess `repeat`"""
    assert tags(f"`note dust` Dust.\n\n{menu}") == [["prepared"], [], [], ["returns"], []]
    assert tags(f"`note dust` `blind` Dust.\n\n{menu}") == [[]] * 5


def cases(function, answers):
    return "\n".join(f"- `when {function}({answer})` `end victory`" for answer in answers)


@pytest.mark.parametrize(
    ("story", "exhaustive"),
    [
        (cases("fact", ["verger", "organist", "curate"]), True),
        (cases("fact", ["verger", "organist"]), False),
        (cases("fact", ["hush"]), True),
        ("`theory remedy`\n" + cases("named", ["salt", "hush"]), True),
        ("`call ask`\n" + cases("named", ["salt", "hush"]) + "\n## Ask\n`theory`\n## Other", True),
        ("Dusk.\n# Kill\n## Last\n" + cases("named", ["salt", "hush"]), True),
        ("`theory ringer`\n" + cases("named", ["salt", "hush"]) + "\n\n`theory`", False),
    ],
)
def test_cases_for_every_answer_leave_no_way_past(story, exhaustive):
    assert codes(story) == (["unreachable"] if exhaustive else [])


def test_two_answers_to_one_question_are_never_both_true():
    assert codes("`if fact(verger) and fact(curate)` Both.") == ["never-true"]
    assert codes("`theory`\n\n`if solved(ringer) and fact(verger) and named(curate)` Both.") == ["never-true"]


def test_a_theory_that_is_never_asked_for_is_reported():
    assert codes("`if solved(ringer)` Well done.") == ["never-given"]
