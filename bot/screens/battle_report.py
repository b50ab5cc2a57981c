"""From events to cards: for the channel, the log and the terminal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.games.registry import game_of
from bot.screens import chat
from bot.screens.board import board
from bot.ui.cards import Card, Message, Tone, fitted
from bot.ui.markup import plain
from bot.ui.translations import Translations
from bot.ui.viewpoint import umpires_viewpoint
from data.store.battles import Entry
from rules.game import PUBLIC, UMPIRE, Actor, EventLike, Note, Rules, S

ASIDES = {
    "said",
    "attack-retargeted",
    "real-dice",
    "timed-out",
    "timer-rolls",
    "plan-played",
    "plan-retargeted",
    "cp-spent",
}
"""Notes that come before what was done."""
MOST_TOLD = 600
"""More events than the shortest sentences could put into one message."""


def report(rules: Rules[S], state: S, events: Iterable[EventLike], viewer: Actor, t: Translations) -> list[Card]:
    """Notes that follow one another share a card. The present state says what the viewer may see."""
    return cards_for(rules, rules.events_seen_by(state, events, viewer), t)


def cards_for(rules: Rules[S], seen: Sequence[EventLike], t: Translations, *, brief_in: S | None = None) -> list[Card]:
    """With the state that they are to be `brief_in`, the game leaves out what working it can."""
    game = game_of(rules)
    told = seen if brief_in is None else game.in_brief(brief_in, seen, t)
    cards: list[Card] = []
    notes = None
    for event in told:
        if isinstance(event, Note) and event.code in chat.TALK_CODES:
            cards.append(chat.talk_card(event, t))
            notes = None
        elif not isinstance(event, Note | str):
            cards.append(game.card(event, t))
            notes = None
        elif isinstance(event, str) or not event.quiet:
            if notes is None:
                cards.append(notes := Card())
            notes.lines.append(event if isinstance(event, str) else t(f"note-{event.code}", **event.details))
    if footnote := game.footnote(seen, t, brief=any(isinstance(event, str) for event in told)):
        cards[-1].footer = footnote
    return cards


def latest(rules: Rules[S], state: S, events: Iterable[EventLike], viewer: Actor, t: Translations) -> list[Card]:
    """The report for one message, without the work of drawing what could never fit."""
    return cards_for(rules, rules.events_seen_by(state, events, viewer)[-MOST_TOLD:], t)


def in_brief(rules: Rules[S], state: S, events: Iterable[EventLike], t: Translations) -> list[Card]:
    """The same for the channel, which should fit a phone's screen."""
    return cards_for(rules, rules.events_seen_by(state, events, PUBLIC)[-MOST_TOLD:], t, brief_in=state)


def headline(rules: Rules[S], state: S, events: Iterable[EventLike], viewer: Actor, t: Translations) -> str:
    """A result's first line, as plain text."""
    deeds = [event for event in events if not (isinstance(event, Note) and event.code in ASIDES)]
    cards = cards_for(rules, rules.events_seen_by(state, deeds, viewer)[:MOST_TOLD], t)
    return plain(cards[0].title or cards[0].lines[0]) if cards else ""


def as_undone(cards: Iterable[Card], t: Translations) -> list[Card]:
    return [replace(card, title=f"{t('undone')} {card.title}".strip(), tone=Tone.PLAIN) for card in cards]


def events_of(rules: Rules[S], entries: Iterable[Entry]) -> list[EventLike]:
    return [event for entry in entries for event in rules.events.validate_json(entry.events_json)]


def lead_with(message: Message, told: list[Card], t: Translations) -> list[Card]:
    """Put a report at the top of a message, and return as much of it as fitted."""
    kept = fitted(told, message.cards, Card(lines=[t("earlier-in-the-log")]))
    message.cards[:0] = kept
    return kept


def transcript(rules: Rules[S], events: list[EventLike], state: S, t: Translations) -> list[Card]:
    """A whole battle with nothing hidden, for whoever holds its record."""
    view = umpires_viewpoint(rules, state, t)
    final = board(game_of(rules), view, prompted=False).cards
    return report(rules, state, events, UMPIRE, t) + final
