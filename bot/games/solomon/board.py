"""The record sheets, the prompt and the public controls."""

from bot.games.game import Prompt
from bot.games.solomon.briefing import SIDE_MARKS, briefing
from bot.ui.cards import Button, Card, Row, Tone
from bot.ui.markup import BOARD_BAR, Markup, bar, escape, short
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.solomon.actions import Launch
from rules.solomon.goals import has_goals
from rules.solomon.hexes import written
from rules.solomon.phases import phase_rules, takes
from rules.solomon.ships import OTHER, Ship, ShipClass, Side, groups
from rules.solomon.state import Battle
from rules.solomon.turns import handicaps, points_against


def label(ship: Ship) -> Markup:
    """A contact that has no name has only its number."""
    return escape(ship.name) if ship.key < 0 else Markup(f"{ship.id} {escape(ship.name)}")


def is_unseen(battle: Battle, ship: Ship) -> bool:
    return battle.sides[ship.side].unseen


def phase_name(battle: Battle) -> str:
    return "launching" if takes(battle, Launch) else battle.phase


def _injuries(battle: Battle, ship: Ship, t: Translations) -> list[Markup]:
    level = battle.level(ship)
    marks = {
        "on-fire": ship.burning,
        "engines-hit": ship.engines_hit,
        "director-hit": ship.director_hit,
        "is-shocked": (ship.shocked_in or 0) >= battle.turn,
    }
    shown = [] if level == "none" else [t(f"level-{level}")]
    return shown + [t(key) for key, holds in marks.items() if holds and ship.afloat]


def _condition(battle: Battle, ship: Ship, t: Translations) -> list[Markup]:
    marks = {"is-lit": ship.lit or ship.shining, "has-turned": ship.turned}
    return _injuries(battle, ship, t) + [t(key) for key, holds in marks.items() if holds and ship.afloat]


def _straddle(battle: Battle, ship: Ship, t: Translations) -> list[Markup]:
    """The one that gives sustained fire in the next gunnery phase."""
    last_fired = battle.turn if battle.phase == "end" else battle.turn - 1
    targets = [other for other in battle.enemies_of(ship.side) if ship.straddled == (last_fired, other.key)]
    return [t("has-straddled", target=target.id) for target in targets if ship.afloat and not battle.outcome]


def states(battle: Battle, ship: Ship, t: Translations) -> list[Markup]:
    return _condition(battle, ship, t) + _straddle(battle, ship, t)


def _ship_line(battle: Battle, ship: Ship, t: Translations, *, compact: bool) -> str:
    damage = min(ship.damage, ship.hull)
    if compact:
        return f"`{ship.id}` {damage}/{ship.hull}{'🔥' if ship.burning else ''} {short(ship.name, 30)}"
    speed = [t("speed-of", speed=ship.speed)] if ship.afloat and not is_unseen(battle, ship) else []
    return " ".join(
        [
            f"`{ship.id}` {bar(damage / ship.hull, BOARD_BAR)} {damage}/{ship.hull}",
            *speed,
            *_condition(battle, ship, t),
            f"**{escape(ship.name)}**",
            *_straddle(battle, ship, t),
        ]
    )


def _heading(view: Viewpoint[Battle], side: Side) -> str:
    battle = view.state
    t = view.t
    fleet = battle.sides[side]
    who = t.join(map(view.name_of, fleet.players)) or ("🤖" if fleet.autopilot else t("gm"))
    head = t(
        "fleet-line-unseen" if fleet.unseen else "fleet-line", side=side, cp=fleet.cp, command=fleet.command, who=who
    )
    if not _is_the_opponent(battle, side) and (fleet.ready or (battle.under_way and side not in view.awaited)):
        head = Markup(f"{head} {t('is-ready')}")
    return f"{SIDE_MARKS[side]} {head}"


def _fleet(view: Viewpoint[Battle], side: Side, *, compact: bool) -> list[str]:
    battle = view.state
    ships = [_ship_line(battle, ship, view.t, compact=compact) for ship in battle.ships_of(side)]
    return [_heading(view, side), *_score(battle, side, view.t), *ships]


