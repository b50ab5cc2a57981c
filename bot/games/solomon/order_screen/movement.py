"""Giving move orders."""

from math import prod

from bot.games.solomon.order_screen.choice import Choice, Ways, ids, rounded, too_dear
from bot.ui.cards import Button, Option, Row, Select
from bot.ui.markup import Markup
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.solomon.costs import cp_left, steering_cost
from rules.solomon.courses import Course, courses, loses_a_turn, pose_of
from rules.solomon.foresight import Passage, passages
from rules.solomon.hexes import ahead, read_path, spell
from rules.solomon.orders import orders_of
from rules.solomon.ships import Side
from rules.solomon.state import Battle, MoveOrder

MOST_SPEED_OFFERED = 11


def _column(ships: list[int], run: dict[int, Course]) -> list[int]:
    """These ships, and then those that come in their wake."""
    column = list(ships)
    for leader in column:
        column += [key for key, course in run.items() if course.leader == leader]
    return column


def _followers(battle: Battle, side: Side, order: MoveOrder) -> list[int]:
    """The ships that would come in the wake of those with this order."""
    others = [given for given in battle.moves if given is not order]
    run = courses(battle, battle.afloat(side), [*others, order])
    return _column(order.ships, run)[len(order.ships) :]


def order_line(battle: Battle, order: MoveOrder, t: Translations) -> str:
    ships = ids(battle, order.ships, t)
    if order.path:
        line = t("path-order", ships=ships, path=spell(read_path(order.path)))
        followers = _followers(battle, order.side, order)
        return f"{line} {t('with-followers', ships=ids(battle, followers, t))}" if followers else line
    speeds = sorted({battle.by_key(key).speed if order.speed is None else order.speed for key in order.ships})
    return "✓ " + t("note-turned" if order.turned else "note-steamed", ships=ships, speed="/".join(map(str, speeds)))


def warnings(battle: Battle, runs: dict[int, Passage], t: Translations) -> list[str]:
    """About where the side's ships will go as their orders stand."""
    lines: list[str] = []
    if stopped := [key for key, passage in runs.items() if passage.course.stopped]:
        lines.append(t("warning-land", ships=ids(battle, stopped, t)))
    short = [
        key
        for order in battle.moves
        for key in order.ships
        if key in stopped and loses_a_turn(battle.by_key(key), order.path or "0", battle.land)
    ]
    if short:
        lines.append(t("warning-turn-lost", ships=ids(battle, short, t)))
    if met := {key: passage.on_target for key, passage in runs.items() if passage.on_target}:
        chances = (t("ship-at-risk", ship=battle.by_key(key).id, chance=rounded(risk)) for key, risk in met.items())
        lines.append(t("warning-met", ships=t.join(chances)))
    if waiting := [key for key, passage in runs.items() if passage.in_a_wedge and not passage.on_target]:
        lines.append(t("warning-wedge", ships=ids(battle, waiting, t)))
    return lines


def _with_hazards(view: Viewpoint[Battle], choice: Choice, label: str, path: str) -> str:
    """Of this path, to the chosen ships and those that would follow them."""
    battle = view.state
    if not (battle.plot and (battle.land or battle.spreads)):
        return label
    order = MoveOrder(side=choice.side, ships=sorted(choice.ships), path=path)
    runs = passages(battle, choice.side, [*battle.moves, order])
    moved = _column(order.ships, {key: passage.course for key, passage in runs.items()})
    column = [runs[key] for key in moved]
    hazards: list[str] = [view.t("hazard-land")] if any(passage.course.stopped for passage in column) else []
    if risk := 1 - prod(1 - passage.on_target for passage in column):
        hazards.append(view.t("hazard-torpedoes", chance=rounded(risk)))
    return " ".join([label, *hazards])


def _turns(speed: int) -> dict[str, str]:
    """The usual paths, each turning as soon as it can."""
    paths = {"port": f"1 P {speed - 1}", "starboard": f"1 S {speed - 1}"} if speed else {}
    return paths | (
        {"hard-port": f"1 P 1 P {speed - 2}", "hard-starboard": f"1 S 1 S {speed - 2}"} if speed > 1 else {}
    )


def _helm(view: Viewpoint[Battle], choice: Choice, speed: int) -> list[tuple[str, str]]:
    """Each turn at this speed that can be paid for and made: its label, and its path as a control holds it."""
    ships = choice.fleet(view.state)
    cost = steering_cost(view.state, ships, speed, turned=True)
    paths = _turns(speed) if cost <= cp_left(view.state, choice.side) else {}
    return [
        (_with_hazards(view, choice, view.t(f"turn-{name}", cost=cost), path), path.replace(" ", "-"))
        for name, path in paths.items()
        if not any(loses_a_turn(ship, path, view.state.land) for ship in ships)
    ]


def _hints(battle: Battle, choice: Choice, speed: int, t: Translations) -> list[str]:
    if not battle.plot:
        return [t("no-order-holds-course")]
    hints: list[str] = [t("no-order-follows" if battle.columns else "no-order-holds-course")]
    order = MoveOrder(side=choice.side, ships=sorted(choice.ships), path=str(speed))
    if followers := _followers(battle, choice.side, order):
        hints.insert(0, t("would-follow", ships=ids(battle, followers, t)))
    if any(ahead(*pose_of(ship), 1) in battle.land for ship in choice.fleet(battle)):
        hints.append(t("at-the-shore"))
    if any(spread.side != choice.side for spread in battle.spreads):
        hints.append(t("torpedo-risk-is"))
    return hints


def ways(view: Viewpoint[Battle], choice: Choice) -> Ways:
    battle = view.state
    t = view.t
    ships = choice.fleet(battle)
    if len({ship.formation for ship in ships}) > 1:
        return Ways([t("refused-one-group-only")])
    top = min(map(battle.top_speed, ships))
    left = cp_left(battle, choice.side)
    speeds = []
    for turned in [False] if battle.plot else [False, True]:
        for speed in range(min(top, MOST_SPEED_OFFERED) + 1):
            if (cost := steering_cost(battle, ships, speed, turned=turned)) <= left:
                label: str = t("move-turned" if turned else "move-straight", speed=speed, cost=cost)
                speeds.append(Option(_with_hazards(view, choice, label, str(speed)), f"{speed}.{turned:d}"))
    if not speeds:
        return Ways([too_dear(battle, steering_cost(battle, ships, top, turned=False), left, t)])
    count = len(orders_of(battle, choice.side))
    rows: list[Row] = [Select(t("choose-speed"), view.control("steam", str(choice), count), speeds)]
    speed = min(ships[0].speed or 1, top)  # A ship that is stopped has to get under way to turn.
    if battle.plot:
        for label, path in _helm(view, choice, top) if speed < top else ():
            speeds.append(Option(t("move-at-speed", speed=top, turn=Markup(label)), f"{path}.1"))
        helm = _helm(view, choice, speed)
        buttons = [Button(label, view.control("helm", str(choice), path, count), "primary") for label, path in helm]
        rows.append([*buttons, view.button("type-path", str(choice))])
    return Ways(_hints(battle, choice, speed, t), rows)
