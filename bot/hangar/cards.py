"""What the hangar looks like."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.registry import GAMES
from bot.hangar.access import qualified
from bot.ui.cards import Button, Card, Message, Tone, notice, paged
from bot.ui.controls import lasting, tag
from bot.ui.markup import escape, mention
from bot.ui.translations import Translations
from data.store.hangar import Item
from rules.refusal import Refusal


def _line(item: Item, t: Translations) -> str:
    return f"{mention(item.owner)} {escape(item.name)}{' ' + t('in-battle') if item.channel else ''}"


def listing(items: Sequence[Item], t: Translations, page: int = 1) -> Message:
    if not items:
        return notice(t("hangar-empty"))
    kinds = groupby(items, key=lambda item: item.kind)
    cards = [Card(t(f"kind-{kind}"), [_line(item, t) for item in own], Tone.BOARD) for kind, own in kinds]
    return paged(cards, page, lambda number: lasting("hangar", number))


def details(item: Item, t: Translations) -> Message:
    if item.kind == "encounter":
        return notice(t("encounter-saved", name=item.name), Tone.BOARD)
    return GAMES[item.system].kept_card(item, t)


def deletion(item: Item, t: Translations) -> Message:
    button = Button(t("button-delete"), lasting("delete", tag(qualified(item))), "danger")
    return notice(t("confirm-delete", name=item.name, kind=t(f"kind-{item.kind}")), Tone.BAD, [button])


def tagged_item(items: Sequence[Item], wanted: str) -> Item:
    for item in items:
        if tag(qualified(item)) == wanted:
            return item
    raise Refusal("no-longer-kept")
