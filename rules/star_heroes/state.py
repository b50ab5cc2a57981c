"""A battle. A scenario is one that has not begun."""

from typing import ClassVar, Self

from pydantic import Field, field_validator, model_validator

from rules.game import Line, Model, Name, State, UserId, is_unset, ship_by_key
from rules.names import find, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.actions import Add, Briefing, Cue
from rules.star_heroes.checks import AbilityName, BonusLasts, Formula, Fumble
from rules.star_heroes.outcomes import VICTORIES, Outcome, Reward
from rules.star_heroes.ships import OTHER, Character, Count, Crew, Ship, Side

MAX_SHIPS = 40
MAX_CUES = 25
DETECTION_BONUS = 4


class Rulings(Model):
    check: Formula = "2d+A/5"
    fumble: Fumble = "all_ones"
    detection_bonus: BonusLasts = "battle"

    def formula(self, member: Character, ability: AbilityName) -> tuple[str, int]:
        """The member's own check value if they have one, else the table's formula; and the ability."""
        return member.check_value(ability) or self.check, member.score(ability)


def require_few_reinforcements(cues: list[Cue]) -> None:
    if sum(isinstance(step, Add) for cue in cues for step in cue.do) > MAX_SHIPS:
        raise Refusal("too-many-ships", most=MAX_SHIPS)


class Battle(State):
    briefing: Briefing | None = Field(None, exclude_if=is_unset)
    reward: Reward = Field(0, exclude_if=is_unset)
    next: Name | None = Field(None, exclude_if=is_unset)
    """The id of a bundled scenario, or the name of a saved encounter."""
    no_gm: bool = Field(False, exclude_if=is_unset)
    """The autopilot plays whoever has no player present, and nobody sees the secrets."""
    rulings: Rulings = Field(default_factory=Rulings)
    ships: list[Ship] = Field(default_factory=list, max_length=MAX_SHIPS)
    cues: list[Cue] = Field(default_factory=list, max_length=MAX_CUES, exclude_if=is_unset)
    """Those that are still to come."""
    skipped: int = Field(0, ge=0, exclude_if=is_unset)
    """How many steps of cues have been refused."""
    last_key: Count = 0
    round: Count = 0
    detection: Side | None = None
    order: list[int] = Field(default_factory=list, max_length=MAX_SHIPS)
    """The keys of the ships that began this round."""
    queue: list[int] = Field(default_factory=list, max_length=MAX_SHIPS)
    """Those yet to finish, the acting ship first."""
    missed: list[int] = Field(default_factory=list, max_length=MAX_SHIPS, exclude_if=is_unset)
    """Those that were out of the fight before their turn came, and so have lost it even if they are back."""
    has_acted: bool = False
    """Whether the acting ship has done anything in this turn."""
    mob_attacks: Count = 0
    relieved: list[UserId] = Field(default_factory=list, exclude_if=is_unset)
    """Players who acted in this round, and then gave the character up."""
    breaking: Side | None = None
    """The side that waits for the parting shot."""
    stunts: list[Line] = Field(default_factory=list)
    """Those that the GM has yet to rule on, the oldest first."""
    losses: list[Name] = Field(default_factory=list)
    quiet_rounds: Count = 0
    outcome: Outcome | None = None
    declared: bool = False
    """Whether the GM chose the outcome."""
    secrets_removed: bool = False
    """Whether the record holds a hidden ship that has since left the battle."""

    only_for_show: ClassVar[frozenset[str]] = frozenset({"losses", "hp", "toll"})

    @field_validator("cues")
    @classmethod
    def _not_too_many_ships(cls, cues: list[Cue]) -> list[Cue]:
        require_few_reinforcements(cues)
        return cues

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_distinct(self.ships)
        self.last_key = max([self.last_key, *(ship.key for ship in self.ships)])
        for ship in self.ships:
            ship.key = ship.key or self.new_key()
        keys = {ship.key for ship in self.ships}
        playable = self.queue and keys & set(self.order) >= set(self.queue) and all(map(self.active, OTHER))
        if len(keys) < len(self.ships) or (self.under_way and not playable) or (self.breaking and not self.under_way):
            raise Refusal("inconsistent-state")
        return self

    def new_key(self) -> int:
        self.last_key += 1
        return self.last_key

    def by_key(self, key: int) -> Ship:
        return ship_by_key(self.ships, key)

    def in_sight(self, name: str) -> Ship:
        """A ship that anyone may name. Not even a refusal mentions a held one."""
        return find(name, self.ships_in_sight, "ship")

    @property
    def ships_in_sight(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.visibility != "held"]

    def conceals(self, ship: Ship) -> bool:
        """The GM prepares in private, so enemies show no numbers before the battle begins."""
        if self.begun or ship.side == "heroes":
            return ship.secret
        return not ship.players

    def active(self, side: Side) -> list[Ship]:
        return [ship for ship in self.ships if ship.side == side and ship.active]

    def targets(self, side: Side) -> list[Ship]:
        """What a side may fire at: there are no ranks, and a wreck can still be hit."""
        return [ship for ship in self.ships if ship.side != side and ship.status in {"active", "wrecked"}]

    def lead(self, side: Side) -> Ship:
        return max(self.active(side), key=lambda ship: ship.lead)

    def detection_bonus(self, side: Side) -> int:
        lasts = self.round == 0 or self.rulings.detection_bonus == "battle"
        return DETECTION_BONUS if side == self.detection and lasts else 0

    @property
    def acting(self) -> Ship:
        self.require_under_way()
        return self.by_key(self.queue[0])

    @property
    def has_gm(self) -> bool:
        return not self.no_gm

    def on_autopilot(self, member: Crew) -> bool:
        """Of one seat, whether or not its whole ship is."""
        return member.autopilot or (self.no_gm and not member.present)

    @property
    def rewards(self) -> dict[Outcome, int]:
        """The outcomes that pay."""
        offered = self.reward if isinstance(self.reward, dict) else dict.fromkeys(VICTORIES, self.reward)
        return {outcome: credits_ for outcome, credits_ in offered.items() if credits_}

    @property
    def earned(self) -> int:
        return self.rewards.get(self.outcome, 0) if self.outcome else 0

    @property
    def won(self) -> bool:
        """By the heroes."""
        return self.outcome in VICTORIES or self.earned > 0
