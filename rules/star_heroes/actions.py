"""Everything that can be done in a battle: the steps of a record."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StringConstraints, field_serializer, field_validator, model_validator

from rules.game import (
    Action,
    Aside,
    BaseAdd,
    BaseBegin,
    BaseDeclare,
    BaseEdit,
    BaseRemove,
    BaseSetAutopilot,
    BaseSetRulings,
    Model,
    Step,
    TypedLine,
    TypedName,
    UserId,
)
from rules.refusal import Refusal
from rules.star_heroes.checks import AbilityName, BonusLasts, Formula, Fumble
from rules.star_heroes.outcomes import Outcome, Reward
from rules.star_heroes.ships import (
    MAX_WEAPONS,
    Ability,
    Armor,
    Character,
    Count,
    Dp,
    Loan,
    MaxDp,
    Modifiers,
    Presence,
    Ship,
    Side,
    Value,
    Visibility,
    Weapon,
)
from rules.talk import Say, Speech, Talk

MAX_CUE_STEPS = 10
MAX_BRIEFING = 1000

Briefing = Annotated[Speech, StringConstraints(max_length=MAX_BRIEFING)]


class Begin(BaseBegin):
    detection: Side | Literal["none"] | None = None
    scouts: list[TypedName] = Field(default_factory=list, max_length=2)
    """Crew members who make the detection check in place of their side's cleverest."""


class CrewAction(Action):
    """One member's action for the round."""

    crew: TypedName | None = None


class Attack(CrewAction):
    do: Literal["attack"] = "attack"
    weapon: TypedName
    target: TypedName | None = None
    """An area weapon needs none."""
    volley: bool = False
    """A mob makes all the attacks that it has left, for as long as the target is active."""


class UseSkill(CrewAction):
    do: Literal["skill"] = "skill"
    skill: TypedName
    target: TypedName | None = None
    lingers: bool = False
    """An effect that could not matter in this round lasts through the next. Missing from older records."""


class Stunt(CrewAction):
    do: Literal["stunt"] = "stunt"
    text: TypedLine = Field(min_length=1)
    ability: AbilityName = "dexterity"


class Pass(CrewAction):
    """Without `crew`, the whole ship."""

    do: Literal["pass"] = "pass"


class HoldFire(Action):
    """Lets a side break through without the parting shot."""

    do: Literal["hold_fire"] = "hold_fire"


class Delay(Action):
    do: Literal["delay"] = "delay"
    after: TypedName


class Withdraw(Action):
    do: Literal["withdraw"] = "withdraw"


class BreakThrough(Action):
    do: Literal["break_through"] = "break_through"


class PartingShot(Action):
    do: Literal["parting_shot"] = "parting_shot"
    ship: TypedName
    weapon: TypedName
    target: TypedName


class Join(Action):
    """Take a ready-made seat by its name, or bring a character, who takes any seat of the same name."""

    do: Literal["join"] = "join"
    player: UserId
    ship: TypedName
    crew: TypedName | Character
    reclaim: bool = False
    """It is their own kept character, whom they take back from whoever has been standing in."""
    moves: bool = False
    """A character who is aboard another ship leaves it. Set by the referee, and missing from older records."""


class SeatAction(Action):
    ship: TypedName
    crew: TypedName


class StepAway(SeatAction):
    do: Literal["away"] = "away"
    away: bool = True
    autopilot: bool = False
    """It plays the character meanwhile, in place of the GM."""


class SetSeatAutopilot(SeatAction):
    do: Literal["seat_autopilot"] = "seat_autopilot"
    on: bool = True


class HandOver(SeatAction):
    do: Literal["hand_over"] = "hand_over"
    player: UserId | None = None


class TakeHelm(SeatAction):
    do: Literal["pilot"] = "pilot"


class AddCrew(Action):
    do: Literal["add_crew"] = "add_crew"
    ship: TypedName
    character: Character


class EditCrew(SeatAction):
    do: Literal["edit_crew"] = "edit_crew"
    character: Character


class RemoveCrew(SeatAction):
    do: Literal["remove_crew"] = "remove_crew"


class RefreshCrew(SeatAction):
    """A member takes the values that the hangar now has for their character and skills."""

    do: Literal["refresh_crew"] = "refresh_crew"
    character: Character

    draft: ClassVar[bool] = True


class Check(Aside):
    """It carries all that the roll depends on."""

    do: Literal["check"] = "check"
    who: TypedName
    ability: AbilityName
    score: Ability
    formula: Formula
    fumble: Fumble
    modifier: Value = 0
    target: Value | None = None


