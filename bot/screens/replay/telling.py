"""What a replay says of one battle. A page is made to be passed on, so it has only what the whole table may know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from bot.games.game import Game, Gauge, Map
from bot.games.registry import game_of
from bot.screens import story
from bot.screens.battle_report import cards_for
from bot.ui.cards import Card
from bot.ui.markup import escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import public_viewpoint
from data.records import Record, replay
from data.store.battles import StoredBattle
from rules.dice.source import ListedDice
from rules.game import PUBLIC, EventLike, Note, S
from rules.refusal import Refusal

MOST_MAPPED_TURNS = 20
"""Of a longer battle, only every second or third turn is drawn, and so on."""
SPOKEN = {"spoke": "text", "said": "line", "narrated": "text", "flourish": "text"}
"""The notes that are somebody's words, and the detail that holds them."""


class Speech(NamedTuple):
    who: str
    """Nobody, if it is narration."""
    lines: list[str]


@dataclass
class Chapter:
    heading: Card
    number: int | None = None
    """Of its round or turn. What comes before the first has none."""
    passages: list[Card | Speech] = field(default_factory=list)


class Moment(NamedTuple):
    """How things stood at the start, or after a round."""

    gauges: list[Gauge]
    maps: dict[str, Map]


class Curve(NamedTuple):
    """One ship's gauge over the battle."""

    last: Gauge
    shares: list[tuple[int, float]]
    """By the place of each moment at which its numbers were shown."""
    lasts: bool
    """Whether they were still shown at the end."""
    is_flat: bool


@dataclass
class Telling:
    """Its text is Markup."""

    title: str
    system: str
    briefing: list[Card]
    cast: list[Card]
    chapters: list[Chapter]
    moments: dict[int, Moment]
    """By the number of the round that each follows."""
    deeds: list[str]
    footnote: str
    is_decided: bool

    @property
    def curves(self) -> list[Curve]:
        by_key: defaultdict[int, dict[int, Gauge]] = defaultdict(dict)
        for place, moment in enumerate(self.moments.values()):
            for gauge in moment.gauges:
                by_key[gauge.key][place] = gauge
        curves = []
        for gauges in by_key.values():
            shares = [(place, min(1, max(0, gauge.value / gauge.most))) for place, gauge in gauges.items()]
            lasts = max(gauges) == len(self.moments) - 1
            is_flat = lasts and all(gauge.is_whole for gauge in gauges.values())
            curves.append(Curve(gauges[max(gauges)], shares, lasts, is_flat))
        return curves

    @property
    def maps(self) -> dict[int, dict[str, Map]]:
        return {number: moment.maps for number, moment in self.moments.items() if moment.maps}


def _speech(event: EventLike, t: Translations) -> Speech | None:
    if not (isinstance(event, Note) and event.code in SPOKEN):
        return None
    lines = str(event.details[SPOKEN[event.code]]).split("\n")
    return Speech(t.name(str(event.details.get("who", ""))), list(map(escape, lines)))


def _chapters(game: Game[S], events: Sequence[EventLike], t: Translations) -> list[Chapter]:
    chapters = [Chapter(Card(t("story-opening")))]

    def stands_apart(event: EventLike) -> bool:
        return game.round_opened_by(event) is not None or (isinstance(event, Note) and event.code in SPOKEN)

    for apart, run in groupby(events, stands_apart):
        if not apart:
            chapters[-1].passages += cards_for(game.rules, list(run), t)
            continue
        for event in run:
            if speech := _speech(event, t):
                chapters[-1].passages.append(speech)
            else:
                chapters.append(Chapter(game.card(event, t), game.round_opened_by(event)))
    return chapters if chapters[0].passages else chapters[1:]


def _states(record: Record[S]) -> Iterator[S]:
    """One state, again and again as it is played on. A corrected rule can stop an old record early."""
    state = record.start.model_copy(deep=True)
    yield state
    with suppress(Refusal):
        for _ in replay(record, state, ListedDice()):
            yield state


def _moments(record: Record[S], now: S, last_round: int, t: Translations) -> dict[int, Moment]:
    game = game_of(record.rules)
    stride = max(1, -(-last_round // MOST_MAPPED_TURNS))

    def moment(then: S, *, mapped: bool) -> Moment:
        gauges = game.gauges(record.rules.seen_by(then, PUBLIC).state)
        return Moment(gauges, game.maps(then, now, t) if mapped else {})

    moments: dict[int, Moment] = {}
    for then in _states(record):
        number = game.rounds_fought(then)
        if then.begun and number < last_round and number not in moments:
            moments[number] = moment(then, mapped=number % stride == 0)
    if now.begun:
        moments[last_round] = moment(now, mapped=True)
    return moments


def tell(battle: StoredBattle[S], record: Record[S], events: Sequence[EventLike]) -> Telling:
    """The events are those of the results that stand. The record is played again for the chart and the maps."""
    rules = battle.rules
    game = game_of(rules)
    view = public_viewpoint(battle)
    t = view.t
    seen = rules.events_seen_by(battle.state, events, PUBLIC)
    chapters = _chapters(game, seen, t)
    last_round = max([game.rounds_fought(battle.state), *(chapter.number or 0 for chapter in chapters)])
    return Telling(
        title=escape(battle.state.name) or t.word(rules.system),
        system=rules.system,
        briefing=game.briefing(view),
        cast=story.cast(record, view),
        chapters=chapters,
        moments=_moments(record, battle.state, last_round, t),
        deeds=game.deeds(seen, t),
        footnote=game.footnote(seen, t, brief=False),
        is_decided=battle.state.outcome is not None,
    )
