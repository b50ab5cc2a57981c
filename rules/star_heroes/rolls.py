"""The two kinds of roll: a crew member's check, and plain dice."""

from rules.dice.notation import parse
from rules.dice.source import ACTOR, Dice, Roller, handed_to
from rules.star_heroes.actions import Check
from rules.star_heroes.checks import FUMBLE_SCORES, AbilityName, check_dice, is_fumble
from rules.star_heroes.events import Checked, Roll
from rules.star_heroes.ships import Character, Crew, Ship
from rules.star_heroes.state import Rulings


def who(ship: Ship, member: Crew) -> str:
    """Nameless hands, and the crews of hidden ships, go by their ship's name."""
    return ship.name if member.nameless or ship.secret else member.name


def actor(ship: Ship) -> Roller:
    """For a roll of the acting ship's own."""
    return Roller(secret=True) if ship.secret else ACTOR


def roller(ship: Ship, member: Crew, *, evasion: bool = False) -> Roller:
    """For a roll that somebody else's action asks of this member."""
    if ship.autopilot or member.autopilot:
        return Roller("autopilot", secret=ship.secret)
    if member.player and member.present:
        return Roller("players", [member.player], evasion=evasion)
    return Roller("gm", secret=ship.secret)


def check(
    rulings: Rulings,
    member: Character,
    ability: AbilityName,
    dice: Dice,
    *,
    subject: str,
    by: Roller = ACTOR,
    **bonuses: int,
) -> Roll:
    """A fumble makes the whole total 0, bonuses included, and no total is below 0."""
    formula, value = rulings.formula(member, ability)
    result, faces = check_dice(formula, value).roll(handed_to(by, dice), ability, subject)
    fumble = bool(faces) and is_fumble(rulings.fumble, sum(map(FUMBLE_SCORES[rulings.fumble], faces)))
    total = 0 if fumble else max(0, result + sum(bonuses.values()))
    return Roll(
        formula=formula,
        ability=value,
        faces=faces,
        result=result,
        bonuses=bonuses,
        fumble=fumble,
        total=total,
        secret=by.secret,
    )


def check_alone(action: Check, dice: Dice) -> Checked:
    """A house ruling: it succeeds if it reaches the target number, unless it is a fumble."""
    rulings = Rulings(check=action.formula, fumble=action.fumble)
    member = Character.model_validate({"name": action.who, action.ability: action.score})
    roll = check(rulings, member, action.ability, dice, subject=action.who, modifier=action.modifier)
    success = None
    if action.target is not None:
        success = roll.total >= action.target and not roll.fumble
    return Checked(who=action.who, ability=action.ability, check=roll, target=action.target, success=success)


def plain(formula: str, dice: Dice, purpose: str, *, subject: str, by: Roller = ACTOR, **bonuses: int) -> Roll:
    result, faces = parse(formula).roll(handed_to(by, dice), purpose, subject)
    total = max(0, result + sum(bonuses.values()))
    return Roll(formula=formula, faces=faces, result=result, bonuses=bonuses, total=total, secret=by.secret)
