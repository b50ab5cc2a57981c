"""An action that waits for somebody's dice, as a battle's arrangements keep it."""

from pydantic import BaseModel, Field

from rules.game import Actor, Step
from rules.intents import Intent

THE_GM = 0
"""Among the owners of a stage, it stands for whoever is a GM."""


class Stage(BaseModel):
    """Faces that have been rolled for one purpose."""

    purpose: str
    subject: str
    sides: int
    faces: list[int]
    secret: bool
    own: bool = False
    """Whether they are the actor's."""


class Ask(BaseModel):
    """The dice that come next, and whose they are."""

    purpose: str
    subject: str
    sides: int
    number: int
    secret: bool
    owners: list[int]


class OpenRoll(BaseModel):
    """The action is played, as one ordinary step, when its last die is in."""

    number: int
    """Never used again in its battle."""
    actor: Actor
    intent: Intent
    turn: int
    depth: int
    """Of the battle when it was opened, or last got a face."""
    by_hand: bool
    """Whether the actor rolls real dice."""
    auto: bool = False
    """It is a step of Auto, which plays on afterwards."""
    stages: list[Stage] = Field(default_factory=list)
    ask: Ask | None = None
    asked: int = 0
    """Changes with what is asked, so that faces are never taken for a later stage than they were typed for."""
    waived: list[int] = Field(default_factory=list)
    """The owners who have left their dice to the bot."""
    entered_by: list[str] = Field(default_factory=list)
    re_aims: bool = False
    """Its target was in the fight when it was opened, so it takes another if that one goes."""

    @property
    def owners(self) -> list[int]:
        return self.ask.owners if self.ask else []

    @property
    def on_the_record(self) -> bool:
        """Only the GM can cancel it."""
        return bool(self.stages)

    @property
    def face_count(self) -> int:
        return sum(len(stage.faces) for stage in self.stages)

    def asks(self, actor: Actor) -> bool:
        return actor.user in self.owners or (actor.gm and THE_GM in self.owners)

    def may_be_cancelled_by(self, actor: Actor) -> bool:
        return actor.gm or (actor.user == self.actor.user and not self.on_the_record)


class Rolling(BaseModel):
    """A roll as it was stored when a battle had only one. Its prompt's buttons make an OpenRoll of it."""

    user: int
    step: Step
    faces: list[int]