class Add(BaseAdd):
    ship: Ship
    count: MaxDp = 1
    mob: bool = False
    """One mob of `count` ships; for a count of 1, of as many as the ship has DP."""
    discreet: bool = False
    """Ships in sight are numbered as if those out of sight were not there."""


class Edit(BaseEdit):
    dp: Dp | None = None
    name: TypedName | None = None
    max_dp: MaxDp | None = None
    initiative: Value | None = None
    maneuver: Value | None = None
    armor: Armor | None = None
    visibility: Visibility | None = None
    presence: Presence | None = None
    side: Side | None = None
    lead: bool | None = None
    mob: bool | None = None
    autopilot: bool | None = None
    weapons: list[Weapon] | None = Field(None, max_length=MAX_WEAPONS)


class Remove(BaseRemove):
    pass


class Keep(Action):
    """Makes the ship a campaign ship: the one of its own name, unless `hangar` says otherwise."""

    do: Literal["keep"] = "keep"
    ship: TypedName
    hangar: TypedName | None = None
    loan: Loan | None = None


class ApplyEffect(Action):
    """Without `adds`, takes the effect off."""

    do: Literal["effect"] = "effect"
    ship: TypedName
    name: TypedName
    adds: Modifiers | None = None
    lingers: bool = False
    """As for a skill."""


class RuleOnStunt(Action):
    do: Literal["verdict"] = "verdict"
    success: bool


class SkipStunts(Action):
    """The battle goes on without a verdict on any of them."""

    do: Literal["skip_stunts"] = "skip_stunts"


class SetAutopilot(BaseSetAutopilot):
    side: Side | None = None


class SetRulings(BaseSetRulings):
    check: Formula | None = None
    fumble: Fumble | None = None
    detection_bonus: BonusLasts | None = None


class Declare(BaseDeclare):
    outcome: Outcome | None = None


class When(Model):
    """As a round starts, or once a ship's DP is at most so much."""

    round: Count | None = None
    ship: TypedName | None = None
    dp: Dp | None = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if not (self.ship is None) == (self.dp is None) == (self.round is not None):
            raise Refusal("cue-when")
        return self


CueStep = Say | Add | Edit | ApplyEffect | Declare


class Cue(Model):
    """Something that the GM has prepared to happen."""

    when: When
    do: list[Annotated[CueStep, Field(discriminator="do")]] = Field(min_length=1, max_length=MAX_CUE_STEPS)

    @field_validator("do")
    @classmethod
    def _can_be_prepared(cls, steps: list[CueStep]) -> list[CueStep]:
        for step in steps:
            if isinstance(step, Declare) and step.outcome is None:
                raise Refusal("cue-needs-outcome")
            if isinstance(step, Add) and (step.ship.hangar or step.ship.loan or step.ship.players):
                raise Refusal("cue-adds-campaign-ship", ship=step.ship.name)
        return steps

    @field_serializer("do")
    def _as_a_record_has_them(self, steps: list[CueStep]) -> list[Step]:
        """Leaving out defaults would otherwise leave out each step's `do`."""
        return [{"do": step.do, **step.model_dump(mode="json", exclude_defaults=True)} for step in steps]


class AddCue(Action):
    do: Literal["cue"] = "cue"
    cue: Cue


class DropCue(Action):
    do: Literal["drop_cue"] = "drop_cue"
    number: int = Field(ge=1)
    """Among those that are still to come."""


class SetStory(Action):
    """What it leaves out, the battle no longer has."""

    do: Literal["story"] = "story"
    briefing: Briefing | None = None
    reward: Reward = 0
    next: TypedName | None = None


TurnAction = Attack | UseSkill | Stunt | Pass | Delay | Withdraw | BreakThrough | PartingShot | HoldFire
SeatChange = Join | StepAway | SetSeatAutopilot | HandOver | TakeHelm
CrewChange = AddCrew | EditCrew | RemoveCrew | RefreshCrew
ShipChange = Add | Edit | Remove | Keep | ApplyEffect
GmDecision = RuleOnStunt | SkipStunts | SetAutopilot | SetRulings | Declare | AddCue | DropCue | SetStory

OwnAction = Begin | TurnAction | SeatChange | CrewChange | ShipChange | GmDecision | Check | Talk
AnyAction = Annotated[OwnAction, Field(discriminator="do")]