def _score(battle: Battle, side: Side, t: Translations, *, itemized: bool = True) -> list[str]:
    """Without a handicap or goals, the sheets say it all."""
    if not (handicaps(battle) or has_goals(battle)):
        return []
    other = battle.sides[OTHER[side]]
    parts = [t("score-handicap", points=points)] if (points := handicaps(battle).get(side)) else []
    if other.scored:
        parts.append(t("score-goals", points=other.scored))
    total = points_against(battle)[side]
    line = t("score-of", total=total, parts=t.join(parts)) if parts and itemized else t("score", total=total)
    return [t("score-and-secret", score=line) if other.goals and other.unseen else line]


def _forces(view: Viewpoint[Battle], side: Side) -> list[str]:
    """Under a briefing, a line for each group."""
    own = view.state.ships_of(side)
    return [_heading(view, side), *(f"- {view.t.join(ship.name for ship in group)}" for group in groups(own))]


def lines(view: Viewpoint[Battle], *, compact: bool) -> list[str]:
    if not view.state.begun and any(fleet.briefing for fleet in view.state.sides.values()):
        return [*_forces(view, "japan"), "", *_forces(view, "allies")]
    return [*_fleet(view, "japan", compact=compact), "", *_fleet(view, "allies", compact=compact)]


def _on_the_plot(battle: Battle, side: Side, t: Translations) -> list[str]:
    """The map has the ships' bars, speeds and lights, so only those that are hurt are listed."""
    afloat = battle.afloat(side)
    hurt = [ship for ship in afloat if ship.damage or _injuries(battle, ship, t)]
    unharmed = [t("unharmed-count", count=count)] if (count := len(afloat) - len(hurt)) else []
    summary = " · ".join([*_score(battle, side, t, itemized=False), *unharmed])
    rows = []
    for ship in hurt:
        is_slight = battle.level(ship) == "none"
        damage = t("slight-damage", damage=ship.damage, hull=ship.hull) if is_slight else f"{ship.damage}/{ship.hull}"
        rows.append(" ".join([f"`{ship.id}`", damage, *_injuries(battle, ship, t), f"**{escape(ship.name)}**"]))
    return [summary, *rows] if summary else rows


def _on_own_board(battle: Battle, side: Side, t: Translations) -> list[str]:
    """The board is the record sheet, so every ship is named, with its speed."""
    afloat = battle.afloat(side)
    unharmed = [ship for ship in afloat if not (ship.damage or states(battle, ship, t))]
    rows = [_ship_line(battle, ship, t, compact=False) for ship in afloat if ship not in unharmed]
    for speed in dict.fromkeys(ship.speed for ship in unharmed):
        ships = t.join(Markup(f"`{ship.id}` {escape(ship.name)}") for ship in unharmed if ship.speed == speed)
        rows.append(t("unharmed-ships", speed=speed, ships=ships))
    return [*_score(battle, side, t), *rows]


def folded_lines(view: Viewpoint[Battle]) -> list[str]:
    battle = view.state
    t = view.t
    shown = []
    for side in OTHER:
        shown += [_heading(view, side), *(_on_the_plot if battle.plot else _on_own_board)(battle, side, t)]
        if sunk := [ship.name for ship in battle.ships_of(side) if not ship.afloat]:
            shown.append(t("ship-sunk", ship=t.join(sunk)))
    return shown


def _is_the_opponent(battle: Battle, side: Side) -> bool:
    """Whether it is the bot that somebody is playing against, and so takes nobody's orders."""
    fleet = battle.sides[side]
    return fleet.autopilot and not fleet.players and bool(battle.sides[OTHER[side]].players)


def _opponent(view: Viewpoint[Battle]) -> list[Button]:
    """For somebody who is alone."""
    fleets = view.state.sides
    empty = [side for side in OTHER if fleets[OTHER[side]].players and not fleets[side].players]
    return [
        Button(view.t("button-autopilot-side", side=side), view.control("autopilot-side", side, any_turn=True))
        for side in empty
        if not fleets[side].autopilot
    ]


