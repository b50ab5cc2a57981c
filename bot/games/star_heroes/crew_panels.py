"""The private panels for joining, and for a player's own seat."""

from collections.abc import Sequence
from itertools import islice, product

from bot.games.star_heroes.board import character_line
from bot.ui.cards import MOST_OPTIONS, Card, Field, Form, Message, Option, Row, Select, Tone, select_rows
from bot.ui.controls import tag
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from rules.star_heroes.seats import free_seats, ships_to_join
from rules.star_heroes.ships import Character, Crew, Ship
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
        [view.button("new-character", style="primary", any_turn=True)],
    ]
    more = t("more-seats") if len(seats) > 3 * MOST_OPTIONS else ""
    return Message([Card(t("join-title"), [t("join-panel")], Tone.BOARD, more)], rows)


def character_form(view: Viewpoint[Battle], name: str) -> Form:
    t = view.t
    ships = ships_to_join(view.state)[:MOST_OPTIONS]
    fields = [
        Field("name", t.word("name"), value=name),
        Field("intellect", t.word("intellect"), value="20", longest=3),
        Field("dexterity", t.word("dexterity"), value="20", longest=3),
        Field(
            "ship", t.word("ship"), options=[Option(escape(s.name), str(s.key), chosen=s is ships[0]) for s in ships]
        ),
    ]
    return Form(t("button-new-character"), view.control("enlist", any_turn=True), fields)


def seat_panel(view: Viewpoint[Battle], ship: Ship, member: Crew) -> Message:
    t = view.t
    choices = ["back" if member.away else "away"]
    if member is not ship.pilot:
        choices.append("pilot")
    choices.append("leave")
    control = view.control("own-seat", ship.key, tag(member.name), int(member.away), any_turn=True)
    select = Select(t("choose-action"), control, [Option(t(f"seat-{choice}"), choice) for choice in choices])
    title = f"{escape(member.name)} · {escape(ship.name)}"
    return Message([Card(title, [character_line(member, t)], Tone.BOARD, t("hand-over-hint"))], [select])
