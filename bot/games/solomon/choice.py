"""The order that a commander is putting together, carried in the order screen's controls."""

from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from rules.refusal import Refusal
from rules.solomon.aiming import bearing, unfit_to_fire
from rules.solomon.autopilot import groups, legal_order
from rules.solomon.hexes import Arc
from rules.solomon.orders import unordered
from rules.solomon.ships import ARCS, OTHER, Ship, Side
from rules.solomon.state import Battle, FireOrder
from rules.solomon.tables import number

Reach = Literal["close", "short", "medium", "long"]
REACHES: tuple[Reach, ...] = get_args(Reach)
SIDES = tuple(OTHER)
TARGET_SPEEDS = {"stopped": 0, "slow": 1, "fast": 6}
CONDITIONS = ("turned", "smoke", *TARGET_SPEEDS)


@dataclass(frozen=True)
class Choice:
    side: Side
    ships: frozenset[int] = frozenset()
    target: int = 0
    reach: Reach = "short"
    arc: Arc = "side"
    conditions: frozenset[str] = frozenset()

    def __str__(self) -> str:
        conditions = sum(1 << CONDITIONS.index(name) for name in self.conditions)
        small = SIDES.index(self.side), REACHES.index(self.reach), ARCS.index(self.arc), conditions, self.target
        return ".".join(f"{part:x}" for part in (*small, sum(1 << key for key in self.ships)))

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            side, reach, arc, conditions, target, ships = (int(part, 16) for part in text.split("."))
            keys = frozenset(key for key in range(ships.bit_length()) if ships >> key & 1)
            named = frozenset(name for bit, name in enumerate(CONDITIONS) if conditions >> bit & 1)
            return cls(SIDES[side], keys, target, REACHES[reach], ARCS[arc], named)
        except (ValueError, IndexError):
            raise Refusal("stale-control") from None

    def fleet(self, battle: Battle) -> list[Ship]:
        return [ship for ship in battle.ships if ship.key in self.ships and ship.side == self.side]

    @property
    def reported(self) -> dict[str, object]:
        """What an own board's fire order says."""
        speed = next((speed for name, speed in TARGET_SPEEDS.items() if name in self.conditions), None)
        return {"range": self.reach, "arc": self.arc, "turned": "turned" in self.conditions, "target_speed": speed}


def available(battle: Battle, side: Side) -> list[Ship]:
    """Those that can take an order now."""
    ships = unordered(battle, side)
    if battle.phase != "gunnery":
        return ships
    return [ship for ship in ships if (ship.gun if battle.gunnery_only else not unfit_to_fire(battle, ship))]


def _speed_class(battle: Battle, target: Ship) -> str:
    if not target.speed:
        return "stopped"
    return "slow" if target.speed <= number(battle.tables.numbers.slow_speed) else "fast"


def with_target(battle: Battle, choice: Choice, target: Ship) -> Choice:
    conditions = choice.conditions - TARGET_SPEEDS.keys() | {_speed_class(battle, target)}
    return replace(choice, target=target.key, conditions=conditions)


def filled_in(battle: Battle, side: Side, ships: list[Ship]) -> Choice:
    """For these ships, as they fired last turn."""
    choice = Choice(side, frozenset(ship.key for ship in ships))
    enemies = battle.afloat(OTHER[side])
    if battle.phase != "gunnery" or battle.plot or not ships or not enemies:
        return choice
    first, aim = ships[0], ships[0].last_aim
    choice = replace(choice, conditions=frozenset(["turned"] * first.turned))
    target = max(enemies, key=lambda enemy: bool(aim and enemy.key == aim.target))
    if aim:
        seen = bearing(
            battle, first, target, FireOrder(side=side, ships=[first.key], target=0, range=aim.range, arc=aim.arc)
        )
        reach: Reach = "close" if seen.hexes <= number(battle.tables.numbers.close_range) else seen.band
        choice = replace(choice, reach=reach, arc=aim.arc)
    return with_target(battle, choice, target)


def next_choice(battle: Battle, side: Side, after: Choice | None = None) -> Choice:
    """The next group without an order. On a plot, those with something to fire at come first."""
    waiting = groups(available(battle, side))
    if battle.plot and battle.phase == "gunnery":
        waiting.sort(key=lambda group: not any(legal_order(battle, group, e) for e in battle.afloat(OTHER[side])))
    current = next((n for n, group in enumerate(waiting, 1) if after and group[0].key in after.ships), 0)
    return filled_in(battle, side, waiting[current % len(waiting)] if waiting else [])
