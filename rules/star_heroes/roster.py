"""The characters and skills that a server keeps, and the crews that point at them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rules.game import Pointer
from rules.names import Named, named
from rules.star_heroes.actions import RefreshCrew
from rules.star_heroes.ships import Character, Crew, ShipClass, Skill
from rules.star_heroes.state import Battle


def _new_name(name: str, own: Named, among: Sequence[Named]) -> str:
    """It keeps its old one if another has the new."""
    return own.name if named(name, (other for other in among if other is not own)) else name


def may_follow_the_hangar(lobby: Battle) -> bool:
    """Whether anything in it could be a kept character or skill."""
    crew = [member for ship in lobby.ships for member in ship.crew]
    return any(member.player or member.kept or any(skill.kept for skill in member.skills) for member in crew)


@dataclass(frozen=True)
class Roster:
    """Each thing that it finds points at its own present revision. What has been deleted is not found."""

    skill: Callable[[Pointer], Skill | None]
    character: Callable[[Crew], Character | None]
    """The one that a member points at, or else their own player's of the same name."""

    def with_present_skills(self, character: Character) -> Character:
        present = character.model_copy(deep=True)
        for index, own in enumerate(present.skills):
            if own.kept and (skill := self.skill(own.kept)):
                name = _new_name(skill.name, own, present.skills)
                present.skills[index] = skill.model_copy(update={"name": name})
        return present

    def _present(self, ship: ShipClass, member: Crew, *, edits_stand: bool) -> Character:
        kept = self.character(member)
        if kept is None or (edits_stand and kept.kept == member.kept):
            return self.with_present_skills(member.character)
        name = _new_name(kept.name, member, ship.crew)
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
