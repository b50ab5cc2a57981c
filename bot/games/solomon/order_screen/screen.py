"""The screen as a whole: the orders given, the ships chosen, this phase's ways to order them, and the side's map."""

from typing import assert_never

from bot.games.game import Picture
from bot.games.solomon.board import label, phase_name, states, torpedo_name, torpedoes_left
from bot.games.solomon.order_screen import gunnery, launching, movement
from bot.games.solomon.order_screen.choice import Choice, Ways, next_choice, waiting_groups
from bot.ui.cards import MOST_ROWS, ROW_WIDTH, Button, Card, Message, Option, Row, Select, Tone
from bot.ui.markup import escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.solomon.actions import Fire, Launch, Move
from rules.solomon.costs import cp_left
from rules.solomon.foresight import Passage, passages
from rules.solomon.orders import orders_of, ships_to_order
from rules.solomon.phases import phase_rules, takes
from rules.solomon.repeating import affordable, last_turns_fire, unrepeatable
from rules.solomon.ships import Ship, Side
from rules.solomon.state import Battle, FireOrder, LaunchOrder, MoveOrder
from rules.solomon.torpedoes import spread_from

ORDERS_SHOWN = 12
NAMES_SHOWN = 8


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
                lines.append(movement.order_line(battle, order, t))
            case FireOrder():
                lines += gunnery.order_lines(battle, order, t)
            case LaunchOrder():
                lines.append(launching.order_line(battle, order, t))
            case _:
                assert_never(order)
    return lines


def _ship_select(view: Viewpoint[Battle], choice: Choice, ships: list[Ship]) -> Select:
    battle = view.state
    t = view.t

    def described(ship: Ship) -> str:
        facts: list[str] = [escape(ship.group)] if ship.group else []
        if takes(battle, Fire):
            facts.append(escape(f"{ship.gun} {ship.firepower}"))
        if takes(battle, Launch):
            facts += [torpedo_name(ship, t), torpedoes_left(ship, t)]
        heading = [t.word(ship.heading)] if battle.plot else []
        return " · ".join([*facts, t("speed-of", speed=ship.speed), *heading, *states(battle, ship, t)])

    options = [Option(label(ship), str(ship.key), described(ship), ship.key in choice.ships) for ship in ships]
    return Select(t("choose-ships"), view.control("pick-ships", str(choice)), options, most=len(options))


def _ways(view: Viewpoint[Battle], choice: Choice) -> Ways:
    battle = view.state
    t = view.t
    ships = choice.fleet(battle)
    if not ships:
        return Ways([t("the-rest-follow" if ships_to_order(battle, choice.side) else "all-ordered")])
    match battle.phase:
        case "movement":
            ways = movement.ways(view, choice)
        case "gunnery":
            ways = gunnery.ways(view, choice)
        case "end":
            ways = launching.ways(view, choice)
        case _:
            assert_never(battle.phase)
    names = t.join(label(ship) if len(ships) <= NAMES_SHOWN else ship.id or "" for ship in ships)
    ways.hints.insert(0, t("chosen-ships", ships=names))
    return ways


def _repeating(view: Viewpoint[Battle], side: Side, ways: Ways) -> None:
    """Offer last turn's fire, as far as it can be paid for."""
    battle = view.state
    last = last_turns_fire(battle, side) if takes(battle, Fire) else []
    paid = affordable(battle, side, last)
    left_out = sum(len(order.ships) for order in last) - sum(len(order.ships) for order in paid)
    unable = unrepeatable(battle, side) if last else []
    if unable:
        ways.hints.append(view.t("cannot-repeat-at-all", ships=view.t.join(ship.id or "" for ship in unable)))
    if paid:
        usual = "button-fire-rest-again" if unable else "button-fire-again"
        name = view.t("button-fire-some-again" if left_out else usual)
        ways.buttons.append(Button(name, view.control("fire-again", side, len(orders_of(battle, side)))))
    if left_out:
        ways.hints.append(view.t("cannot-repeat" if battle.plot else "cannot-repeat-set-cp", count=left_out))


