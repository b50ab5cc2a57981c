"""Who may do what, and whom the battle waits for."""

from rules.game import Action, Actor, Awaiting
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.actions import BreakThrough, CrewAction, Delay, HoldFire, Join, PartingShot, SeatAction, Withdraw
from rules.star_heroes.rounds import ship_to_act
from rules.star_heroes.seats import characters
from rules.star_heroes.ships import OTHER, Crew, Ship
from rules.star_heroes.state import Battle


def own_crew(battle: Battle, player: int) -> list[Crew]:
    """The player's characters on the acting ship, those who have yet to act first."""
    ship = ship_to_act(battle)
    if not characters(battle, player):
        raise Refusal("not-aboard")
    own = sorted((member for member in ship.crew if member.player == player), key=lambda member: member.acted)
    if not own:
        raise Refusal("not-your-turn", ship=ship.name)
    return own


def crew_to_act(battle: Battle, actor: Actor, named: str | None = None) -> str | None:
    """The name of the member for whom this actor acts. A GM's choice is left to the rules unless players are due."""
    if not actor.gm:
        own = own_crew(battle, actor.user)
        member = own[0] if named is None else find(named, battle.acting.crew, "crew")
        if member.player != actor.user:
            raise Refusal("not-your-character", who=member.name)
        return member.name
    waiting = ship_to_act(battle).yet_to_act
    if named is not None or not any(member.present for member in waiting):
        return named
    return max(waiting, key=lambda member: (member.player == actor.user, not member.present, member.intellect)).name


def parting_gunners(battle: Battle, actor: Actor) -> list[Ship]:
    """The ships from which this actor may take the parting shot."""
    if battle.breaking is None:
        raise Refusal("no-parting-shot")
    armed = [ship for ship in battle.active(OTHER[battle.breaking]) if ship.loaded_weapons]
    own = [ship for ship in armed if actor.gm or any(member.player == actor.user for member in ship.crew)]
    if not own:
        raise Refusal("parting-shot-first")
    return own


def authorize(battle: Battle, actor: Actor, action: Action) -> Action:
    """Players act only as their own character, on their ship's turn. The GM may do anything."""
    if actor.gm:
        return action
    match action:
        case CrewAction():
            return action.model_copy(update={"crew": crew_to_act(battle, actor, action.crew)})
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
        case SeatAction():
            if (action.ship, action.crew) not in [(s.name, m.name) for s, m in characters(battle, actor.user)]:
                raise Refusal("not-your-character", who=action.crew)
        case _ if not (isinstance(action, Join) and action.player == actor.user):
            raise Refusal("gm-only")
    return action


def awaiting(battle: Battle) -> Awaiting | None:
    if not battle.under_way:
        return None
    if battle.breaking:
        slot = "parting"
        crew = [member for ship in battle.active(OTHER[battle.breaking]) for member in ship.crew]
    else:
        slot = str(battle.acting.key)
        crew = battle.acting.yet_to_act
    players = list(dict.fromkeys(member.player for member in crew if member.player and not member.away))
    return Awaiting(slot, players, gm=not players)
