"""Who plays whom: joining, stepping away, handing over, and taking the helm."""

from rules.game import note
from rules.names import find, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.actions import HandOver, Join, SeatAction, StepAway, TakeHelm
from rules.star_heroes.events import Event
from rules.star_heroes.ships import MAX_CREW, Crew, Ship
from rules.star_heroes.state import Battle


def characters(battle: Battle, player: int) -> list[tuple[Ship, Crew]]:
    return [(ship, member) for ship in battle.ships for member in ship.crew if member.player == player]


def ships_to_join(battle: Battle) -> list[Ship]:
    return [ship for ship in battle.active("heroes") if not ship.secret]


def free_seats(battle: Battle) -> list[tuple[Ship, Crew]]:
    return [(s, m) for s in ships_to_join(battle) for m in s.crew if m.player is None and not m.nameless]


def join(battle: Battle, action: Join) -> list[Event]:
    for own_ship, own in characters(battle, action.player):
        if own_ship.active:
            raise Refusal("already-aboard", who=own.name)
    if not (ships := ships_to_join(battle)):
        raise Refusal("no-ship-to-join")
    ship = find(action.ship, ships, "ship")
    if isinstance(action.crew, str):
        member = find(action.crew, ship.crew, "crew")
        if member.player is not None:
            raise Refusal("seat-taken", who=member.name)
    else:
        member = Crew.model_validate(action.crew.model_dump())
        _board(ship, member)
    member.player = action.player
    member.away = False
    return [note("joined", who=member.name, ship=ship.name)]


def _board(ship: Ship, member: Crew) -> None:
    """A newcomer relieves a nameless hand, if there is one."""
    hand = next((hand for hand in ship.crew if hand.nameless and hand.player is None), None)
    if hand:
        member.acted = hand.acted
        ship.crew[ship.crew.index(hand)] = member
    elif len(ship.crew) < MAX_CREW:
        ship.crew.append(member)
    else:
        raise Refusal("ship-full", ship=ship.name, most=MAX_CREW)
    require_distinct(ship.crew)


def _seat(battle: Battle, action: SeatAction) -> tuple[Ship, Crew]:
    ship = battle.in_sight(action.ship)
    return ship, find(action.crew, ship.crew, "crew")


def step_away(battle: Battle, action: StepAway) -> list[Event]:
    ship, member = _seat(battle, action)
    member.away = action.away
    return [note("stepped-away" if action.away else "came-back", who=member.name, secret=ship.secret)]


def hand_over(battle: Battle, action: HandOver) -> list[Event]:
    ship, member = _seat(battle, action)
    member.player = action.player
    member.away = False
    ship.require_open_to_players()
    return [note("handed-over" if action.player else "seat-freed", who=member.name, secret=ship.secret)]


def take_helm(battle: Battle, action: TakeHelm) -> list[Event]:
    ship, pilot = _seat(battle, action)
    for member in ship.crew:
        member.pilot = member is pilot
    return [note("took-helm", who=pilot.name, ship=ship.name, secret=ship.secret)]
