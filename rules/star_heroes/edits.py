"""The GM's changes to a battle."""

from rules.game import advice, note
from rules.names import SEPARATOR, find, numbered, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.actions import Add, Declare, Edit, Keep, Remove, SetAutopilot, SetRulings, SetStory
from rules.star_heroes.crews import short_handed
from rules.star_heroes.events import Event
from rules.star_heroes.numbering import come_into_sight, make_way
from rules.star_heroes.rounds import decide
from rules.star_heroes.secrets import SHIP
from rules.star_heroes.ships import OTHER, Ship, Weapon
from rules.star_heroes.state import MAX_SHIPS, Battle

VISIBLE_FROM_OUTSIDE = {"name", "presence", "side", "visibility"}
TERMS = {"armor": "armor_points"}
"""The fields for which this game has a word of its own, where another game's field has the same key."""


def _unseen(battle: Battle, ship: Ship) -> bool:
    return ship.visibility == "held" or not battle.begun


def add(battle: Battle, action: Add) -> list[Event]:
    """A ship added during a round first acts in the next."""
    new = action.ship
    count = action.count
    if action.mob:
        size = count if count > 1 else max(1, new.dp)
        new = new.model_copy(update={"mob": True, "dp": size, "max_dp": size})
        count = 1
    if len(battle.ships) + count > MAX_SHIPS:
        raise Refusal("too-many-ships", most=MAX_SHIPS)
    if new.hangar and (action.count > 1 or any(_same_campaign_ship(ship, new) for ship in battle.ships)):
        raise Refusal("campaign-ship-twice", ship=new.hangar)
    held = new.visibility == "held"
    names = numbered(new.name, count, battle.ships_in_sight if action.discreet and not held else battle.ships)
    battle.last_key = max(battle.last_key, action.after_key)
    series = new.name if action.discreet and held else None
    for name in names:
        battle.ships.append(new.model_copy(update={"name": name, "key": battle.new_key(), "series": series}, deep=True))
    added = note("added", ships=SEPARATOR.join(names), side=new.side, secret=_unseen(battle, new))
    return [added, *make_way(battle), *short_handed(new)]


def _same_campaign_ship(ship: Ship, new: Ship) -> bool:
    if new.loan is None:
        return ship.hangar == new.hangar
    return ship.loan is not None and ship.loan.id == new.loan.id


def remove(battle: Battle, action: Remove) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    battle.ships.remove(ship)
    battle.secrets_removed |= ship.secret
    removed = note("removed", ship=ship.name, secret=_unseen(battle, ship))
    if not (ship.hangar and battle.begun):
        return [removed]
    if ship.secret:
        return [removed, advice("removed-unkept", ship=ship.name)]
    return [note("removed-unkept", ship=ship.name)]


def keep(battle: Battle, action: Keep) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    ship.hangar = action.hangar or ship.name
    ship.loan = action.loan
    if action.loan and not action.loan.new:
        return [note("kept-in-place", ship=ship.name, name=ship.hangar, secret=True)]
    return [note("kept", ship=ship.hangar, secret=True)]


def edit(battle: Battle, action: Edit) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    before = ship.model_copy()
    changes = {field: value for field, value in action if field not in {"do", "say", "ship"} and value is not None}
    for field, value in changes.items():
        setattr(ship, field, _rearmed(before, value) if field == "weapons" else value)
    _fit_dp(battle, ship, action)
    if ship.name != before.name:
        ship.series = None
        ship.loan = ship.loan and ship.loan.model_copy(update={"renamed": True})
    renumbered = come_into_sight(battle, ship) if ship.series and ship.visibility != "held" else []
    require_distinct(battle.ships)
    ship.require_open_to_players()
    if action.lead:
        for other in battle.ships:
            other.lead = other is ship or (other.lead and other.side != ship.side)
    changed = [key for key in dict.fromkeys([*changes, "dp"]) if getattr(before, key) != getattr(ship, key)]
    events = [_edited(battle, before, ship, key) for key in changed]
    battle.losses = [ship.name if name == before.name else name for name in battle.losses]
    if ship.condition != before.condition and not _unseen(battle, ship):
        events += _new_condition(battle, before, ship)
    if changes.keys() & {"weapons", "mob"}:
        events += short_handed(ship)
    return [*events, *renumbered]


