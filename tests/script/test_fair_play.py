"""`check` tries every truth: no note may mislead, each question must be solvable, and nothing may give it away."""

import pytest

from benchmarks.whodunit import whodunit
from runner.script.compile import compiler
from runner.script.lint.mystery import fairness
from runner.script.mystery import deal_number
from runner.script.nodes import Say
from tests.harness import episode, opened, random_game
from tests.script.drafts import MYSTERY, diagnostics, draft
from tests.script.mysteries import DEALS, QUESTIONS, RandomMystery

COIN = "mystery:\n  coin: {ask: Which side, answers: {heads: Heads, tails: Tails}}\n"
FRONT = f"{COIN}vars: {{up: false, looked: false, count: 0}}\nspells: {{scry: {{needs: fact(heads)}}}}"
SETTLED = "`if fact(heads)` `note face for heads` A face.\n\n`else` `note face for tails` A crest."
UP = "`note glint for heads` A glint."
KILL = "\n# Kill\n## Last\n"


def found(story, code, front=FRONT):
    every = diagnostics(story, front)
    assert not [each for each in every if each.severity == "error" and each.code != "unfair-clue"]
    return [each for each in every if each.code == code]


def notes(compiled):
    return list(dict.fromkeys(node.note for node in compiled.nodes.values() if isinstance(node, Say) and node.note))


def test_an_unfair_clue_is_an_error_at_the_note_that_names_the_truth():
    (fault,) = found("`if not fact(curate)` `note dust against organist` Dust.", "unfair-clue", MYSTERY)
    assert (fault.severity, fault.column) == ("error", 24)
    assert fault.message == "When the truth is organist, this note can appear and rule out organist."


@pytest.mark.parametrize(
    ("story", "fair"),
    [
        (UP, False),
        (f"`if fact(heads)` {UP}", True),
        (f"`if fact(heads) or day > 1` {UP}", False),
        (f'`if coin == "Heads"` {UP}', True),
        (f"`if fact(tails)` `end defeat`\n\n{UP}", True),
        (f"`set up = fact(heads)`\n\n`if up` {UP}", True),
        (f"`if not up` {UP}\n\n`set up = fact(tails)`", False),
        (f"`set up = fact(heads)` `set up = not up`\n\n`if up` {UP}", False),
        (f"`if fact(heads)` `give sword`\n\n`if has(sword)` {UP}", True),
        (f"`if fact(heads)` `give sword`\n\n`present`\n- `shown sword` {UP}", True),
        (f"`if fact(heads)` `give sword`\n\n`present`\n- `shown sword` No.\n- `else` {UP}", False),
        (f"`if fact(heads)` `turn thug`\n\n`if vampire(thug)` {UP}", True),
        (f"`teach scry` `cast scry`\n- `pass` {UP}", True),
        (f"`teach scry` `cast scry`\n- `fail` {UP}", False),
        (f"`theory`\n\n`if solved(coin) and named(heads)` {UP}", True),
        (f"`theory`\n\n`if solved(coin)` {UP}", False),
        ("`note glint for heads with face` A glint.\n\n`if fact(heads)` `note face` A face.", True),
        ("`note glint for heads with face` A glint.\n\n`note face` A face.", False),
        (
            f"- `when fact(heads)` `call aside`\n\n  {UP}\n- `else` `call aside`\n\n`go on`\n## Aside\nHm.\n## On",
            True,
        ),
        (f"`call deep`\n\n`go on`\n## Deep\n- Down `call deep`\n\n  {UP}\n- Up\n## On", False),
        (f"- Look `set looked = true` `set up = fact(tails)`\n- Leave\n\n`if looked and not up` {UP}", True),
        (f"- Look `set looked = true` `set up = fact(tails)`\n- Leave\n\n`if not up` {UP}", False),
        (f"- `once` Rub `set count += 1` `repeat`\n- Leave\n\n`if count > 1 or fact(heads)` {UP}", True),
        (f"- Rub `set count += 1` `repeat`\n- Leave\n\n`if count > 40 or fact(heads)` {UP}", False),
        (f"Go.\n# Research\n## A `dawn 1`\n`set up = fact(tails)`\n## B `lead`\n`if not up` {UP}{KILL}", True),
        (f"Go.\n# Research\n## A `dawn 2`\n`set up = fact(tails)`\n## B `lead`\n`if not up` {UP}{KILL}", False),
        (f"Go.\n# Research\n## A `dawn 2`\n`set up = fact(tails)`\n## B `lead` `from 2`\n`if not up` {UP}{KILL}", True),
        (f"Go.\n# Research\n## A `clue`\n`set up = fact(tails)`\n## B `clue`\n`if not up` {UP}{KILL}", True),
        (
            f"Go.\n# Research\n## A `lead`\n`set up = fact(tails)`\n## B `lead` `if seen(a)`\n`if not up` {UP}{KILL}",
            True,
        ),
        (f"Go.\n# Research\n## B `lead`\n`if up` {UP}{KILL}- Run `set up = true` `retreat`\n- Stay", False),
        (f"Go.\n# Research\n## B `lead`\n`if up` {UP}{KILL}`set up = true`", True),
        (f"Go.\n# Research\n## B `deadline`\n`set up = fact(tails)`{KILL}`if not up` {UP}", False),
    ],
)
def test_a_clue_is_unfair_only_if_a_game_can_show_it_under_the_wrong_truth(story, fair):
    assert len(found(story, "unfair-clue")) == (not fair)
    assert not found(story, "unchecked-mystery")


