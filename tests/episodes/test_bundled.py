"""The bundled episodes. `python -m benchmarks.balance` plays them many more times."""

import json

import pytest
from click.testing import CliRunner

from rules import RULESETS
from runner.cli import main
from runner.saves import catalogue

LISTED = catalogue.listings()


def playtest(name, *options):
    result = CliRunner().invoke(main, ["playtest", name, "--json", "--jobs", "1", *options])
    assert result.exit_code == 0, result.output
    return json.loads(result.output)


def test_all_of_it_passes_check_with_no_warning():
    result = CliRunner().invoke(main, ["check", "season-one", *(each.path for each in LISTED)])
    assert result.output == "no errors, no warnings.\n"


def test_the_season_has_six_episodes_of_four_thousand_words():
    words = {each.id.replace("-", "_"): each.words for each in LISTED}
    assert [words[id] >= 4000 for id in catalogue.open_story(catalogue.FIRST_SEASON, deep=False).entries] == [True] * 6


@pytest.mark.parametrize("rules", RULESETS)
def test_every_episode_plays_under_every_ruleset(rules):
    for each in LISTED:
        assert sum(playtest(each.path, "--rules", rules, "--runs", "6")["outcomes"].values()) == 6


@pytest.mark.parametrize("rules", RULESETS)
def test_rolled_gangs_get_through_the_season(rules):
    found = playtest("season-one", "--rules", rules, "--runs", "6", "--cast", "random")
    assert sum(found["endings"].values()) >= 6 * 6
