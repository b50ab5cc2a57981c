"""The order that a commander is putting together, carried in the order screen's controls."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from rules.refusal import Refusal
from rules.solomon.actions import Fire
from rules.solomon.aiming import SPEED_AT, bearing, is_close, pace_of
from rules.solomon.autopilot import groups, legal_order
from rules.solomon.hexes import Arc
from rules.solomon.orders import ships_to_order
from rules.solomon.phases import takes
from rules.solomon.ships import ARCS, OTHER, Ship, Side
from rules.solomon.state import Battle, FireOrder

Reach = Literal["close", "short", "medium", "long"]
REACHES: tuple[Reach, ...] = get_args(Reach)
SIDES = tuple(OTHER)
CONDITIONS = ("turned", "smoke", *SPEED_AT)


def _to_bits(positions: Iterable[int]) -> int:
    return sum(1 << position for position in positions)


def _from_bits(bits: int) -> frozenset[int]:
    return frozenset(position for position in range(bits.bit_length()) if bits >> position & 1)


@dataclass(frozen=True)
class Choice:
    side: Side
    ships: frozenset[int] = frozenset()
    target: int = 0
    reach: Reach = "short"
    arc: Arc = "side"
    conditions: frozenset[str] = frozenset()

    def __str__(self) -> str:
        """Six numbers in hexadecimal, to fit in a control. Old messages hold these, so their order never changes."""
        numbers = [
            SIDES.index(self.side),
            REACHES.index(self.reach),
            ARCS.index(self.arc),
            _to_bits(CONDITIONS.index(name) for name in self.conditions),
            self.target,
            _to_bits(self.ships),
        ]
        return ".".join(f"{number:x}" for number in numbers)

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            side, reach, arc, conditions, target, ships = (int(part, 16) for part in text.split("."))
            return cls(
                side=SIDES[side],
                reach=REACHES[reach],
                arc=ARCS[arc],
                conditions=frozenset(CONDITIONS[position] for position in _from_bits(conditions)),
                target=target,
                ships=_from_bits(ships),
            )
        except (ValueError, IndexError):
            raise Refusal("stale-control") from None

    def fleet(self, battle: Battle) -> list[Ship]:
        return [ship for ship in battle.ships if ship.key in self.ships and ship.side == self.side]

    @property
    def smoke(self) -> bool:
        return "smoke" in self.conditions

    @property
    def turned(self) -> bool:
        return "turned" in self.conditions

    @property
    def target_speed(self) -> int | None:
        return next((speed for pace, speed in SPEED_AT.items() if pace in self.conditions), None)


def with_target(battle: Battle, choice: Choice, target: Ship) -> Choice:
    conditions = choice.conditions - SPEED_AT.keys() | {pace_of(battle, target.speed)}
    return replace(choice, target=target.key, conditions=conditions)


def filled_in(battle: Battle, side: Side, ships: list[Ship]) -> Choice:
    """For these ships, as they fired last turn."""
    choice = Choice(side, frozenset(ship.key for ship in ships))
    enemies = battle.afloat(OTHER[side])
    if not takes(battle, Fire) or battle.plot or not ships or not enemies:
        return choice
    first = ships[0]
    aim = first.last_aim
    if first.turned:
        choice = replace(choice, conditions=frozenset(["turned"]))
    target = max(enemies, key=lambda enemy: bool(aim and enemy.key == aim.target))
    if aim:
        seen = bearing(
            battle, first, target, FireOrder(side=side, ships=[first.key], target=0, range=aim.range, arc=aim.arc)
        )
        reach: Reach = "close" if is_close(battle, seen) else seen.band
        choice = replace(choice, reach=reach, arc=aim.arc)
    return with_target(battle, choice, target)


def next_choice(battle: Battle, side: Side, after: Choice | None = None) -> Choice:
    """The next group without an order. On a plot, those with something to fire at come first."""
    waiting = groups(ships_to_order(battle, side))
    if battle.plot and takes(battle, Fire):
        waiting.sort(key=lambda group: not any(legal_order(battle, group, e) for e in battle.afloat(OTHER[side])))
    current = next((n for n, group in enumerate(waiting, 1) if after and group[0].key in after.ships), 0)
    return filled_in(battle, side, waiting[current % len(waiting)] if waiting else [])
