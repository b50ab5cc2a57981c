"""The gunnery report, in the order of the published example."""

from itertools import groupby
from typing import assert_never

from bot.ui.cards import Card, Tone
from bot.ui.markup import Markup, escape, faces, signed
from bot.ui.translations import Translations
from rules.solomon.events import Blow, Burned, Decided, Harm, OwnEvent, Salvo, Shot, TurnBegan

BLOWS_A_LINE = 20
MINUTES_A_TURN = 5


def _straddle_value(shot: Shot, t: Translations) -> Markup:
    terms: list[str] = [t("term", value=shot.base, name=t(f"band-{shot.band}"))]
    for name, value in shot.modifiers.items():
        terms.append(f"{signed(value)[0]} {t('term', value=abs(value), name=t(f'modifier-{name}'))}")
    return t("straddle-value", needed=shot.needed, working=Markup(" ".join(terms)))


def _shot(shot: Shot, t: Translations) -> str:
    verdict = t("straddled" if shot.straddled else "missed")
    hexes = "" if shot.hexes is None else f" · {t('hexes', count=shot.hexes)}"
    return f"　`{shot.face:>2}` {verdict}{hexes} · {escape(shot.ship)}"


def _blow(blow: Blow, t: Translations) -> Markup:
    roll = f"{blow.face}+{blow.armor}" if blow.armor is not None else blow.face
    green = t("green") if blow.green else ""
    red = t("red") if blow.red else ""
    return Markup(f"`{roll}`→{blow.points}{green}{red}")


def _blows(key: str, blows: list[Blow], t: Translations) -> list[str]:
    chunks = (blows[start : start + BLOWS_A_LINE] for start in range(0, len(blows), BLOWS_A_LINE))
    return [t(key, dice=t.join(_blow(blow, t) for blow in chunk)) for chunk in chunks]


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
            ship=s.ship,
        )
        for s in straddling
    ]
    lines += _blows("damage-dice", [blow for blow in event.blows if not blow.extra], t)
    lines += _blows("green-dice", [blow for blow in event.blows if blow.extra], t)
    lines += [
        t("red-die", face=s.face, result=t(f"special-{s.result}", points=s.points, cp=s.cp)) for s in event.specials
    ]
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
    house = t("house-tables", tables=t.join(t(f"table-{name}") for name in event.house)) if event.house else ""
    return Card(title, lines, Tone.BAD if event.harm.points else Tone.PLAIN, house)


def burned(event: Burned, t: Translations) -> Card:
    lines: list[str] = [t(f"fire-{event.result}", face=event.face, ship=event.harm.ship)]
    house = t("house-tables", tables=t("table-burning")) if event.house else ""
    return Card(lines=lines + (_harm(event.harm, t) if event.harm.points else []), footer=house)


def turn_began(event: TurnBegan, t: Translations) -> Card:
    lines: list[str] = [t("cp-now", japan=event.cp["japan"], allies=event.cp["allies"])]
    lines += [t("slowed", ship=ship, speed=speed) for ship, speed in event.slowed.items()]
    key = "turn-began-of" if event.turns else "turn-began"
    minutes = MINUTES_A_TURN * (event.turn - 1)
    return Card(t(key, turn=event.turn, turns=event.turns, minutes=minutes), lines, Tone.ROUND)


def decided(event: Decided, t: Translations) -> Card:
    lines: list[str] = [t("final-damage", turn=event.turn, japan=event.damage["japan"], allies=event.damage["allies"])]
    lines += [t("ship-sunk", ship=ship) for ship in event.sunk]
    return Card(f"🏁 {t(f'outcome-{event.outcome}')}", lines, Tone.ROUND)


def card(event: OwnEvent, t: Translations) -> Card:
    match event:
        case Salvo():
            return salvo(event, t)
        case Burned():
            return burned(event, t)
        case TurnBegan():
            return turn_began(event, t)
        case Decided():
            return decided(event, t)
        case _:
            assert_never(event)
