"""The rulings of docs/rules-operative.md, one at a time."""

import pytest

from rules import ladder
from rules.characters import ATTRIBUTES, Illegal, Order, StatBlock
from rules.operative import RULESET
from rules.rolls import Challenge
from runner.text.render import words
from tests.rules.operative.test_rules import PISTOL, RIFLE, Table, agent, duel
from tests.rules.play import Hunt, Scene


class Silent(Table):
    def note(self, kind, text):
        pass


@pytest.mark.parametrize(("looks", "steps"), [("Poor", -1), ("Mediocre", 0), ("Good", 0), ("Great", 1)])
def test_comeliness_weighs_only_on_charisma_with_strangers(looks, steps):
    ann = agent(attributes={"comeliness": looks})
    challenges = Challenge("sosh", 0), Challenge("sosh", 0, with_friend=True), Challenge("brains", 0)
    found = [sum(modifier.value for modifier in RULESET.test(ann, each, [ann]).modifiers) for each in challenges]
    assert found == [steps, 0, 0]


def test_the_ladder_starts_at_terrible():
    assert agent(attributes={"comeliness": "Terrible"}).attributes["comeliness"] == ladder.TERRIBLE
    with pytest.raises(Illegal):
        agent(attributes={"comeliness": "Terrible-1"})


def test_buff_rolls_a_members_strength_and_an_npcs_own_buff():
    levels = dict.fromkeys(ATTRIBUTES, 0) | {"buff": ladder.SUPERB}
    brute = RULESET.npc(StatBlock(id="x", name="X", kind="human", pronouns="it", attributes=levels))
    ann = agent(attributes={"strength": "Poor"})
    assert [RULESET.test(who, Challenge("buff"), [ann]).level for who in (ann, brute)] == [ladder.POOR, ladder.SUPERB]


def test_the_sheet_lists_every_gift_and_fault_under_its_own_heading():
    for member in Scene("operative", "Hello.").state.cast:
        rows = {section.title: section.rows for section in RULESET.sheet(member)}
        assert len(rows.get("Gifts", [])) + len(rows.get("Faults", [])) == len(member.quirks)


@pytest.mark.parametrize(("favours", "offered"), [("", False), ("`operative favour`", True)])
def test_the_marksman_needs_a_favour(favours, offered):
    scene = Scene("operative", f"{favours} `fight thug with slayer`", Quarles=-3).pick("member:Ines")
    assert any("marksman" in label for label in scene.labels) == offered


@pytest.mark.parametrize(("wound", "told", "left"), [("light", "has healed", 0), ("serious", "is now light", 1)])
def test_a_rest_needs_no_roll_and_says_what_it_mended(wound, told, left):
    scene = Scene("operative", f"`operative wound {wound}` `operative heal` {{stat(penalty)}}", Ines=-3)
    assert (scene.prose, scene.rolls("Ines")) == ([str(left)], [])
    assert scene.notes[-1].endswith(f"{told}.")


def test_resting_a_wound_is_a_day_job_for_the_wounded():
    def may_rest(name):
        hunt.pick(f"member:{name}")
        found = any(label.startswith("Rest, and heal") for label in hunt.labels)
        hunt.pick("rest")
        return found

    hunt = Hunt("operative", "`operative wound light`")
    assert (may_rest("Ines"), may_rest("Lucan")) == (True, False)
    hunt.pick("go")
    while hunt.prompt.kind == "point":
        hunt.pick("keep")
    assert (hunt.state.phase, may_rest("Ines")) == ("night", False)


@pytest.mark.parametrize(("aid", "wounds"), [(3, 0), (-3, 1)])
def test_first_aid_after_a_fight_mends_a_light_wound_and_nobody_goes_to_hospital(aid, wounds):
    front = "npcs: {rat: {name: Rat, minion: true, buff: Fair}}"
    scene = Scene("operative", "`fight rat with watcher for 1 rounds`", front, Rat=3, Quarles=-1, Oona=aid).pick("go")
    assert [roll.who for roll in scene.rolls() if roll.trait == "first_aid"] == ["Big Oona"]
    assert (len(scene.member("Mr. Quarles").wounds), scene.member("Mr. Quarles").away) == (wounds, "")


def test_a_blow_that_wounds_is_told_as_a_wound():
    fight, ann, _ = duel(Order("dodge"), buff=1)
    [blow] = [blow for blow in RULESET.combat.round(Table(X=3), fight) if blow.effect == "injured"]
    assert ann.wounds
    assert "serious" in words(blow.wound)
    assert "damage 3" in words(blow.detail)  # won by 4, and fists are -1


