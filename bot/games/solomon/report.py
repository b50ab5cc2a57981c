"""A card for each event. Gunnery is told in the order of the published example."""

from collections.abc import Iterable
from itertools import groupby
from typing import assert_never

from bot.ui.cards import Card, Tone
from bot.ui.markup import Markup, escape, faces, signed
from bot.ui.translations import Translations
from rules.game import EventLike
from rules.solomon.events import (
    Blow,
    Burned,
    Decided,
    Harm,
    Illuminated,
    Launched,
    Meeting,
    OwnEvent,
    Salvo,
    Shot,
    Special,
    TurnBegan,
)
from rules.solomon.ships import OTHER

BLOWS_A_LINE = 20
MINUTES_A_TURN = 5


def _working(base: int, named: Markup, modifiers: dict[str, int], t: Translations) -> Markup:
    terms: list[str] = [t("term", value=base, name=named)]
    for name, value in modifiers.items():
        terms.append(f"{signed(value)[0]} {t('term', value=abs(value), name=t(f'modifier-{name}'))}")
    return Markup(" ".join(terms))


def _straddle_value(shot: Shot, t: Translations) -> Markup:
    working = _working(shot.base, t(f"band-{shot.band}"), shot.modifiers, t)
    return t("straddle-value", needed=shot.needed, working=working)


def _firer(shot: Shot, t: Translations) -> Markup:
    return t("secondary-of", ship=shot.ship) if shot.secondary else escape(shot.ship)


def _shot(shot: Shot, t: Translations) -> str:
    verdict = t("straddled" if shot.straddled else "missed")
    hexes = "" if shot.hexes is None else f" · {t('hexes', count=shot.hexes)}"
    return f"　`{shot.face:>2}` {verdict}{hexes} · {_firer(shot, t)}"


def _blow(blow: Blow, t: Translations) -> Markup:
    roll = f"{blow.face}+{blow.armor}" if blow.armor is not None else blow.face
    green = t("green") if blow.green else ""
    red = t("red") if blow.red else ""
    return Markup(f"`{roll}`→{blow.points}{green}{red}")


def _blows(key: str, blows: list[Blow], t: Translations) -> list[str]:
    chunks = (blows[start : start + BLOWS_A_LINE] for start in range(0, len(blows), BLOWS_A_LINE))
    return [t(key, dice=t.join(_blow(blow, t) for blow in chunk)) for chunk in chunks]


def special(red: Special, t: Translations) -> Markup:
    if red.result == "bridge" and red.cp is None:
        return t("special-bridge-unseen")
    return t(f"special-{red.result}", points=red.points, count=red.cp or 0)


def _reds(specials: list[Special], t: Translations) -> list[str]:
    return [t("red-die", face=red.face, result=special(red, t)) for red in specials]


def _harm(harm: Harm, t: Translations) -> list[str]:
    states = [t("damage-of-hull", damage=harm.damage, hull=harm.hull)]
    if harm.level != "none":
        states.append(t(f"level-{harm.level}"))
    if harm.burning:
        states.append(t("on-fire"))
    lines = [f"**{' · '.join(states)}** {escape(harm.ship)}"]
    if harm.command is not None:
        lines.append(t("note-command-fell", side=harm.side, command=harm.command))
    return lines


def salvo(event: Salvo, t: Translations) -> Card:
    lines: list[str] = []
    for value, shots in groupby(event.shots, key=lambda shot: _straddle_value(shot, t)):
        lines += [value, *(_shot(shot, t) for shot in shots)]
    straddling = [shot for shot in event.shots if shot.straddled]
    lines += [
        t(
            "hit-dice",
            dice=faces(s.hit_faces),
            count=s.hits,
            firepower=s.firepower,
            arc=Markup(t(f"arc-{s.arc}")),
            ship=_firer(s, t),
        )
        for s in straddling
    ]
    lines += _blows("damage-dice", [blow for blow in event.blows if not blow.extra], t)
    lines += _blows("green-dice", [blow for blow in event.blows if blow.extra], t)
    lines += _reds(event.specials, t)
    hits = sum(shot.hits for shot in straddling)
    if hits:
        lines += _harm(event.harm, t)
    title = t(
        "salvo-title" if straddling else "salvo-missed-title",
        ship=event.harm.ship,
        count=len(straddling),
        hits=t("hits", count=hits),
        points=event.harm.points,
    )
    return Card(title, lines, Tone.BAD if event.harm.points else Tone.PLAIN)


