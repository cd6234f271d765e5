"""What a player can look up in mid-game."""

from rules.display import Section
from runner.engine.view import Beast, Member, View
from runner.menus.flow import Flow, Item, Menu, browse, tell
from runner.saves import album


def gang(view: View) -> Flow[None]:
    items = [Item(member.name, None, member.role, member.about, _sheet(member)) for member in view.gang]
    yield from browse(Menu("The gang", items))


def bestiary(beasts: list[Beast]) -> Flow[None]:
    items = [Item(beast.name, None, "", beast.about, [Section("", beast.rows)]) for beast in beasts]
    yield from browse(Menu("Bestiary", items, "" if items else "Whatever you meet gets a page here."))


def collected() -> Flow[None]:
    yield from bestiary(sorted(album.beasts(), key=lambda beast: beast.name))


def _sheet(member: Member) -> list[Section]:
    now = [mark.text for mark in member.marks] + member.secrets
    return [Section("Just now", [(each, "") for each in now]), *member.sheet]


def case_file(view: View) -> Flow[None]:
    case = view.case
    monster = [("You know", case.known), ("So far", ", ".join(fact.text for fact in case.facts)), ("Lore", case.about)]
    kept = {"Leads": case.leads, "Spells": case.spells, "Items": case.items, "Victims": [str(case.victims)]}
    sections = [
        Section(case.monster or "", [row for row in monster if row[1] and case.monster]),
        Section(
            "The town",
            [(name, f"{points}, {band}") for name, points, band in view.crisis.meters] if view.crisis else [],
        ),
        Section("In hand", [(title, ", ".join(names)) for title, names in kept.items() if names]),
        *(Section(f"Clue: {title}", [(text, "")]) for title, text in case.clues),
    ]
    yield from tell("The case file", sections=sections)
