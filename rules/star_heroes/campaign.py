"""A ship's way from the hangar into a battle, and back."""

from collections.abc import Mapping, Sequence

from rules.names import fold
from rules.star_heroes.repair import rested
from rules.star_heroes.ships import Character, Ship, ShipClass
from rules.star_heroes.state import Battle

PLACING = {"key", "name", "side", "lead", "visibility", "autopilot", "effects"}
"""What a saved encounter says of a campaign ship. The rest is as the hangar now has it."""


def as_class(ship: ShipClass) -> ShipClass:
    """The ship as new, for building others."""
    new = rested(ship)
    new.dp = new.max_dp
    new.side = None
    new.lead = False
    for member in new.crew:
        member.player = None
    return new


def to_keep(ship: ShipClass, replaced: ShipClass | None) -> ShipClass:
    """A sheet only counts the crew, so a ship that it replaces keeps the people aboard."""
    kept = rested(ship)
    if replaced and _has_people(replaced) and not _has_people(ship):
        kept.crew = replaced.crew
    return kept


def _has_people(ship: ShipClass) -> bool:
    return not all(member.nameless for member in ship.crew)


def is_secret(ship: ShipClass) -> bool:
    """Whether the hangar must not show it to players."""
    return ship.side == "enemies" or (isinstance(ship, Ship) and ship.secret)


def launch(kept: ShipClass, hangar_name: str, characters: Mapping[int, Sequence[Character]]) -> Ship:
    """Its crew come aboard as their players now keep them. `characters` has each player's."""
    values = kept.model_dump()
    for member in values["crew"]:
        for character in characters.get(member["player"], ()):
            if fold(character.name) == fold(member["name"]):
                member |= character.model_dump()
    return Ship.model_validate(values | {"side": kept.side or "heroes", "hangar": hangar_name})


def relaunch(battle: Battle, launched: Sequence[Ship]) -> None:
    """Put these in place of a saved battle's campaign ships. The others cease to be campaign ships."""
    by_hangar_name = {ship.hangar: ship for ship in launched}
    for index, saved in enumerate(battle.ships):
        if ship := by_hangar_name.get(saved.hangar):
            battle.ships[index] = Ship.model_validate(ship.model_dump() | saved.model_dump(include=PLACING))
        else:
            saved.hangar = None


def returning(battle: Battle) -> list[Ship]:
    """The battle's campaign ships, under the names that the hangar knows them by."""
    return [ship.model_copy(update={"name": ship.hangar}) for ship in battle.ships if ship.hangar]