def test_doubt_is_seen_to_lift():
    scene = Scene("operative", "`gloom Good` {gloom}\n\n`cheer` {gloom}", Quarles=-3, Ines=-3)
    assert scene.prose == ["1", "0"]
    assert "Doubt lifts" in scene.notes[-1]


@pytest.mark.parametrize(("roll", "favours"), [(-3, 0), (-2, 0), (-1, 1), (1, 3), (3, 3)])
def test_a_favour_for_each_step_by_which_the_handlers_superb_education_beats_good(roll, favours):
    assert Hunt("operative", Quarles=roll).member("Ines").favours == favours


@pytest.mark.parametrize(("who", "verdict"), [("slayer", "pass"), ("watcher", "pass"), ("scooby", "fail")])
def test_the_asset_and_her_handler_know_their_lore(who, verdict):
    body = f"`check brains vs Poor by {who} lore`\n- `pass` pass\n- `fail` fail"
    assert Scene("operative", body).prose == [verdict]


@pytest.mark.parametrize(
    ("gun", "skill"), [(PISTOL, "projectile_weapon_handgun"), (RIFLE, "projectile_weapon_longarm")]
)
def test_a_shot_rolls_the_guns_own_skill(gun, skill):
    fight, _, _ = duel(Order("shoot", "X", gun))
    blows = RULESET.combat.round(Table(shot_Ann=3), fight)
    assert {blow.roll.trait for blow in blows if blow.by == "Ann" and blow.roll} == {skill}


def test_a_favour_makes_a_failure_a_bare_pass():
    body = "`operative favour` `check brains vs Superb by slayer`\n- `pass` By {degree}.\n- `fail` No."
    assert Scene("operative", body).pick("spend").prose == ["By 0."]


@pytest.mark.parametrize(("doubt", "roll", "rogue"), [(3, -3, True), (3, 3, False), (2, -3, False)])
def test_an_asset_who_ends_an_episode_in_burnout_and_fails_ego_goes_rogue(doubt, roll, rogue):
    cast = Scene("operative", "Hello.").state.cast
    cast[0].doubt = doubt
    RULESET.growth.close(Silent(stay=roll), cast, "victory")
    assert RULESET.growth.has_turned(cast[0]) == rogue


def test_the_living_start_the_next_episode_unwounded():
    cast = Scene("operative", "`operative wound serious`").state.cast
    RULESET.growth.close(Silent(), cast, "victory")
    RULESET.growth.carry_over(Silent(), cast)
    assert not any(member.wounds for member in cast)


def test_an_npcs_strength_is_a_quarter_of_its_buff():
    levels = dict.fromkeys(ATTRIBUTES, 0) | {"buff": -4}
    weakling = RULESET.npc(StatBlock(id="x", name="X", kind="human", pronouns="it", attributes=levels))
    assert weakling.attributes["strength"] == ladder.MEDIOCRE


def test_fetching_a_weapon_is_told():
    fight, ann, _ = duel(Order("fetch"))
    ann.combat.dropped = PISTOL
    assert "fetched" in [blow.effect for blow in RULESET.combat.round(Table(Ann=3), fight)]
    assert ann.combat.weapon == PISTOL


@pytest.mark.parametrize(("cue", "trait", "difficulty"), [("roll ego", "ego", 1), ("hunch", "perception", 2)])
def test_what_an_author_can_have_rolled(cue, trait, difficulty):
    [roll] = Scene("operative", f"`operative {cue}`").rolls("Ines")
    assert (roll.trait, roll.difficulty) == (trait, difficulty)


def test_a_superhuman_feat_is_at_minus_two():
    ann = agent()
    assert [each.value for each in RULESET.test(ann, Challenge("buff", 0, superhuman=True), [ann]).modifiers] == [-2]


def test_a_rest_does_nothing_for_the_unhurt():
    assert Scene("operative", "`operative heal` {stat(wounds)}").prose == ["0"]


def test_a_fault_can_be_bought_off_between_episodes():
    ann = agent(faults=["Nightmares"])
    ann.points = 12  # twice the price of a gift point
    [offer] = [offer for offer in RULESET.growth.offers(ann, [ann], []) if "Nightmares" in words(offer.label)]
    RULESET.growth.buy(ann, offer)
    assert (ann.quirks, ann.points) == ((), 0)


@pytest.mark.parametrize(("wound", "admitted"), [("light", False), ("fatal", True)])
def test_the_sheet_says_who_is_in_hospital(wound, admitted):
    lucan = Scene("operative", f"`operative wound {wound} by scooby`").member("Lucan")
    assert ("in hospital" in [words(mark.text) for mark in RULESET.marks(lucan)]) == admitted
