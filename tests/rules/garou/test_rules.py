import icepool
import pytest

from rules import ladder
from rules.builder import Draft
from rules.characters import ATTRIBUTES, Character, Foe, Illegal, Item, Order, StatBlock
from rules.combat import orders
from rules.combat.fight import Fight
from rules.dice import Stream
from rules.garou import RULESET, beast, creation, harm, umbra
from rules.garou.dice import DICE
from rules.garou.sheet import effective_gnosis
from rules.garou.tribes import TRIBES, shift_time
from rules.rolls import Challenge
from runner.text import templates
from runner.text.render import words

FUDGE = 4 @ icepool.Die([-1, 0, 1])
PAIR = 2 @ icepool.d6


class Loaded:
    """Rolls come out at the given totals, by name; the rest at the middle."""

    def __init__(self, totals=()):
        self.totals = dict(totals)

    def roll(self, name, test, minor=False):
        usual = 7 if DICE.notation(test) == "2d6" else 0
        return DICE.score(test, DICE.read(test, str(self.totals.get(name, usual))))

    def note(self, kind, text):
        pass

    def tip(self, rule):
        assert rule in templates.tips(RULESET.name)


def garou(**traits):
    return RULESET.recruit(Character(name="Ada", role="scooby"), traits)


def duel(member, kind="demon", buff=0, weapon=None, native=(), **terms):
    levels = dict.fromkeys(ATTRIBUTES, 0) | {"buff": buff}
    block = StatBlock(id="it", name="It", kind=kind, pronouns="it", attributes=levels, native={"garou": dict(native)})
    foe = RULESET.npc(block)
    foe.foe = Foe(id="it", **terms)
    fight = Fight(gang=[member], foes=[foe], cast=[member], items=[])
    orders.give(fight, member, Order("fight", "It"))
    orders.give(fight, foe, Order("fight", "Ada", weapon))
    return fight, foe


def play(fight, **totals):
    return RULESET.combat.round(Loaded(totals), fight)


def test_offence_five_defence_two_margin_two_is_very_hurt():
    native = {"strength": "Fair", "scale": "5", "claws": "1"}
    fight, _ = duel(garou(stamina="Great", auspice="ragabash", skills={"brawling": "Fair"}), native=native)
    [blow] = play(fight, It=2)
    assert (words(blow.wound), words(blow.detail)) == ("very hurt", "won by 2, offence 5, defence 2: damage 5")


def test_the_wound_table_and_its_boxes():
    assert [harm.level(damage) for damage in range(-1, 12)] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]
    who = garou()
    assert [harm.mark(who, harm.SCRATCH) for _ in range(8)] == [1, 1, 1, 2, 3, 4, 5, 6]


def test_shifting_takes_its_time_or_a_point_of_rage():
    assert (shift_time("homid", "hispo"), shift_time("lupus", "hispo")) == (8, 6)
    quick, slow = garou(auspice="ahroun"), garou(auspice="ragabash")
    play(duel(quick, buff=-1)[0])
    assert (quick.form, quick.rage) == ("crinos", 4)
    fight, _ = duel(slow, buff=-1)
    assert [(play(fight), slow.form)[1] for _ in range(3)] == ["homid", "homid", "crinos"]
    assert slow.rage == 1


@pytest.mark.parametrize(
    ("breed", "form", "heals", "burns"),
    [
        ("homid", "homid", False, False),
        ("homid", "lupus", True, True),
        ("lupus", "lupus", False, False),
        ("lupus", "crinos", True, True),
        ("metis", "homid", True, False),
    ],
)
def test_regeneration_and_silver_depend_on_form(breed, form, heals, burns):
    who = garou(breed=breed, **{"deformity": "antlers"} if breed == "metis" else {})
    who.form, who.wounds = form, ((harm.HURT, False),)
    assert [harm.regenerate(who, resting=False) for _ in range(10)] == [False] * 9 + [heals]
    assert harm.fears_silver(who) == burns


def test_silver_adds_an_aggravated_level_that_outlasts_the_fight():
    who = garou(skills={"brawling": "Fair"})
    fight, _ = duel(who, weapon=Item("knife", "knife", ("silver",)))
    play(fight, It=2)  # 2 + 3 - 4 is a scratch
    RULESET.combat.recover(who)
    assert who.wounds == ((harm.HURT, True),)


def test_carried_silver_costs_gnosis_and_five_pieces_cost_the_pack():
    carrier, friend = garou(breed="lupus", gnosis="8"), garou(breed="lupus")
    carrier.handled = 5
    assert [effective_gnosis(each, [carrier, friend]) for each in (carrier, friend)] == [2, 4]


@pytest.mark.parametrize(
    ("pair", "will", "frenzies", "rage"),
    [(2, 4, True, 2), (3, 0, True, 5), (3, 1, False, 5), (4, -4, False, 5), (12, -4, False, 7)],
)
def test_frenzy_under_a_half_moon(pair, will, frenzies, rage):
    who = garou(auspice="ahroun")
    who.moon = 7
    assert (beast.provoke(Loaded({"frenzy Ada": pair, "hold Ada": will}), who), who.rage) == (frenzies, rage)


def test_the_beast_within():
    who = garou(auspice="ahroun", rage="7", breed_gift="knack_for_locks")
    assert [each.value for each in RULESET.test(who, Challenge("sosh", 0), [who]).modifiers] == [-3]


def test_delirium_is_for_humans_and_children_of_gaia_hardly_cause_it():
    for tribe, kind, out in (("uktena", "human", "fled"), ("children_of_gaia", "human", ""), ("uktena", "demon", "")):
        fight, foe = duel(garou(tribe=tribe), kind, buff=-1)
        play(fight, **{"delirium It": -1})
        assert foe.combat.out == out


