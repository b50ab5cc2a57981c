"""The characters and skills that a server keeps, and the crews that point at them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rules.game import Pointer
from rules.names import Named, fold
from rules.star_heroes.actions import RefreshCrew
from rules.star_heroes.ships import Character, Crew, ShipClass, Skill
from rules.star_heroes.state import Battle


def _free(name: str, own: Named, among: Sequence[Named]) -> bool:
    return all(other is own or fold(other.name) != fold(name) for other in among)


@dataclass(frozen=True)
class Roster:
    """Each thing that it finds points at its own present revision. What has been deleted is not found."""

    skill: Callable[[Pointer], Skill | None]
    character: Callable[[Crew], Character | None]
    """The one that a member points at, or else their own player's of the same name."""

    def with_present_skills(self, character: Character) -> Character:
        """A new name that the character already has on another skill is not taken."""
        present = character.model_copy(deep=True)
        for index, own in enumerate(present.skills):
            if own.kept and (skill := self.skill(own.kept)):
                name = skill.name if _free(skill.name, own, present.skills) else own.name
                present.skills[index] = skill.model_copy(update={"name": name})
        return present

    def _present(self, ship: ShipClass, member: Crew, *, edits_stand: bool) -> Character:
        kept = self.character(member)
        if kept is None or (edits_stand and kept.kept == member.kept):
            return self.with_present_skills(member.character)
        name = kept.name if _free(kept.name, member, ship.crew) else member.name
        return self.with_present_skills(kept.model_copy(update={"name": name}))

    def refresh(self, ship: ShipClass) -> None:
        """In the hangar, a ship's crew are as their players now keep them."""
        for member in ship.crew:
            member.become(self._present(ship, member, edits_stand=False))

    def refreshing(self, lobby: Battle) -> Iterator[RefreshCrew]:
        """Play each step before taking the next. An edit in the lobby stands until the kept character changes."""
        for ship in lobby.ships:
            for member in ship.crew:
                present = member.model_copy()
                present.become(self._present(ship, member, edits_stand=True))
                if present != member:
                    yield RefreshCrew(ship=ship.name, crew=member.name, character=present.character)
