"""From events to cards: for the channel and the log."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.games.board import board
from bot.games.game import Game
from bot.games.registry import game_of
from bot.screens import talk
from bot.ui.cards import Card, Message, Tone, fitted, paged
from bot.ui.controls import Control
from bot.ui.durations import deadline_line
from bot.ui.markup import plain
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.journal import Entry, StoredBattle
from data.store.seating import Arrangements
from rules.game import UMPIRE, Actor, EventLike, Note, Rules, S

ASIDES = {"said", "real-dice", "timed-out", "timer-rolls", "plan-played", "plan-retargeted"}
"""Notes that come before what was done."""


def report(rules: Rules[S], state: S, events: Iterable[EventLike], viewer: Actor, t: Translations) -> list[Card]:
    """Notes that follow one another share a card. The present state says what the viewer may see."""
    cards: list[Card] = []
    notes = None
    for event in rules.events_seen_by(state, events, viewer):
        if not isinstance(event, Note):
            cards.append(game_of(rules).card(event, t))
            notes = None
        elif event.code in talk.CODES:
            cards.append(talk.card(event, t))
            notes = None
        elif not event.quiet:
            if notes is None:
                cards.append(notes := Card())
            notes.lines.append(t(f"note-{event.code}", **event.details))
    return cards


def headline(rules: Rules[S], state: S, events: Iterable[EventLike], viewer: Actor, t: Translations) -> str:
    """A result's first line, as plain text."""
    deeds = [event for event in events if not (isinstance(event, Note) and event.code in ASIDES)]
    return next((plain(card.title or card.lines[0]) for card in report(rules, state, deeds, viewer, t)), "")


def events_of(rules: Rules[S], entries: Iterable[Entry]) -> list[EventLike]:
    return [event for entry in entries for event in rules.events.validate_json(entry.events_json)]


async def add_picture(message: Message, game: Game[S], view: Viewpoint[S]) -> None:
    """Under the last card, if the battle has one. It shows what the viewer may see, so mind who gets the message."""
    if game.draws(view.state):
        picture = await asyncio.to_thread(game.picture, view)
        message.files[picture.filename] = picture.content
        message.cards[-1].image = picture.filename


async def live_board(rules: Rules[S], view: Viewpoint[S]) -> Message:
    """The game's board, with the deadline and the picture."""
    game = game_of(rules)
    t = view.t
    timer = view.arrangements.timer
    message = board(game, view)
    if timer and (view.state.under_way or view.arrangements.rolls):
        message.cards[-1].lines.append(deadline_line(timer, t))
    await add_picture(message, game, view)
    return message


def log_page(
    battle: StoredBattle[S], entries: Sequence[Entry], viewer: Actor, t: Translations, page: int = 0
) -> Message:
    """Undone results stay in the log, and say so."""
    cards = []
    for entry in entries:
        own = report(battle.rules, battle.state, events_of(battle.rules, [entry]), viewer, t)
        cards += [replace(c, title=f"{t('undone')} {c.title}", tone=Tone.PLAIN) for c in own] if entry.undone else own
    control = Control("log", battle=battle.id)
    return paged(cards or [Card(lines=[t("log-empty")])], page, lambda n: str(control._replace(arguments=(str(n),))))


def lead_with(message: Message, told: list[Card], t: Translations) -> list[Card]:
    """Put a report at the top of a message, and return as much of it as fitted."""
    kept = fitted(told, message.cards, Card(lines=[t("earlier-in-the-log")]))
    message.cards[:0] = kept
    return kept


def transcript(rules: Rules[S], events: list[EventLike], state: S, t: Translations) -> list[Card]:
    """A whole battle with nothing hidden, for whoever holds its record."""
    view = Viewpoint(state, UMPIRE, t, Arrangements(gms=[], language=t.language))
    final = board(game_of(rules), view, prompted=False).cards
    return report(rules, state, events, UMPIRE, t) + final
