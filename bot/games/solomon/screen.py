"""A side's private order screen. What is being chosen lives in its controls; what has been ordered, in the battle."""

from typing import assert_never

from bot.games.solomon.board import label, states
from bot.games.solomon.choice import CONDITIONS, REACHES, Choice, next_choice
from bot.ui.cards import Button, Card, Message, Option, Row, Select, Tone
from bot.ui.markup import Markup, escape, percent
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.solomon.actions import Fire, FireAgain
from rules.solomon.aiming import bearing
from rules.solomon.autopilot import groups, legal_order
from rules.solomon.costs import added_fire_cost, cp_left, move_cost
from rules.solomon.odds import Prospect, prospect
from rules.solomon.orders import orders_of, repeatable, ships_to_order, warning
from rules.solomon.phases import takes
from rules.solomon.ships import ARCS, OTHER, Ship, Side
from rules.solomon.state import Battle, FireOrder, MoveOrder, Order

AIMS = {f"{reach}.{arc}": (reach, arc) for arc in sorted(ARCS, key=lambda arc: arc != "side") for reach in REACHES}
ORDERS_SHOWN = 12


def _ids(battle: Battle, order: Order, t: Translations) -> Markup:
    return t.join(Markup(battle.by_key(key).id) for key in order.ships)


def _fire_lines(battle: Battle, order: FireOrder, t: Translations) -> list[str]:
    target = battle.by_key(order.target)
    aim = bearing(battle, battle.by_key(order.ships[0]), target, order)
    details = [t(f"band-{aim.band}"), t(f"arc-{aim.arc}")]
    if order.smoke:
        details.append(t("modifier-smoke"))
    lines: list[str] = [t("fire-order", ships=_ids(battle, order, t), target=label(target), details=t.join(details))]
    if cause := warning(battle, order):
        lines.append(t("order-warning", cause=t.refusal(cause)))
    return lines


def _move_line(battle: Battle, order: MoveOrder, t: Translations) -> str:
    ships = _ids(battle, order, t)
    if order.path:
        return t("path-order", ships=ships, path=order.path)
    speed = battle.by_key(order.ships[0]).speed if order.speed is None else order.speed
    return t("note-turned" if order.turned else "note-steamed", ships=ships, speed=speed)


def _given_orders(battle: Battle, side: Side, t: Translations) -> list[str]:
    orders = orders_of(battle, side)
    if not orders:
        return [t("no-orders-yet")]
    lines: list[str] = []
    if len(orders) > ORDERS_SHOWN:
        lines.append(t("earlier-orders", count=len(orders) - ORDERS_SHOWN))
    for order in orders[-ORDERS_SHOWN:]:
        match order:
            case MoveOrder():
                lines.append(_move_line(battle, order, t))
            case FireOrder():
                lines += _fire_lines(battle, order, t)
            case _:
                assert_never(order)
    return lines


def _ship_select(view: Viewpoint[Battle], choice: Choice, ships: list[Ship]) -> Select:
    t = view.t

    def described(ship: Ship) -> str:
        group = [escape(ship.group)] if ship.group else []
        guns = [escape(f"{ship.gun} {ship.firepower}")] if takes(view.state, Fire) else []
        heading = [t.word(ship.heading)] if view.state.plot else []
        return " · ".join([*group, *guns, t("speed-of", speed=ship.speed), *heading, *states(view.state, ship, t)])

    options = [Option(label(ship), str(ship.key), described(ship), ship.key in choice.ships) for ship in ships]
    return Select(t("choose-ships"), view.control("pick-ships", choice), options, most=len(options))


def _summary(battle: Battle, order: FireOrder, chances: Prospect, t: Translations) -> Markup:
    return t(
        "prospect",
        straddle=percent(chances.straddle),
        damage=f"{chances.damage:.1f}",
        cost=added_fire_cost(battle, order),
    )


def _plot_targets(view: Viewpoint[Battle], choice: Choice) -> tuple[list[str], list[Row]]:
    """Only legal targets, the best first. Choosing one gives the order."""
    battle = view.state
    t = view.t
    ships = choice.fleet(battle)
    offers = []
    for target in battle.afloat(OTHER[choice.side]):
        if order := legal_order(battle, ships, target):
            order.smoke = choice.smoke
            aims = [bearing(battle, battle.by_key(key), target, order) for key in order.ships]
            hexes = "–".join(map(str, sorted({min(a.hexes for a in aims), max(a.hexes for a in aims)})))
            arcs = "/".join(t(f"arc-{arc}") for arc in ARCS if any(aim.arc == arc for aim in aims))
            name = t("target-offer", target=label(target), hexes=hexes, arcs=arcs, able=len(aims), count=len(ships))
            chances = prospect(battle, order)
            offers.append((-chances.damage, Option(name, str(target.key), _summary(battle, order, chances, t))))
    options = [option for _, option in sorted(offers, key=lambda offer: offer[0])]
    if not options:
        return [t("no-legal-target")], []
    control = view.control("fire-at", choice, len(orders_of(battle, choice.side)))
    return [t("choose-a-target-to-fire")], [Select(t("choose-target"), control, options)]


