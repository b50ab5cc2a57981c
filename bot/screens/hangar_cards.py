"""What the hangar looks like, and what was read from a ship list, so that a misreading shows at once."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.games.registry import GAMES, game_of
from bot.games.star_heroes.repairs import repair_offer, ship_buttons
from bot.games.star_heroes.sheet_panels import Address, sheet_panel
from bot.games.star_heroes.sheets import skill_summary
from bot.hangar.loans import borrowed
from bot.hangar.ships import kept_ship
from bot.ui.cards import (
    CARD_LENGTH,
    MOST_ROWS,
    Button,
    Card,
    Field,
    Form,
    Message,
    Option,
    Tone,
    as_text,
    button_rows,
    notice,
    paged,
    select_rows,
    split,
)
from bot.ui.controls import Control, handle, lasting, tag
from bot.ui.markup import escape, person, short
from bot.ui.translations import Translations
from bot.ui.viewpoint import umpires_viewpoint
from data.files.columns import Unread
from data.files.ship_lists import ShipList
from data.records import Record
from data.store.battles import StoredBattle
from data.store.hangar import NO_OWNER, Access, Item
from data.store.journal import Listed
from rules.game import S, State
from rules.names import fold, listed, loosely
from rules.star_heroes.ships import Character, ShipClass, Skill


def _line(item: Item, owners: Mapping[int, str], t: Translations) -> str:
    owner = t("no-owner") if item.owner == NO_OWNER else person(item.owner, owners)
    return f"{escape(item.name)}{' ' + t('in-battle') if item.channel else ''} · {owner}"


def listing(items: Sequence[Item], owners: Mapping[int, str], t: Translations, page: int = 1) -> Message:
    if not items:
        return notice(t("hangar-empty"))
    kinds = groupby(items, key=lambda item: item.kind)
    cards = [Card(t(f"kind-{kind}"), [_line(item, owners, t) for item in own], Tone.BOARD) for kind, own in kinds]
    return paged(cards, page, lambda number: lasting("hangar", number))


def encounter(record: Record[State], copies: Sequence[str], t: Translations) -> Message:
    """Its ships, as the GM's board would list them."""
    view = umpires_viewpoint(record.rules, record.start, t)
    lines = game_of(record.rules).lines(view, compact=True)
    if copies:
        lines.append(t("opened-with-copies", ships=listed(copies)))
    return Message([Card(escape(record.start.name), lines, Tone.BOARD, t("encounter-opens"))])


def _campaign_ship_card(item: Item, access: Access, t: Translations) -> Message:
    kept = item.campaign_ship
    card = GAMES[item.system].class_sheet(kept.ship, t)
    if kept.purse:
        card.lines.append(t("credits", credits=f"{kept.purse.credits:,}"))
    if not access.may_fly(item):
        return Message([card])
    crew = [Option(escape(one.name), tag(one.name)) for one in kept.ship.crew if not one.nameless]
    return Message(
        [card],
        [ship_buttons(item.id, kept, t), *select_rows(t("choose-member"), lasting("aboard", handle(item.id)), crew)],
    )


def kept_card(item: Item, access: Access, t: Translations) -> Message:
    """Of anything but an encounter."""
    if item.kind == "character":
        panel = sheet_panel(Character.model_validate_json(item.body), Address(handle(item.id)), t)
        return panel if access.may_change(item) else Message(panel.cards)
    if item.kind == "skill":
        skill = Skill.model_validate_json(item.body)
        return Message([Card(escape(item.name), [*filter(None, [skill_summary(skill, t), escape(skill.text)])])])
    if item.kind == "ship":
        return _campaign_ship_card(item, access, t)
    return Message([GAMES[item.system].class_sheet(kept_ship(item), t)])


MOST_BATTLES = 8


def add_battles(page: Message, ship: Item, battles: Sequence[Listed], t: Translations) -> None:
    """To a campaign ship's page: the latest of them, and a button for them all."""
    lines: list[str] = [t("earlier-battles", count=more)] if (more := len(battles[:-MOST_BATTLES])) else []
    for battle in battles[-MOST_BATTLES:]:
        when = t("in-progress") if battle.ended is None else f"<t:{int(battle.ended)}:R>"
        lines.append(f"`#{battle.id}` {when} · {short(battle.name, 60) or t.word(battle.system)}")
    page.cards.append(Card(t("ships-battles"), lines, Tone.ROUND))
    page.rows.append([Button(t("button-ships-story"), lasting("ships-story", handle(ship.id)), "primary")])


def import_remarks(items: Sequence[Item], before: Sequence[Item], t: Translations) -> list[str]:
    """What somebody should know who has just imported these, into a hangar that had those `before`."""
    ships = [ship for ship in map(kept_ship, items) if isinstance(ship, ShipClass)]
    campaign_ships = {fold(item.name) for item in items if item.kind == "ship"}
    replaced = [item for item in before if item.kind == "ship" and fold(item.name) in campaign_ships]
    old_dp = {fold(item.name): item.campaign_ship.ship.dp for item in replaced}
    changed = [ship for ship in ships if old_dp.get(fold(ship.name), ship.dp) != ship.dp]
    crew = [member for ship in ships for member in ship.crew]
    remarks = {
        "imported-new-dp": [f"{ship.name} ({old_dp[fold(ship.name)]} → {ship.dp})" for ship in changed],
        "imported-players-stay": [member.label for member in crew if member.player] if replaced else [],
        "imported-short-handed": [ship.name for ship in ships if ship.short_handed],
        "imported-kept-crew": [member.name for member in crew if member.kept],
    }
    return [t(key, names=listed(names)) for key, names in remarks.items() if names]


