"""Who may do what, and whom the battle waits for."""

from rules.game import Action, Actor, Awaiting
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.actions import (
    Add,
    ApplyEffect,
    Begin,
    BreakThrough,
    CrewAction,
    Delay,
    EditCrew,
    HandOver,
    HoldFire,
    Join,
    PartingShot,
    SeatAction,
    StepAway,
    TakeHelm,
    UseSkill,
    Withdraw,
)
from rules.star_heroes.crews import characters, would_act_twice
from rules.star_heroes.rounds import ship_to_act
from rules.star_heroes.ships import OTHER, Character, Crew, Ship
from rules.star_heroes.state import Battle


def own_crew(battle: Battle, player: int) -> list[Crew]:
    """The player's characters on the acting ship, those who have yet to act first."""
    ship = ship_to_act(battle)
    if not characters(battle, player):
        raise Refusal("not-aboard")
    own = sorted((member for member in ship.crew if member.player == player), key=lambda member: member.acted)
    if not own:
        first, _ = max(characters(battle, player), key=lambda seat: seat[0].active)
        if not first.active:
            raise Refusal("ship-is-out", ship=first.name, status=first.fate)
        raise Refusal("not-your-turn", ship=ship.name)
    return own


def crew_to_act(battle: Battle, actor: Actor, named: str | None = None) -> str | None:
    """The name of the member for whom this actor acts. A GM's choice is left to the rules unless players are due."""
    if not actor.gm:
        own = own_crew(battle, actor.user)
        member = own[0] if named is None else battle.acting.member(named)
        if member.player != actor.user:
            raise Refusal("not-your-character", who=member.label)
        return member.name
    waiting = ship_to_act(battle).yet_to_act
    if named is not None:
        return battle.acting.member(named).name
    if not any(member.present for member in waiting):
        return None
    return max(waiting, key=lambda member: (member.player == actor.user, not member.present, member.intellect)).name


def parting_gunners(battle: Battle, actor: Actor) -> list[Ship]:
    """The ships from which this actor may take the parting shot."""
    if battle.breaking is None:
        raise Refusal("no-parting-shot")
    armed = [ship for ship in battle.active(OTHER[battle.breaking]) if ship.loaded_weapons]
    own = [ship for ship in armed if actor.gm or actor.user in ship.players]
    if not own:
        raise Refusal("parting-shot-first")
    return own


def authorize(battle: Battle, actor: Actor, action: Action) -> Action:
    """Players act only as their own character, on their ship's turn. The GM may do anything."""
    if isinstance(action, UseSkill | ApplyEffect):
        action = action.model_copy(update={"lingers": True})
    if isinstance(action, Join) and isinstance(action.crew, Character):
        action = action.model_copy(update={"moves": True})
    if actor.gm and isinstance(action, Add):
        _require_no_twin(battle, action.ship)
        return _discreet(battle, action)
    if actor.gm:
        return action
    if isinstance(action, CrewAction):
        return action.model_copy(update={"crew": crew_to_act(battle, actor, action.crew)})
    _require_a_players(battle, actor, action)
    return action


def _require_no_twin(battle: Battle, new: Ship) -> None:
    """A kept character can have flown two campaign ships, and be aboard both in the hangar."""
    coming = {member.kept.id for member in new.crew if member.kept}
    for ship in battle.ships:
        for member in ship.crew if ship.hangar != new.hangar else ():
            if member.kept and member.kept.id in coming:
                raise Refusal("character-aboard-twice", who=member.name, ship=ship.name, other=new.name)


def _discreet(battle: Battle, action: Add) -> Add:
    """The step says so itself, since records without it go on to name ships by the numbers that they got."""
    if any(ship.visibility == "held" for ship in [*battle.ships, action.ship]):
        return action.model_copy(update={"discreet": True})
    return action


def _require_own_seat(battle: Battle, actor: Actor, action: SeatAction) -> None:
    if (action.ship, action.crew) not in [(ship.name, member.name) for ship, member in characters(battle, actor.user)]:
        raise Refusal("not-your-character", who=Crew(name=action.crew).label)


def _require_a_players(battle: Battle, actor: Actor, action: Action) -> None:
    match action:
        case Delay() | Withdraw():
            own_crew(battle, actor.user)
        case BreakThrough():
            own_crew(battle, actor.user)
            # Being refused or not would tell them how much DP a hidden ship has.
            if any(ship.secret and ship.active for ship in battle.ships):
                raise Refusal("break-through-is-the-gms")
        case PartingShot() | HoldFire():
            gunners = parting_gunners(battle, actor)
            find(action.ship if isinstance(action, PartingShot) else gunners[0].name, gunners, "ship")
        case StepAway() | HandOver() | TakeHelm() | EditCrew():
            _require_own_seat(battle, actor, action)
        case Join() if action.player == actor.user:
            if would_act_twice(battle, action):
                raise Refusal("acted-in-another-seat")
        case Begin(detection=None, scouts=[]) if battle.no_gm:
            if not characters(battle, actor.user):
                raise Refusal("not-aboard")
        case _:
            raise Refusal("gm-only" if battle.has_gm else "no-gm-here")


def left_to_autopilot(battle: Battle) -> bool:
    """Whether the next step is the autopilot's. It plays single seats once the players aboard have had their choice."""
    if battle.breaking:
        ships = battle.active(OTHER[battle.breaking])
        return all(ship.autopilot or all(map(battle.on_autopilot, ship.crew)) for ship in ships)
    ship = battle.acting
    if ship.autopilot:
        return True
    waiting = ship.yet_to_act
    return any(map(battle.on_autopilot, waiting)) and not any(member.present for member in waiting)


def held_by_stunt(battle: Battle) -> bool:
    """What a stunt does may change what the autopilot should do, so it waits for the GM's verdict."""
    return battle.under_way and bool(battle.stunts) and left_to_autopilot(battle)


def awaiting(battle: Battle) -> Awaiting | None:
    if not battle.under_way:
        return None
    if held_by_stunt(battle):
        return Awaiting("stunt", [], gm=True, to_rule_on=battle.stunts)
    if battle.breaking:
        slot = "parting"
        crew = [member for ship in battle.active(OTHER[battle.breaking]) for member in ship.crew]
    else:
        slot = str(battle.acting.key) if battle.round else f"{battle.acting.key} striking first"
        crew = battle.acting.yet_to_act
    present = [(member.claim, member.player) for member in crew if member.player and member.present]
    players = list(dict.fromkeys(player for _, player in present))
    return Awaiting(slot, players, gm=not players, to_rule_on=battle.stunts, seats=dict(present))
