"""The private panels for joining, for a player's own seat, and for changing a ship's crew."""

from collections.abc import Sequence
from itertools import islice, product

from bot.games.star_heroes.board import character_line, sheet, skill_summary
from bot.ui.cards import MOST_OPTIONS, Button, Card, Field, Form, Message, Option, Row, Select, Tone, select_rows
from bot.ui.controls import tag
from bot.ui.markup import escape, plain
from bot.ui.viewpoint import Viewpoint
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS
from rules.star_heroes.crews import free_seats, new_hand, ships_to_join
from rules.star_heroes.ships import MAX_CREW, Character, Crew, Ship
from rules.star_heroes.state import Battle

SKILLS_LENGTH = 400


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
        *(Field(ability, t.word(ability), value="20", longest=3) for ability in ABILITIES),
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
    if member is not ship.pilot:
        choices.append("pilot")
    choices.append("leave")
    control = view.control("own-seat", ship.key, tag(member.name), choices[0], any_turn=True)
    select = Select(t("choose-action"), control, [Option(t(f"seat-{choice}"), choice) for choice in choices])
    card = _member_card(view, ship, member)
    card.footer = t("hand-over-hint")
    return Message([card], [select] if view.state.begun else [select, _edit_buttons(view, ship, member)])


def _member_card(view: Viewpoint[Battle], ship: Ship, member: Crew) -> Card:
    t = view.t
    lines: list[str] = [character_line(member, t)]
    lines += [f"✦ {escape(skill.name)} · {skill_summary(skill, t)}" for skill in member.skills if not skill.only_named]
    if member is ship.pilot:
        lines.append(t("is-the-pilot"))
    return Card(f"{t.name(member.label)} · {escape(ship.name)}", lines, Tone.BOARD)


def _edit_buttons(view: Viewpoint[Battle], ship: Ship, member: Crew) -> list[Button]:
    return [view.button(verb, ship.key, tag(member.name), any_turn=True) for verb in ("edit-member", "edit-skills")]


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
    buttons = _edit_buttons(view, ship, member)
    if member is not ship.pilot:
        buttons.append(view.button("give-helm", key, tag(member.name), any_turn=True))
    if view.viewer.gm:
        buttons.append(view.button("remove-member", key, tag(member.name), style="danger", any_turn=True))
        buttons.append(Button(view.t("button-back"), view.control("crew-list", key, any_turn=True)))
    return Message([_member_card(view, ship, member)], [buttons])


def member_form(view: Viewpoint[Battle], ship: Ship, member: Crew | None) -> Form:
    """For a new member without one. Present values are only hints, so a blank changes nothing."""
    t = view.t
    shown = member or new_hand(ship)
    fields = [Field("name", t.word("name"), hint=t.name(shown.label), required=False)]
    fields += [Field(one, t.word(one), hint=str(shown.score(one)), required=False, longest=3) for one in ABILITIES]
    for ability, key in CHECK_KEYS.items():
        hint = escape(shown.check_value(ability) or "")
        fields.append(Field(key, t(f"field-{key}"), hint=hint, required=False, longest=30))
    if member is None:
        return Form(t("button-add-member"), view.control("member-added", ship.key, any_turn=True), fields)
    control = view.control("member-edited", ship.key, tag(member.name), any_turn=True)
    return Form(t("member-title", who=member.label), control, fields)


def skills_form(view: Viewpoint[Battle], ship: Ship, member: Crew) -> Form:
    t = view.t
    names = plain(t.join(skill.label for skill in member.skills))
    field = Field(
        "skills", t("field-skills"), value=names, hint=t("skills-hint"), required=False, longest=SKILLS_LENGTH
    )
    control = view.control("skills-edited", ship.key, tag(member.name), any_turn=True)
    return Form(t("skills-title", who=member.label), control, [field])