def _own_board_fire(view: Viewpoint[Battle], choice: Choice) -> tuple[list[str], list[Row]]:
    battle = view.state
    t = view.t
    enemies = battle.afloat(OTHER[choice.side])
    if not any(enemy.key == choice.target for enemy in enemies):
        return [t("no-legal-target")], []
    keys = [ship.key for ship in choice.fleet(battle)]
    order = FireOrder(
        side=choice.side,
        ships=keys,
        target=choice.target,
        smoke=choice.smoke,
        range=choice.reach,
        arc=choice.arc,
        turned=choice.turned,
        target_speed=choice.target_speed,
    )
    targets = [Option(label(e), str(e.key), " · ".join(states(battle, e, t)), e.key == choice.target) for e in enemies]
    aims = [
        Option(f"{t(f'band-{reach}')} · {t(f'arc-{arc}')}", value, chosen=(reach, arc) == (choice.reach, choice.arc))
        for value, (reach, arc) in AIMS.items()
    ]
    conditions = [Option(t(f"condition-{name}"), name, chosen=name in choice.conditions) for name in CONDITIONS]
    return [f"🎯 {_summary(battle, order, prospect(battle, order), t)}", t("fire-gives-the-order")], [
        Select(t("choose-target"), view.control("pick-target", choice), targets),
        Select(t("choose-range"), view.control("pick-aim", choice), aims),
        Select(t("choose-conditions"), view.control("pick-conditions", choice), conditions, 0, len(conditions)),
    ]


def _moves(view: Viewpoint[Battle], choice: Choice) -> tuple[list[str], list[Row]]:
    battle = view.state
    t = view.t
    ships = choice.fleet(battle)
    top = min(map(battle.top_speed, ships))
    speed = min(ships[0].speed, top)
    count = len(orders_of(battle, choice.side))

    def cost(speed: int, *, turned: bool) -> int:
        return move_cost(battle, MoveOrder(side=choice.side, ships=[s.key for s in ships], speed=speed, turned=turned))

    speeds = [
        Option(t("move-turned" if turned else "move-straight", speed=n, cost=cost(n, turned=turned)), f"{n}.{turned:d}")
        for turned in ([False] if battle.plot else [False, True])
        for n in range(min(top, 11) + 1)
    ]
    rows: list[Row] = [Select(t("choose-speed"), view.control("steam", choice, count), speeds)]
    if battle.plot:
        paths = {"port": f"1-P-{speed - 1}", "starboard": f"1-S-{speed - 1}"} if speed else {}
        paths |= {"hard-port": f"1-P-1-P-{speed - 2}", "hard-starboard": f"1-S-1-S-{speed - 2}"} if speed > 1 else {}
        price = cost(speed, turned=True)
        turns = [
            Button(t(f"turn-{k}", cost=price), view.control("helm", choice, p, count), "primary")
            for k, p in paths.items()
        ]
        rows.append([*turns, view.button("type-path", choice)])
    return [t("no-order-holds-course")], rows


def _buttons(view: Viewpoint[Battle], choice: Choice, *, can_fire: bool) -> list[Button]:
    battle = view.state
    side = choice.side
    count = len(orders_of(battle, side))
    buttons = [view.button("give-fire", choice, count, style="primary")] if can_fire and not battle.plot else []
    if can_fire and battle.plot:
        buttons.append(view.button("no-smoke" if choice.smoke else "smoke", choice))
    if len(groups(ships_to_order(battle, side))) > 1:
        buttons.append(view.button("next-group", choice))
    if takes(battle, FireAgain) and repeatable(battle, side):
        buttons.append(view.button("fire-again", side, count))
    if count:
        buttons.append(view.button("cancel-order", side, count))
    if can_fire and not count:
        return [*buttons, Button(view.t("button-ready-without-firing"), view.control("ready", side))]
    return [*buttons, view.button("ready", side, style="success")]


def _ways_to_order(view: Viewpoint[Battle], choice: Choice) -> tuple[list[str], list[Row]]:
    """The hints and the controls for this phase's orders."""
    battle = view.state
    match battle.phase:
        case "movement":
            return _moves(view, choice)
        case "gunnery":
            return _plot_targets(view, choice) if battle.plot else _own_board_fire(view, choice)
        case "end":
            return [], []
        case _:
            assert_never(battle.phase)


def order_screen(view: Viewpoint[Battle], side: Side, choice: Choice | None = None) -> Message:
    battle = view.state
    t = view.t
    title = t("screen-title", side=side, phase=battle.phase, left=cp_left(battle, side), cp=battle.sides[side].cp)

    def screen(hints: list[str], rows: list[Row]) -> Message:
        return Message([Card(title, [*_given_orders(battle, side, t), "", *hints], Tone.BOARD)], rows)

    if battle.all_ready:
        return screen([t("dice-prompt")], [[view.button("advance", style="primary")]])
    if battle.sides[side].ready:
        return screen([t("waiting-for-other")], [[view.button("unready", side)]])
    ships = ships_to_order(battle, side)
    if choice is None or not choice.ships or not choice.ships <= {ship.key for ship in ships}:
        choice = next_choice(battle, side)
    if not ships:
        return screen([t("all-ordered")], [_buttons(view, choice, can_fire=False)])
    hints, rows = _ways_to_order(view, choice)
    buttons = _buttons(view, choice, can_fire=bool(rows) and takes(battle, Fire))
    return screen(hints, [_ship_select(view, choice, ships), *rows, buttons])
