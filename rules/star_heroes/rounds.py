"""Detection, initiative, turns and rounds, and the end of the battle."""

from rules.dice.source import Dice
from rules.game import advice, note
from rules.names import pick
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.actions import Begin, Delay, Pass
from rules.star_heroes.events import Contest, Decided, Event, Place, RoundBegan, Tally
from rules.star_heroes.outcomes import BROKE_THROUGH, DEFEATED, Outcome
from rules.star_heroes.ships import OTHER, Crew, Ship, Side
from rules.star_heroes.state import Battle


def begin(battle: Battle, action: Begin, dice: Dice) -> list[Event]:
    """The side that wins detection strikes first, in round 0."""
    if battle.begun:
        raise Refusal("already-begun")
    for side in OTHER:
        if not battle.active(side):
            raise Refusal("empty-side", side=side)
    if action.detection is None:
        contest = _detect(battle, action.scouts, dice)
    else:
        winner = None if action.detection == "none" else action.detection
        contest = Contest(over="detection", names=[], rolls=[], winner=winner)
    battle.begun = True
    battle.detection = contest.winner
    battle.round = 0 if contest.winner else 1
    events: list[Event] = [contest]
    if action.detection and action.scouts:
        events.append(advice("scouts-unused"))
    return events


def _detect(battle: Battle, named: list[str], dice: Dice) -> Contest:
    seats = [(ship, member) for ship in battle.ships if ship.active for member in ship.crew]
    everyone = [(name, seat) for seat in seats for name in (seat[1].label, seat[1].name)]
    scouts = [id(pick(name, everyone, "crew")[1]) for name in named]
    names = []
    checks = []
    for side in OTHER:
        aboard = ((ship, member) for ship in battle.active(side) for member in ship.crew)
        ship, member = max(aboard, key=lambda seat: (id(seat[1]) in scouts, seat[1].intellect))
        names.append(rolls.who(ship, member))
        by = rolls.roller(ship, member)
        checks.append(rolls.check(battle.rulings, member, "intellect", dice, subject=names[-1], by=by))
    heroes, enemies = checks
    winner: Side | None = None
    if heroes.total != enemies.total:
        winner = "heroes" if heroes.total > enemies.total else "enemies"
    return Contest(over="detection", names=names, rolls=list(checks), winner=winner)


def initiative_order(ships: list[Ship]) -> list[Ship]:
    """Highest first. Ties go to the higher pilot dexterity, then to heroes, then to the first listed."""
    return sorted(ships, key=lambda ship: (-ship.total_initiative, -ship.pilot.dexterity, ship.side != "heroes"))


def open_round(battle: Battle, number: int) -> list[tuple[str, str]]:
    """All of a round's start but its order. It returns the ships, and the effects on them, that have run out."""
    ended = []
    for ship in battle.ships:
        if ship.effects:
            ended += [(ship.name, effect.name) for effect in ship.effects if effect.until < number and ship.active]
            ship.effects = [effect for effect in ship.effects if effect.until >= number]
        ship.delayed = False
        for member in ship.crew:
            member.acted = False
            if member.used_free:
                member.used_free = []
        for weapon in ship.weapons:
            if weapon.reload:
                weapon.reloading = weapon.reload if weapon.fired else max(0, weapon.reloading - 1)
            weapon.fired = False
    battle.round = number
    battle.missed = []
    battle.relieved.clear()
    battle.quiet_rounds += 1
    return ended


def fix_order(battle: Battle, ended: list[tuple[str, str]]) -> RoundBegan:
    acting = [ship for ship in battle.ships if ship.active and (battle.round > 0 or ship.side == battle.detection)]
    order = initiative_order(acting)
    for ship in order:
        ship.round_initiative = ship.total_initiative
    places = [Place(ship=ship.name, initiative=ship.round_initiative, secret=ship.secret) for ship in order]
    event = RoundBegan(round=battle.round, order=places, losses=battle.losses, ended=ended)
    battle.losses = []
    battle.order = [ship.key for ship in order]
    battle.queue = battle.order.copy()
    _start_turn(battle)
    return event


def _start_turn(battle: Battle) -> None:
    """If the queue is empty, the round is over, and `play` starts the next."""
    if battle.queue:
        battle.turns_taken += 1
        battle.has_acted = False
        battle.mob_attacks = battle.acting.attacks_per_round


def end_turn(battle: Battle) -> None:
    del battle.queue[0]
    _start_turn(battle)


def skip_to_turn(battle: Battle, ship: Ship, *, this_round: bool) -> None:
    """As if all before the ship had done nothing. It is for looking ahead, on a copy."""
    battle.breaking = None
    if not this_round:
        fix_order(battle, open_round(battle, battle.round + 1))
    del battle.queue[: battle.queue.index(ship.key)]
    _start_turn(battle)


