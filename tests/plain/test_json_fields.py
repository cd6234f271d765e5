"""The JSON protocol shows the fields that it lists, and no others."""

from typing import get_args, get_origin

from rules.table import Control, Option
from runner.engine.events import Event
from runner.plain.json_mode import PUBLIC_FIELDS, public


def test_every_event_is_listed():
    assert {get_origin(each) or each for each in get_args(Event)} <= PUBLIC_FIELDS.keys()


def test_every_listed_field_exists():
    for struct, fields in PUBLIC_FIELDS.items():
        assert fields - {"type", "only"} <= set(struct.__struct_fields__), struct


def test_a_field_that_is_not_listed_is_left_out():
    option = Option("Val: Patrol", None, "member:Val", control=Control.MEMBER, task="Patrol")
    assert public(option) == {"label": "Val: Patrol", "odds": None, "id": "member:Val"}
