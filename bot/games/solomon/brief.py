"""A phase on the plot as the channel is told it: a line for each hit, and one for all else of a kind."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.solomon import report
from bot.ui.translations import Translations
from rules.game import EventLike, Note
from rules.names import SEPARATOR, listed
from rules.solomon.events import Burned, Harm, Illuminated, Launched, Meeting, Salvo, TurnBegan

ON_THE_BOARD = {"cp-spent", "followed", "contact-named", "contact-lost"}
"""Notes that the board or the map says again."""


def _shared(event: EventLike) -> tuple[str, list[str]] | None:
    """The line that it shares with others of its kind, and the ships that it adds to that."""
    match event:
        case Note(code="ran-path"):
            return "moved", str(event.details["ships"]).split(SEPARATOR)
        case Illuminated():
            return "lit" if event.lit else "unlit", [event.target]
        case Launched():
            return "launched", [spread.ship for spread in event.spreads]
        case Meeting() if event.on_target and not event.hit_faces:
            return "bluffed", [event.harm.ship]
        case Salvo() if not (event.harm.points or event.specials):
            return "missed", [shot.ship for shot in event.shots]
        case Meeting() if not (event.harm.points or event.specials):
            return "wide", [event.harm.ship]
        case Burned() if event.harm.level != "sunk" and event.harm.command is None:
            return f"fire-{event.result}", [event.harm.ship]
    return None


def _aftermath(harm: Harm, t: Translations) -> list[str]:
    lines: list[str] = [t("brief-sunk", ship=harm.ship)] if harm.level == "sunk" else []
    if harm.command is not None:
        lines.append(t("note-command-fell", side=harm.side, command=harm.command))
    return lines


def _hit(event: Salvo | Meeting, t: Translations) -> list[str]:
    harm = event.harm
    if isinstance(event, Salvo):
        ships = listed(shot.ship for shot in event.shots if shot.hits)
        line = t("brief-salvo", ships=ships, ship=harm.ship, points=harm.points)
    else:
        line = t("brief-torpedoed", launcher=event.launcher, ship=harm.ship, points=harm.points)
    specials = [one for one in event.specials if one.result != "nothing" and harm.level != "sunk"]
    reds = dict.fromkeys(f"　🔴 {report.special(one, t)}" for one in specials)
    return [line, *reds, *_aftermath(harm, t)]


def _own_lines(event: EventLike, t: Translations) -> Sequence[EventLike | str]:
    match event:
        case Note() if event.code in ON_THE_BOARD:
            return []
        case Salvo() | Meeting():
            return _hit(event, t)
        case Burned():
            return [t("brief-fire-damage", ships=event.harm.ship), *_aftermath(event.harm, t)]
        case TurnBegan():
            return [f"⏱ **{report.turn_title(event, t)}**"]
    return [event]


def _within_a_turn(events: Sequence[EventLike], t: Translations) -> list[EventLike | str]:
    """A shared line stands where the first of its events did."""
    shares = [_shared(event) for event in events]
    ships: dict[str, list[str]] = {}
    for kind, names in filter(None, shares):
        ships.setdefault(kind, []).extend(names)
    told: list[EventLike | str] = []
    for event, share in zip(events, shares, strict=True):
        if share is None:
            told += _own_lines(event, t)
        elif names := ships.pop(share[0], []):
            told.append(t(f"brief-{share[0]}", ships=listed(names)))
    return told


def in_brief(events: Sequence[EventLike], t: Translations) -> list[EventLike | str]:
    """People who have rolled real dice are shown what came of each."""
    if any(isinstance(event, Note) and event.code == "real-dice" for event in events):
        return list(events)
    turns = groupby(events, key=lambda event: isinstance(event, TurnBegan))
    return [told for _, own in turns for told in _within_a_turn(list(own), t)]