def owners_buttons(item: Item, t: Translations) -> list[Button]:
    return [Button(t(f"button-{verb}"), lasting(verb, handle(item.id))) for verb in ("rename", "ask-delete")]


def rename_form(item: Item, t: Translations) -> Form:
    name = Field("name", t.word("name"), hint=escape(item.name))
    return Form(t("rename-title", name=item.name), lasting("renamed", handle(item.id)), [name])


def _used_elsewhere(items: Sequence[Item], t: Translations) -> list[str]:
    return [t("copies-stay")] if any(item.kind in {"character", "skill", "ship"} for item in items) else []


def deletion(item: Item, t: Translations) -> Message:
    lines = [t("confirm-delete", name=item.name, kind=t(f"kind-{item.kind}")), *_used_elsewhere([item], t)]
    button = Button(t("button-delete"), lasting("delete", handle(item.id)), "danger")
    return Message([Card(lines=lines, tone=Tone.BAD)], [[button]])


def digest(items: Sequence[Item]) -> str:
    """Stands for just these things."""
    return tag(" ".join(str(item.id) for item in items))


def deletion_of_many(items: Sequence[Item], away: Sequence[Item], control: str, typed: str, t: Translations) -> Message:
    """Any names that were typed wait in the card's footer."""
    lines: list[str] = [t("confirm-delete-many", count=len(items))]
    for kind in dict.fromkeys(item.kind for item in items):
        names = [item.name for item in items if item.kind == kind]
        lines.append(t("of-a-kind", kind=t(f"kind-{kind}"), count=len(names), names=listed(names)))
    lines += _used_elsewhere(items, t)
    if away:
        lines.append(t("not-deleting", names=listed(item.name for item in away)))
    button = Button(t("button-delete"), control, "danger")
    return Message([Card(lines=lines, tone=Tone.BAD, footer=escape(typed))], [[button]])


def twins_offer(battle: StoredBattle[S], hangar: Sequence[Item], access: Access, t: Translations) -> Message | None:
    """For a lobby's new ships that have a campaign ship's name, a few at a time. None if it has none."""
    game = game_of(battle.rules)
    loans = borrowed(battle.state)
    ships = [item for item in hangar if item.kind == "ship" and all(loan.item != item.id for loan in loans)]
    kept = {loosely(item.name): item for item in ships}
    new = [ship for ship in game.ships(battle.state) if all(loan.key != ship.key for loan in loans)]
    twins = [(ship, kept[loosely(ship.name)]) for ship in new if loosely(ship.name) in kept][:MOST_ROWS]
    if not twins:
        return None
    lines = repair_offer({item.id: item.campaign_ship for _, item in twins}, t).cards[0].lines[: len(twins)]
    buttons = []
    for ship, item in twins:
        if item.channel:
            lines.append(t("refused-ship-in-battle", ship=item.name, channel=item.channel))
        elif not access.may_fly(item):
            lines.append(t("twin-not-yours", ship=item.name))
        else:
            control = Control("use-kept", (str(ship.key), handle(item.id)), battle.id)
            buttons.append(Button(t("button-use-kept", ship=item.name), str(control), "primary"))
    return Message([Card(t("twins-title"), [*lines, "", t("twins")], Tone.ROUND)], button_rows(buttons))


MOST_NAMED = 20
LONGEST_NOTE = 120


def unread_lines(unread: Sequence[Unread], t: Translations) -> list[str]:
    notes = [
        t("unread-note", place=t.place(one.place), text=" ".join(one.text.split())[:LONGEST_NOTE]) for one in unread
    ]
    return [t("unread-notes"), *notes] if notes else []


def passed_over(found: ShipList, t: Translations) -> list[str]:
    ignored = {"ignored-columns": found.ignored_columns, "ignored-sheets": found.ignored_sheets}
    ignored["hidden-rows"] = list(map(str, found.hidden_rows))
    lines: list[str] = [t(key, names=t.join(names[:MOST_NAMED])) for key, names in ignored.items() if names]
    return lines + unread_lines(found.unread, t)


def what_was_read(found: ShipList, t: Translations, first: Sequence[str] = ()) -> Message:
    """After the `first` lines. If it does not fit one message, the whole of it is attached."""
    rows = [row for ship in found.ships for row in GAMES[found.system].class_rows(ship, t)]
    cards = [Card(lines=[*first, t(f"columns-{found.system}"), *rows], tone=Tone.GOOD)]
    if remarks := passed_over(found, t):
        cards.append(Card(lines=remarks, tone=Tone.ROUND))
    if sum(card.size for card in cards) <= CARD_LENGTH:
        return Message(cards)
    starts = [split([card], CARD_LENGTH // 2)[0] for card in cards]
    starts[-1].footer = t("rest-is-attached")
    return Message(starts, files={"read.txt": as_text(cards).encode("utf-8-sig")})