def ship_to_act(battle: Battle) -> Ship:
    ship = battle.acting
    if battle.breaking:
        raise Refusal("parting-shot-first")
    return ship


def ship_yet_to_act(battle: Battle) -> Ship:
    """Delaying and leaving are declared before anyone aboard has acted."""
    ship = ship_to_act(battle)
    if battle.has_acted:
        raise Refusal("ship-has-acted", ship=ship.name)
    return ship


def member_to_act(ship: Ship, name: str | None) -> Crew:
    """The one named, else the cleverest who has not acted."""
    if name is not None:
        member = ship.member(name)
    else:
        member = max(ship.yet_to_act or ship.crew, key=lambda member: member.intellect)
    if member.acted and not ship.mob:
        raise Refusal("member-has-acted", who=member.label)
    return member


def spend_action(battle: Battle, member: Crew) -> None:
    member.acted = battle.has_acted = True
    battle.mob_attacks = max(0, battle.mob_attacks - 1)


def _turn_goes_on(battle: Battle) -> bool:
    ship = battle.acting
    if not battle.has_acted:
        return True
    if ship.mob and not battle.mob_attacks:
        return False
    waiting = ship.yet_to_act
    return bool(waiting and (ship.ready_weapons or any(member.present or member.usable_skills for member in waiting)))


def pass_turn(battle: Battle, action: Pass) -> list[Event]:
    ship = ship_to_act(battle)
    if action.crew is None or ship.mob:
        end_turn(battle)
        return [note("passed", who=ship.name)]
    member = member_to_act(ship, action.crew)
    spend_action(battle, member)
    return [note("passed", who=rolls.who(ship, member))]


def ship_to_delay(battle: Battle) -> Ship:
    """Once a round, and before anyone aboard has acted."""
    ship = ship_yet_to_act(battle)
    if ship.delayed:
        raise Refusal("already-delayed", ship=ship.name)
    return ship


def later_ships(battle: Battle) -> list[Ship]:
    """Those that have yet to act after the acting ship, behind which it may delay."""
    return [battle.by_key(key) for key in battle.queue[1:]]


def delay(battle: Battle, action: Delay) -> list[Event]:
    ship = ship_to_delay(battle)
    other = battle.in_sight(action.after)
    if other not in later_ships(battle):
        raise Refusal("cannot-delay-behind", ship=other.name)
    ship.delayed = True
    for keys in (battle.order, battle.queue):
        keys.remove(ship.key)
        keys.insert(keys.index(other.key) + 1, ship.key)
    _start_turn(battle)
    return [note("delayed", ship=ship.name, other=other.name)]


def decide(battle: Battle, outcome: Outcome) -> list[Event]:
    battle.outcome = outcome
    battle.breaking = None
    battle.turns_taken += 1
    tallies = [
        Tally(
            ship=ship.name,
            shots=ship.shots,
            hits=ship.hits,
            status=ship.status,
            crew_damage=ship.crew_damage if any(member.toll for member in ship.crew) else 0,
            secret=ship.secret,
            wiped_out=ship.fate == "wiped_out",
        )
        for ship in battle.ships_in_sight
    ]
    return [Decided(outcome=outcome, round=battle.round, tallies=tallies)]


def settle(battle: Battle) -> list[Event]:
    """What follows from any action: defeat, a turn that is over, or a defeat that the GM's edit has lifted."""
    if not battle.begun or (battle.outcome and (battle.declared or battle.outcome not in DEFEATED.values())):
        return []
    active = {ship.key: ship.side for ship in battle.ships if ship.active}
    for side in OTHER:
        if side not in active.values():
            return [] if battle.outcome else decide(battle, DEFEATED[side])
    events: list[Event] = []
    if battle.outcome:
        battle.outcome = None
        battle.turns_taken += 1
        events.append(note("resumed"))
    if battle.breaking:
        armed = any(ship.loaded_weapons for ship in battle.active(OTHER[battle.breaking]))
        if not armed:
            return [note("no-parting-shot"), *decide(battle, BROKE_THROUGH[battle.breaking])]
    _move_on(battle, set(active))
    return events


def _move_on(battle: Battle, active: set[int]) -> None:
    acting = battle.queue[0] if battle.queue else None
    if not active.issuperset(battle.queue):
        still_to_act = battle.queue[1:] if battle.has_acted else battle.queue
        battle.missed += [key for key in still_to_act if key not in active]
        battle.queue = [key for key in battle.queue if key in active]
    if acting not in active:
        _start_turn(battle)
    elif not _turn_goes_on(battle):
        end_turn(battle)
