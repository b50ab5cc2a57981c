"""What the hangar looks like."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.games.registry import game_of
from bot.ui.cards import Button, Card, Field, Form, Message, Tone, notice, paged
from bot.ui.controls import handle, lasting, tag
from bot.ui.markup import escape, person
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.records import Record
from data.store.hangar import NO_OWNER, Item
from data.store.seating import Arrangements
from rules.game import UMPIRE, State
from rules.names import listed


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
    view = Viewpoint(record.start, UMPIRE, t, Arrangements(gms=[], language=t.language))
    lines = game_of(record.rules).lines(view, compact=True)
    if copies:
        lines.append(t("opened-with-copies", ships=listed(copies)))
    return Message([Card(escape(record.start.name), lines, Tone.BOARD, t("encounter-opens"))])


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