def _new_condition(battle: Battle, before: Ship, ship: Ship) -> list[Event]:
    """A ship that the GM brings down, or back, is announced as one in the fight would be."""
    if ship.dp > 0:
        battle.losses = [name for name in battle.losses if name != ship.name]
        events: list[Event] = [note("looks", ship=ship.name, condition=ship.condition)] if ship.secret else []
        if before.dp <= 0 and ship.active:
            events.append(note("fights-next-round" if ship.key in battle.missed else "fights-on", ship=ship.name))
        return events
    if before.dp > 0:
        battle.losses.append(ship.name)
    return [note("brought-down", ship=ship.name, fate="wiped_out" if ship.mob else ship.condition)]


def _fit_dp(battle: Battle, ship: Ship, action: Edit) -> None:
    if action.dp is not None and action.dp > ship.max_dp:
        # In a fight, and on a campaign ship, that is more likely a slip than a refit.
        if action.max_dp or ship.hangar or (battle.begun and not ship.mob):
            raise Refusal("dp-over-max", ship=ship.name, most=ship.max_dp)
        ship.max_dp = action.dp
    ship.dp = min(max(ship.dp, 0) if ship.mob else ship.dp, ship.max_dp)


def _rearmed(ship: Ship, weapons: list[Weapon]) -> list[Weapon]:
    """A weapon that keeps its name keeps what it has spent."""
    require_distinct(weapons)
    had = {weapon.name: weapon for weapon in ship.weapons}
    rearmed = [weapon.model_copy() for weapon in weapons]
    for weapon in rearmed:
        if before := had.get(weapon.name):
            weapon.spent = before.spent
            weapon.fired = before.fired
            weapon.reloading = min(before.reloading, weapon.reload)
    return rearmed


def _edited(battle: Battle, before: Ship, ship: Ship, field: str) -> Event:
    secret = _unseen(battle, ship) or field in SHIP.secret or (ship.secret and field not in VISIBLE_FROM_OUTSIDE)
    name = ship.name if before.visibility == "held" else before.name
    value = getattr(ship, field)
    if field == "visibility" and before.visibility == "held":
        return note("added", ships=ship.name, side=ship.side, secret=secret)
    if field == "weapons":
        return note("rearmed", ship=name, weapons=SEPARATOR.join(w.name for w in ship.weapons) or "—", secret=secret)
    if field in {"visibility", "presence", "side"} or isinstance(value, bool):
        return note("switched", ship=name, field=field, value=str(value).lower(), secret=secret)
    term = TERMS.get(field, field)
    return note("edited", ship=name, field=term, before=getattr(before, field), value=value, secret=secret)


def set_autopilot(battle: Battle, action: SetAutopilot) -> list[Event]:
    for ship in battle.ships:
        if action.side in {None, ship.side}:
            ship.autopilot = action.on
            for member in ship.crew:
                member.autopilot &= action.on
    battle.quiet_rounds = 0
    if action.stalemate:
        return [note("stalemate")]
    return [note("autopilot-on" if action.on else "autopilot-off", side=action.side or "both")]


def set_rulings(battle: Battle, action: SetRulings) -> list[Event]:
    battle.rulings = battle.rulings.model_copy(update=action.model_dump(exclude={"do", "say"}, exclude_none=True))
    return [note("rulings", **battle.rulings.model_dump())]


def declare(battle: Battle, action: Declare) -> list[Event]:
    if not battle.begun:
        raise Refusal("not-begun")
    battle.declared = action.outcome is not None
    if action.outcome:
        return decide(battle, action.outcome)
    for side in OTHER:
        if not battle.active(side):
            raise Refusal("empty-side", side=side)
    battle.outcome = None
    battle.turns_taken += 1
    return [note("resumed")]


def set_story(battle: Battle, action: SetStory) -> list[Event]:
    battle.briefing = action.briefing
    battle.reward = action.reward
    battle.next = action.next
    return [note("story-set", secret=True)]