def prompt(view: Viewpoint[Battle]) -> Prompt:
    battle = view.state
    t = view.t
    button = view.button
    footer = t("gunnery-only") if battle.gunnery_only else ""

    def each_side(verb: str) -> list[Button]:
        sides = [side for side in OTHER if not (battle.begun and _is_the_opponent(battle, side))]
        return [Button(t(f"button-{verb}", side=side), view.control(verb, side), "success") for side in sides]

    if not battle.begun:
        line = t("fleets-ready" if all(map(battle.afloat, OTHER)) else "fleets-empty")
        rows: list[Row] = [
            each_side("take-side") + _opponent(view),
            [button("begin", style="primary"), button("prepare")],
        ]
        return Prompt(t("lobby-title", name=battle.name or t.word("solomon")), line, rows, footer)
    title = t("phase-title", turn=battle.turn, phase=phase_name(battle))
    table = [
        button("advance", style="secondary" if view.awaited else "primary"),
        *([] if battle.plot else [button("points"), button("sheets")]),
        *([button("contacts", any_turn=True)] if battle.by_sight else []),
        *([button("briefing", any_turn=True)] if briefing(battle, t) else []),
        button("gm"),
    ]
    if view.arrangements.rolls:
        return Prompt(title, "", [table], footer)
    if not view.awaited:
        return Prompt(title, t("dice-prompt" if battle.all_ready else "idle-prompt"), [table], footer)
    waiting = t.join(map(t.word, view.awaited))
    takes_orders = bool(phase_rules(battle).orders)
    line = t("orders-prompt" if takes_orders else f"{battle.phase}-prompt", sides=waiting)
    sides = each_side("orders" if takes_orders else "done")
    return Prompt(title, line, [[*sides, button("auto"), *_opponent(view)], table], footer)


def call(view: Viewpoint[Battle]) -> str:
    battle = view.state
    key = "call-to-order" if phase_rules(battle).orders else "call-to-go-on"
    return view.t(key if view.awaited else "call-to-advance", turn=battle.turn, phase=phase_name(battle))


def torpedo_name(ship: ShipClass, t: Translations) -> Markup:
    """The bundled types have a name in each language."""
    return t(key) if t.has(key := f"torpedo-type-{ship.torpedo}") else escape(ship.torpedo or "")


def torpedoes_left(ship: ShipClass, t: Translations) -> Markup:
    return t("number-secret") if ship.torpedoes == "secret" else t("torpedoes-left", count=ship.torpedoes)


def _equipment(ship: ShipClass, t: Translations) -> list[Markup]:
    values = {"secondary": ship.secondary, "radar": ship.radar or None, "top_speed": ship.top_speed}
    lines = [t(f"sheet-{key}", value=str(value)) for key, value in values.items() if value is not None]
    if ship.torpedo:
        lines.append(t("sheet-torpedo", kind=torpedo_name(ship, t), tubes=ship.tubes, left=torpedoes_left(ship, t)))
    return lines


def sheet(ship: ShipClass, t: Translations, battle: Battle | None) -> Card:
    values = {key: getattr(ship, key) for key in ("group", "armor", "gun", "firepower", "speed")}
    if battle and isinstance(ship, Ship) and is_unseen(battle, ship):
        del values["speed"]
    if ship.hex is not None:
        values |= {"hex": written(ship.hex), "heading": t.word(ship.heading)}
    damage = t("damage-of-hull", damage=ship.damage, hull=ship.hull)
    lines = [f"{bar(ship.damage / ship.hull)} {damage}", t("sheet-size", value=t.word(ship.size))]
    lines += [t(f"sheet-{key}", value=value) for key, value in values.items() if value is not None]
    lines += _equipment(ship, t)
    if battle and isinstance(ship, Ship) and (marks := states(battle, ship, t)):
        lines.append(" · ".join(marks))
    return Card(f"{ship.id or ''} {escape(ship.name)}".strip(), lines, Tone.BOARD)


def table_rows(ship: ShipClass, t: Translations) -> list[str]:
    numbers = f"`{ship.hull:>4} {ship.armor:>8} {ship.firepower:>8}`"
    values = [t.word(word) for word in (ship.side, ship.size) if word]
    values += [escape(name) for name in (ship.id, ship.group, ship.gun) if name]
    values.append(t("sheet-speed", value=ship.speed))
    values += _equipment(ship, t)
    if ship.damage:
        values.append(t("damage-of-hull", damage=ship.damage, hull=ship.hull))
    if ship.hex is not None:
        values.append(Markup(f"({written(ship.hex)}) {t.word(ship.heading)}"))
    return [f"{numbers} **{escape(ship.name)}**", " · ".join(values)]
