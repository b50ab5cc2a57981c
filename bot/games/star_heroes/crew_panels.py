"""The private panels for joining, for a player's own seat, and for changing a ship's crew."""

from collections.abc import Sequence
from itertools import islice, product

from bot.games.star_heroes.sheet_panels import Address, paste_button, sheet_buttons
from bot.games.star_heroes.sheets import character_line, character_sheet, sheet
from bot.ui.cards import MOST_OPTIONS, Button, Card, Field, Form, Message, Option, Row, Select, Tone, select_rows
from bot.ui.controls import tag
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from rules.star_heroes.checks import CHECK_KEYS, SHIP_ABILITIES
from rules.star_heroes.crews import free_seats, new_hand, ships_to_join
from rules.star_heroes.ships import MAX_CREW, Character, Crew, Ship
from rules.star_heroes.state import Battle


def join_panel(view: Viewpoint[Battle], own: Sequence[Character]) -> Message:
    t = view.t

    def option(ship: Ship, member: Character) -> Option:
        return Option(
            f"{escape(member.name)} · {escape(ship.name)}", f"{ship.key}.{tag(member.name)}", character_line(member, t)
        )

    seats = [option(*seat) for seat in free_seats(view.state)]
    kept = [option(ship, member) for ship, member in islice(product(ships_to_join(view.state), own), MOST_OPTIONS)]
    rows: list[Row] = [
        *select_rows(t("choose-seat"), view.control("seat", any_turn=True), seats[: 3 * MOST_OPTIONS]),
        *select_rows(t("choose-character"), view.control("board", any_turn=True), kept),
        [view.button("new-character", style="primary", any_turn=True), paste_button(t)],
    ]
    more = t("more-seats") if len(seats) > 3 * MOST_OPTIONS else ""
    return Message([Card(t("join-title"), [t("join-panel")], Tone.BOARD, more)], rows)


def character_form(view: Viewpoint[Battle], name: str) -> Form:
    t = view.t
    ships = ships_to_join(view.state)[:MOST_OPTIONS]
    fields = [
        Field("name", t.word("name"), value=name),
        *(Field(ability, t.word(ability), hint="20", required=False, longest=3) for ability in SHIP_ABILITIES),
        Field(
            "ship", t.word("ship"), options=[Option(escape(s.name), str(s.key), chosen=s is ships[0]) for s in ships]
        ),
    ]
    return Form(t("button-new-character"), view.control("enlist", any_turn=True), fields)


def seat_panel(view: Viewpoint[Battle], ship: Ship, member: Crew) -> Message:
    t = view.t
    choices = ["back", "away", "autopilot"]
    if member.present:
        choices.remove("back")
    else:
        choices.remove("autopilot" if member.autopilot else "away")
    if view.state.no_gm and "away" in choices:
        choices.remove("away")
    if member is not ship.pilot:
        choices.append("pilot")
    choices.append("leave")
    control = view.control("own-seat", ship.key, tag(member.name), choices[0], any_turn=True)
    select = Select(t("choose-action"), control, [Option(t(f"seat-{choice}"), choice) for choice in choices])
    card = _member_card(view, ship, member)
    card.footer = t("hand-over-hint")
    return Message([card], [select, _edit_buttons(view, ship, member)])


def _member_card(view: Viewpoint[Battle], ship: Ship, member: Crew) -> Card:
    t = view.t
    card = character_sheet(member, f"{t.name(member.label)} · {escape(ship.name)}", t)
    if member is ship.pilot:
        card.lines.append(t("is-the-pilot"))
    return card


def seat_address(view: Viewpoint[Battle], ship: Ship, member: Crew) -> Address:
    return Address(str(ship.key), tag(member.name), view.battle)


def _edit_buttons(view: Viewpoint[Battle], ship: Ship, member: Crew) -> list[Button]:
    return sheet_buttons(seat_address(view, ship, member), view.t, may_roll=not view.state.begun)


def crew_panel(key: int, view: Viewpoint[Battle]) -> Message:
    t = view.t
    ship = view.state.by_key(key)
    options = [Option(t.name(member.label), tag(member.name), character_line(member, t)) for member in ship.crew]
    buttons = [view.button("back", any_turn=True)]
    if len(ship.crew) < MAX_CREW:
        buttons.insert(0, view.button("add-member", key, len(ship.crew), style="success", any_turn=True))
    select = Select(t("choose-member"), view.control("member", key, any_turn=True), options)
    return Message([sheet(ship, t)], [select, buttons])


def member_panel(key: int, place: int, view: Viewpoint[Battle]) -> Message:
    """By their place in the crew, which a new name leaves as it is."""
    ship = view.state.by_key(key)
    member = ship.crew[place]
    buttons = [] if member is ship.pilot else [view.button("give-helm", key, tag(member.name), any_turn=True)]
    if view.viewer.gm:
        buttons.append(view.button("remove-member", key, tag(member.name), style="danger", any_turn=True))
        buttons.append(Button(view.t("button-back"), view.control("crew-list", key, any_turn=True)))
    return Message([_member_card(view, ship, member)], [_edit_buttons(view, ship, member), buttons])


def new_member_form(view: Viewpoint[Battle], ship: Ship) -> Form:
    t = view.t
    fields = [Field("name", t.word("name"), hint=t.name(new_hand(ship).label), required=False)]
    fields += [Field(one, t.word(one), hint="20", required=False, longest=3) for one in SHIP_ABILITIES]
    fields += [Field(CHECK_KEYS[one], t(f"field-{one}_check"), required=False, longest=30) for one in SHIP_ABILITIES]
    return Form(t("button-add-member"), view.control("member-added", ship.key, any_turn=True), fields)
