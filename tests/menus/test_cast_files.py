import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.dice import Stream
from rules.slayer.deals import DEALS
from runner.saves import casts
from runner.saves.folder import Refused
from runner.script.source.spans import clean


def test_any_name_round_trips(tmp_path):
    @given(st.text(min_size=1, max_size=30).map(lambda text: " ".join(clean(text).split())).filter(bool))
    @example("no")
    @example("Sam [/")
    @example("Zoë 李")
    @example("a: b #1")
    @example("“Sam”")
    @example("../../up")
    @example("x, 'tude: y")
    def check(name):
        gang = casts.roll_gang("slayer", Stream(1))
        person = gang.members[0].person
        gang.name = person.name = person.about = person.seat = name
        path = casts.save(gang)
        again = casts.read(path)
        back = again.members[0].person
        assert path.parent == casts.folder()
        assert [again.name, back.name, back.about, back.seat] == [name] * 4

    check()


def test_rolled_gangs_are_legal_and_varied():
    gangs = [casts.roll_cast("slayer", seed) for seed in range(200)]
    members = [member for gang in gangs for member in gang]
    assert {len(gang) for gang in gangs} == {3, 4, 5, 6, 7, 8}
    assert {member.deal for member in members} == {*DEALS, "", "random", "lucky_coin"}
    assert any(member.secret for member in members) and any(member.sweetheart for member in members)
    assert repr(casts.roll_cast("slayer", 7)) == repr(gangs[7])


def test_a_rolled_gang_is_read_back_whole():
    for seed in range(20):
        gang = casts.roll_gang("slayer", Stream(seed))
        assert repr(casts.read(casts.save(gang)).recruits()) == repr(gang.recruits())


def test_a_newer_format_is_refused_untouched():
    gang = casts.roll_gang("slayer", Stream(1))
    path = casts.save(gang)
    path.write_text(newer := path.read_text().replace("format: 1", "format: 2\nmascot: owl"))
    for attempt in (lambda: casts.read(path), lambda: casts.save(gang, path)):
        with pytest.raises(Refused, match="format 2") as refusal:
            attempt()
        assert "mascot" not in str(refusal.value)
    assert path.read_text() == newer


def test_a_failed_write_leaves_the_old_cast(monkeypatch):
    path = casts.save(casts.roll_gang("slayer", Stream(1)))
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refused, match="No space"):
        casts.save(casts.roll_gang("slayer", Stream(2)), path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


def test_tested_skills_come_from_installed_episodes(home):
    (home / "episodes").mkdir(parents=True)
    text = "- Go `check Bee Keeping or 'tude vs Fair`\n- Or `if skill(tap_dance)`\nShe would check the oven or luck.\n"
    (home / "episodes" / "own.md").write_text(text, encoding="utf-16")
    found = casts.tested_skills()
    assert {"bee keeping", "tap dance", "lockpicking"} <= set(found) and "the oven" not in found