def test_an_unfair_clue_keeps_the_episode_from_being_played():
    assert opened(draft(UP, FRONT), ".md", compiler.load, advise=False)[0] is None


def test_a_note_knows_its_deals_without_advice():
    compiled = episode(draft("`if not fact(organist)` `note dust` Dust.\n\n`if fact(salt)` `note mud` Mud.", MYSTERY))
    assert [note.deals for note in notes(compiled)] == [0b101, 0]


def test_an_unsolvable_question_names_the_answers_left_standing():
    story = "`if fact(verger)` `note dust for verger` Dents.\n\n`else` `note dust against verger` None."
    assert [(each.line, each.message) for each in found(story, "unsolvable", MYSTERY)] == [
        (4, "When the truth is organist, nothing before the theory rules out curate."),
        (7, "When the truth is hush, nothing before the theory rules out salt."),
    ]


@pytest.mark.parametrize(
    ("story", "solvable"),
    [
        (SETTLED, True),
        (f"{SETTLED}\n\n`theory`", True),
        (f"`theory`\n\n{SETTLED}", False),
        (f"Go.{KILL}{SETTLED}", False),
        (f"`go last`{KILL}{SETTLED}", False),
        (f"`if fact(heads)` {UP}", False),
        (SETTLED.replace("for tails", "for tails with edge") + "\n\n`note edge` An edge.", True),
        (SETTLED.replace("for tails", "for tails with edge") + "\n\n`theory`\n\n`note edge` An edge.", False),
    ],
)
def test_only_notes_before_the_theory_solve_a_question(story, solvable):
    assert len(found(story, "unsolvable")) == (not solvable)


def under(item, text=SETTLED):
    return "\n".join([item, "", *(f"  {line}" for line in text.split("\n"))])


ROLL = "`check luck vs Fair`\n"
CALLED = f"\n\n`go on`\n## Look\n{SETTLED}\n## On"


@pytest.mark.parametrize(
    ("story", "side"),
    [
        (ROLL + under("- `pass` Yes."), "fails"),
        (ROLL + under("- `fail` No."), "passes"),
        (ROLL + under("- `pass` Yes.") + "\n" + under("- `fail` No."), ""),
        (ROLL + "- `pass` `set looked = true`\n\nSo.\n" + under("- `when looked` Yes."), "fails"),
        (ROLL + "- `pass` `set looked = true`\n\nSo.\n" + under("- `when looked or day > 0` Yes."), ""),
        (f"- Try {ROLL}  - `pass` `call look`\n  - `fail` `repeat`\n- Leave{CALLED}", ""),
        (f"- `once` Try {ROLL}  - `pass` `call look`\n  - `fail` `repeat`\n- Leave{CALLED}", "fails"),
        ("Go.\n# Research\n## A `lead`\n" + ROLL + under("- `pass` Yes.") + KILL, "fails"),
        ("Go.\n# Research\n## A `lead` `again`\n" + ROLL + under("- `pass` Yes.") + KILL, ""),
    ],
)
def test_a_conclusion_that_hangs_on_one_roll_is_reported(story, side):
    assert [each.message.split()[4] for each in found(story, "one-roll-clue")] == side.split()
    assert not found(story, "unsolvable")


@pytest.mark.parametrize(
    ("before", "tags", "telling"),
    [
        ("Go.", "`lead` `if fact(heads)`", True),
        ("Go.", "`trouble 1` `if fact(heads) or day > 1`", True),
        ("`if fact(heads)` `set up = true`", "`lead` `if up`", True),
        ("`if fact(heads)` `note dust` Dust.", "`lead` `if noted(dust)`", True),
        ("`theory`", "`lead` `if solved(coin)`", True),
        ("`theory`", "`lead` `if named(heads)`", False),
        ("`reveal`", "`lead` `if fact(heads)`", False),
        (SETTLED, "`lead` `if noted(face)`", False),
        ("`if fact(heads)` A. `set up = true`\n\n`else` B. `set up = true`", "`lead` `if up`", False),
        ("Go.", "`clue` `if fact(heads)`", False),
    ],
)
def test_the_planner_must_not_give_the_truth_away(before, tags, telling):
    assert len(found(f"{before}\n# Research\n## There {tags}\nHm.{KILL}", "telling-lead")) == telling