def _last_rows(view: Viewpoint[Battle], choice: Choice, ways: Ways) -> list[Row]:
    """Ready has a row of its own where there is room. Where there is not, what is least needed gives way."""
    battle = view.state
    side = choice.side
    count = len(orders_of(battle, side))
    buttons = list(ways.buttons)
    if count:
        buttons.append(view.button("cancel-order", side, count))
    if len(waiting_groups(battle, side)) > 1:
        buttons.append(view.button("next-group", str(choice)))
    if not battle.plot:
        buttons.append(view.button("points"))
    ready = [view.button("ready", side, style="success")]
    if ways.can_fire and not count:
        ready = [Button(view.t("button-ready-without-firing"), view.control("ready", side))]
    if phase_rules(battle).successor and (takes(battle, Move) or battle.has_torpedoes or not battle.plot):
        ready.append(view.button("ready-for-turn", side))
    if 1 + len(ways.rows) + 2 <= MOST_ROWS:
        return [buttons, ready]
    return [buttons[: ROW_WIDTH - len(ready)] + ready]


def _map(view: Viewpoint[Battle], side: Side, ahead: dict[int, Passage], choice: Choice | None) -> Picture:
    from bot.games.solomon.plot.picture import Sketch, draw_plot

    battle = view.state
    aimed = [(key, order.beam) for order in battle.launches if order.side == side for key in order.ships]
    if choice and takes(battle, Launch):
        aimed += [(key, choice.beam) for key in sorted(choice.ships)]
    sketch = Sketch(
        {key: passage.course for key, passage in ahead.items()},
        {key for key, passage in ahead.items() if passage.course.stopped or passage.on_target},
        [spread_from(battle.by_key(key), beam) for key, beam in aimed if battle.by_key(key).torpedo],
    )
    return Picture("orders.png", draw_plot(view, sketch))


def _standing_by(view: Viewpoint[Battle], side: Side) -> Ways | None:
    """For a side that is not giving orders now."""
    battle = view.state
    t = view.t
    fleet = battle.sides[side]
    if not view.awaited:
        return Ways(
            [t("dice-prompt" if battle.all_ready else "idle-prompt")], [[view.button("advance", style="primary")]]
        )
    if fleet.ready:
        return Ways(
            [t("waiting-for-turn" if fleet.rest_of_turn else "waiting-for-other")], [[view.button("unready", side)]]
        )
    if side not in view.awaited:
        buttons = [view.button("ready-for-turn", side)] if phase_rules(battle).successor else []
        return Ways([t("nothing-to-order")], [buttons if battle.plot else [view.button("points"), *buttons]])
    return None


def order_screen(view: Viewpoint[Battle], side: Side, choice: Choice | None = None) -> Message:
    """It draws, so it belongs in a lane."""
    battle = view.state
    t = view.t
    if ways := _standing_by(view, side):
        choice = None
        rows = ways.rows
    else:
        ships = ships_to_order(battle, side)
        if choice is None or not choice.ships or not choice.ships <= {ship.key for ship in ships}:
            choice = next_choice(battle, side)
        ways = _ways(view, choice)
        _repeating(view, side, ways)
        rows = [*([_ship_select(view, choice, ships)] if ships else []), *ways.rows, *_last_rows(view, choice, ways)]
    ahead = passages(battle, side, battle.moves) if battle.plot and takes(battle, Move) else {}
    title = t("screen-title", side=side, phase=phase_name(battle), left=cp_left(battle, side), cp=battle.sides[side].cp)
    lines = [*_given_orders(battle, side, t), *movement.warnings(battle, ahead, t), "", *ways.hints]
    message = Message([Card(title, lines, Tone.BOARD)], [row for row in rows if row])
    if battle.plot:
        _map(view, side, ahead, choice).add_to(message)
    return message