def illuminated(event: Illuminated, t: Translations) -> Card:
    key = "searchlight-on" if event.means == "searchlight" else "star-shell-lit" if event.lit else "star-shell-failed"
    return Card(lines=[t(key, ship=event.ship, target=event.target, face=event.face, needed=event.needed)])


def launched(event: Launched, t: Translations) -> Card:
    lines: list[str] = []
    for (side, beam, count), spreads in groupby(event.spreads, key=lambda one: (one.side, one.beam, one.torpedoes)):
        ships = t.join(spread.ship for spread in spreads)
        held = "" if count == "secret" else t("spread-holds", count=count)
        lines.append(t("launched", side=side, beam=beam, ships=ships, held=Markup(held)))
    return Card(t("launched-title"), lines)


def meeting(event: Meeting, t: Translations) -> Card:
    """A spread that passes wide is one line, since a night has many."""
    base = t("at-its-range") if event.hexes is None else t("at-hexes", count=event.hexes)
    working = _working(event.base, base, event.modifiers, t)
    names = {"launcher": event.launcher, "ship": event.harm.ship}
    roll = t("on-target-roll", face=event.face, needed=event.needed, working=working)
    if not event.on_target:
        return Card(lines=[t("spread-wide", roll=roll, **names)])
    lines: list[str] = [t("spread-on-target", roll=roll, **names)]
    if not event.hit_faces:
        return Card(t("spread-was-a-bluff", ship=event.harm.ship), lines)
    hits = len(event.blows)
    lines.append(t("torpedo-dice", dice=faces(event.hit_faces), count=hits, most=event.hits_on))
    lines += [*_blows("torpedo-damage", event.blows, t), *_reds(event.specials, t)]
    if hits:
        lines += _harm(event.harm, t)
    title = t("meeting-title", ship=event.harm.ship, hits=t("hits", count=hits), points=event.harm.points)
    return Card(title, lines, Tone.BAD if event.harm.points else Tone.PLAIN)


def house_values(events: Iterable[EventLike], t: Translations) -> str:
    tables: dict[str, None] = {}
    for event in events:
        if isinstance(event, Salvo | Illuminated | Meeting):
            tables |= dict.fromkeys(event.house)
        elif isinstance(event, Burned) and event.house:
            tables["burning"] = None
    return t("house-tables", tables=t.join(t(f"table-{name}") for name in tables)) if tables else ""


def burned(event: Burned, t: Translations) -> Card:
    lines: list[str] = [t(f"fire-{event.result}", face=event.face, ship=event.harm.ship)]
    return Card(lines=lines + (_harm(event.harm, t) if event.harm.points else []))


def turn_title(event: TurnBegan, t: Translations) -> Markup:
    key = "turn-began-of" if event.turns else "turn-began"
    return t(key, turn=event.turn, turns=event.turns, minutes=MINUTES_A_TURN * (event.turn - 1))


def turn_began(event: TurnBegan, t: Translations) -> Card:
    cp = t.join(t("cp-of", side=side, cp=cp) for side, cp in event.cp.items())
    lines: list[str] = [t("cp-now", sides=cp)] if cp else []
    lines += [t("slowed", ship=ship, speed=speed) for ship, speed in event.slowed.items()]
    return Card(turn_title(event, t), lines, Tone.ROUND)


def decided(event: Decided, t: Translations) -> Card:
    lines: list[str] = [t("final-damage", turn=event.turn, japan=event.damage["japan"], allies=event.damage["allies"])]
    for side, damage in event.damage.items():
        handicap, goals = event.handicap.get(side, 0), event.scored.get(OTHER[side], 0)
        added = [
            t(f"score-{what}", points=points) for what, points in (("handicap", handicap), ("goals", goals)) if points
        ]
        if added:
            lines.append(t("final-total", side=side, parts=t.join(added), total=damage + handicap + goals))
    lines += [t("ship-sunk", ship=ship) for ship in event.sunk]
    return Card(f"🏁 {t(f'outcome-{event.outcome}')}", lines, Tone.ROUND)


def card(event: OwnEvent, t: Translations) -> Card:
    match event:
        case Salvo():
            return salvo(event, t)
        case Illuminated():
            return illuminated(event, t)
        case Launched():
            return launched(event, t)
        case Meeting():
            return meeting(event, t)
        case Burned():
            return burned(event, t)
        case TurnBegan():
            return turn_began(event, t)
        case Decided():
            return decided(event, t)
        case _:
            assert_never(event)