@pytest.mark.parametrize(
    ("before", "condition", "questions"),
    [
        ("Go.", "fact(verger) and not solved(remedy)", {"ringer", "remedy"}),
        ("`theory`", "named(verger)", set()),
        ("`set tall = fact(salt)`", "tall", {"remedy"}),
        ("`if fact(verger) or day > 1` `set count += 1`\n\n`set tall = count > 0`", "tall", {"ringer"}),
        ("`theory`\n\n`if solved(ringer)` `set tall = true`", "tall", {"ringer"}),
        ("`if fact(verger)` `set count = 1`\n\n`if count` `set tall = true`", "tall", {"ringer"}),
        (
            "- `when fact(verger)` `go on`\n- `when fact(curate)` `go on`\n\n`go z`\n## On\n`set tall = true`\n\n"
            "`go z`\n## Z",
            "tall",
            {"ringer"},
        ),
        ("`if fact(verger)` A dent.\n\n`set tall = true`", "tall", set()),
        ("`if fact(verger)` `give bell`", "has(bell)", set()),
    ],
)
def test_what_a_condition_depends_on_is_followed_through_variables(before, condition, questions):
    npcs = "a: {shielded: @}, b: {weakened: @}, c: {weak_spot: {name: x, needs: @}}".replace("@", condition)
    front = f"{MYSTERY}\nnpcs: {{{npcs}}}\nspells: {{ban: {{needs: {condition}}}}}"
    compiled = episode(draft(f"{before}\n\n- Chant `cast ban`\n- Push `check buff vs Fair`", front))
    assert [compiled.npcs[id].depends_on for id in "abc"] == [questions] * 3
    assert [choice.depends_on for choice in compiled.choices.values()] == [questions, set()]


@pytest.mark.parametrize(
    ("label", "called", "questions"),
    [
        ("`call aside` `check buff vs Fair`", "`if fact(heads)` `leave slayer`", {"coin"}),
        ("`call aside` `check buff vs Fair`", "`if fact(heads)` A face.", set()),
        ("`call aside` `check buff vs Fair`", "`leave slayer`", set()),
        ("`check buff vs Fair` `call aside`", "`if fact(heads)` `leave slayer`", set()),
        ("`check buff vs Fair` `cast scry`\n  - `pass` Yes.", "Hm.", {"coin"}),
    ],
)
def test_odds_depend_on_what_a_label_does_before_its_test(label, called, questions):
    (choice,) = episode(draft(f"- Try {label}\n\n`go on`\n## Aside\n{called}\n## On", FRONT)).choices.values()
    assert choice.depends_on == questions


def test_a_variable_that_depends_on_the_truth_earns_no_mark():
    story = "`set up = fact(heads)` `set looked = true`\n\n- `if up` A\n- `if looked` B\n- `if up and looked` C"
    assert [bool(choice.tags) for choice in episode(draft(story, FRONT)).choices.values()] == [False, True, True]


@pytest.mark.parametrize(
    ("before", "guard", "telling"),
    [
        ("Go.", "fact(heads)", True),
        ("`if fact(heads)` `set up = true`", "up", True),
        ("`theory`", "solved(coin)", True),
        ("`theory`", "named(heads)", False),
        ("`reveal`", "fact(heads)", False),
        (SETTLED, "noted(face)", False),
    ],
)
def test_a_menu_must_not_give_the_truth_away(before, guard, telling):
    assert len(found(f"{before}\n\n- `if {guard}` Look\n- Leave\n{KILL}", "telling-choice")) == telling


def test_a_large_fair_mystery_passes():
    assert opened(whodunit(), ".md", compiler.load)[1] == []


def test_a_slip_in_a_large_mystery_is_an_error():
    text = whodunit().replace("and not guilty a3x3", "and heat > 2")
    assert [each.code for each in opened(text, ".md", compiler.load)[1]] == ["unfair-clue"]


def test_a_mystery_too_large_to_prove_says_so_and_still_plays(monkeypatch):
    monkeypatch.setattr(fairness, "_BUDGET", 1)
    compiled, faults = opened(draft(SETTLED, FRONT), ".md", compiler.load)
    assert [each.code for each in faults] == ["unchecked-mystery"]
    assert [note.deals for note in notes(compiled)] == [0b11, 0b11]


@pytest.mark.parametrize("seed", [*range(40), 131, 276, 373])
def test_check_agrees_with_brute_force(seed):
    mystery = RandomMystery(seed)
    compiled, faults = opened(mystery.text(), ".md", compiler.load)
    games = {deal: mystery.brute_force(deal) for deal in DEALS}

    def numbers(*codes):
        return {int(each.source.split("because ")[1].split("`")[0]) for each in faults if each.code in codes}

    assert numbers("unfair-clue") <= set(mystery.unfair) <= numbers("unfair-clue", "unchecked-mystery")
    unsolvable = {q for q, all_of in QUESTIONS.items() for deal, (_, out) in games.items() if {*all_of} - out - {*deal}}
    assert {each.source.split(":")[0].strip() for each in faults if each.code == "unsolvable"} == unsolvable
    if compiled:
        deals = {int(note.conclusions[0].because): note.deals for note in notes(compiled)}
        assert all(deals[number] >> DEALS.index(deal) & 1 for deal in DEALS for number in games[deal][0])
        mystery_state = random_game(compiled, seed)[1].state.mystery
        deal = deal_number(compiled.mystery, mystery_state.truths)
        assert all(compiled.nodes[filed.paragraph].note.deals >> deal & 1 for filed in mystery_state.evidence)