def test_no_blow_passes_a_shield():
    fight, foe = duel(garou(), shielded=True)
    assert (play(fight, Ada=4, It=-4)[-1].effect, foe.wounds) == ("blocked", ())


@pytest.mark.parametrize(("place", "modifier"), list(zip(umbra.GAUNTLETS, range(-3, 5), strict=True)))
def test_sideways_odds(place, modifier):
    who = garou(breed="lupus")
    passes = PAIR.map(lambda n: n == 2 or (n != 12 and n + modifier <= 5))
    assert DICE.odds(umbra.test(who, [who], place)) == pytest.approx(float(passes.probability(True)))


def test_passage_times():
    who = garou(breed="lupus", gnosis="8")
    test = umbra.test(who, [who], "wilderness")
    times = [words(umbra.passage(DICE.score(test, DICE.read(test, str(n))))) for n in (8, 7, 6, 5, 4, 2)]
    assert times == ["15 minutes", "10 minutes", "5 minutes", "1 minute", "30 seconds", "no time at all"]


@pytest.mark.parametrize(("age", "moon"), [(0, 2), (4, 1), (7, 0), (18, -1), (14, -2)])
@pytest.mark.parametrize(("renown", "rank"), [(3, 0), (15, 1), (28, 2), (45, 3)])
def test_frenzy_odds(age, moon, renown, rank):
    who = garou(auspice="ahroun", rage="9")
    who.moon, who.renown = age, renown
    calm = PAIR.map(lambda n: n == 12 or (n != 2 and n + moon + rank > 9 - 2))
    assert DICE.odds(beast.calm(who)) == pytest.approx(float(calm.probability(True)))


def test_fight_odds():
    who = garou(skills={"brawling": "Great"})
    fight, _ = duel(who, buff=1)
    assert RULESET.combat.odds(fight, who)[0] == pytest.approx(float((FUDGE + 2 > FUDGE + 1).probability(True)))
    who.form, who.combat.order = "lupus", Order("run")
    assert RULESET.combat.odds(fight, who)[0] == pytest.approx(float((FUDGE + 4 >= FUDGE + 1).probability(True)))


def test_the_skill_costs_and_the_capped_refund():
    assert creation.costs(garou(skills={"acrobatics": "Great", "kailindo": "Superb", "brawling": "Fair"})).skills == 13
    assert creation.costs(garou(skills=dict.fromkeys(("cooking", "swimming", "brawling"), "Terrible"))).skills == -4


@pytest.mark.parametrize(
    ("traits", "rule"),
    [
        ({"breed": "metis"}, "must choose one deformity"),
        ({"breed": "lupus", "skills": {"driving": "Fair"}}, "cannot start with Driving"),
        ({"tribe": "bone_gnawers", "advantages": {"resources": "minor"}}, "may not buy Resources"),
        ({"tribe": "silver_fangs", "derangement": "grandeur"}, "must buy Pure Breed"),
        ({"skills": dict.fromkeys("abc", "Superb")}, "at most 2 skills"),
        ({"skills": dict.fromkeys("abcde", "Great")}, "at most 4 skills"),
        ({"skills": {f"s{n}": "Good" for n in range(27)}}, "Overspent by 1"),
        ({"disadvantages": {"bad_knee": "horrible", "bad_name": "severe"}}, "24 levels at most"),
        ({"gnosis": "5"}, "finishing levels"),
        ({"rage": "11"}, "from 3 to 10"),
        ({"strength": "Superb+1"}, "Terrible to Superb"),
        ({"skills": ["driving"], "tribe": ["x"], "rites": {"y": "z"}}, "Write skills like"),
    ],
)
def test_refusals(traits, rule):
    with pytest.raises(Illegal, match=rule):
        garou(**traits)


def test_every_tribe_and_page_of_the_builder():
    draft = Draft(Character(name="Ada", role="scooby"))

    def walk(page):
        return 1 + sum(walk(choice.opens(draft)) for choice in page.choices if choice.opens)

    top = RULESET.builder(draft, ["juggling"], Stream(1)).top_page()
    assert walk(top) > 50
    tribes = [
        RULESET.recruit(draft.person, draft.changed(each.sets).traits) for each in top.choices[2].opens(draft).choices
    ]
    assert [who.tribe for who in tribes] == list(TRIBES)
    assert len(TRIBES) == 13


def test_growth_brings_rank_a_rite_and_something_to_buy():
    who = garou()
    for _ in range(2):
        RULESET.growth.close(Loaded(), [who], "victory")
    RULESET.growth.buy(who, RULESET.growth.offers(who, [who], [])[0])
    assert (who.rank, who.grade("washing"), who.attributes["strength"], who.experience) == (1, 1, ladder.GOOD, 3)


def labels(fight):
    return {words(label): order for label, order in RULESET.combat.extra_orders(fight, fight.gang[0])}


def test_an_order_to_shift_says_what_the_form_changes():
    fight, _ = duel(who := garou())
    assert "Stay in Homid: fight without shifting to Crinos" in labels(fight)
    who.form = "crinos"
    assert "Hispo in 6s: damage +1, defence -1, faster, no hands" in labels(fight)
    assert "Homid, 1 Rage: damage -7, defence -4, silver-proof" in labels(fight)
    assert not any(label.startswith("Stay") for label in labels(fight))


def test_a_chosen_form_is_kept_under_a_plain_order_to_fight():
    fight, _ = duel(who := garou(auspice="ahroun"))
    orders.give(fight, who, next(order for label, order in labels(fight).items() if label.startswith("Hispo, 1 Rage")))
    play(fight, Ada=-1)
    assert words(orders.describe(fight, who, who.combat.order)) == "Fight It"
    play(fight, Ada=-1)
    assert (who.form, who.rage) == ("hispo", 4)
