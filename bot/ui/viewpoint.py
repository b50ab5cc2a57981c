"""A battle as one viewer may see it. Every card, panel and suggestion is drawn from one of these."""

from dataclasses import dataclass
from typing import Generic

from bot.ui.cards import Button, Style
from bot.ui.controls import ANY_TURN, Control
from bot.ui.markup import Markup, mention, short
from bot.ui.translations import Text, text_in
from data.store.journal import Battle
from data.store.seating import Seating
from rules.game import PUBLIC, Actor, S


@dataclass(frozen=True)
class Scene(Generic[S]):
    state: S
    viewer: Actor
    t: Text
    seating: Seating
    battle: int = 0

    def name_of(self, user: int) -> Markup:
        name = self.seating.names.get(user)
        return short(f"@{name}", 24) if name else mention(user)

    def control(self, verb: str, *arguments: object, any_turn: bool = False) -> str:
        serial = ANY_TURN if any_turn else self.seating.serial
        return str(Control(verb, tuple(map(str, arguments)), self.battle, serial))

    def button(self, verb: str, *arguments: object, style: Style = "secondary", any_turn: bool = False) -> Button:
        """Labelled by its verb."""
        return Button(self.t(f"button-{verb}"), self.control(verb, *arguments, any_turn=any_turn), style)


def actor_in(battle: Battle[S], user: int) -> Actor:
    return Actor(user, gm=user in battle.seating.gms)


def scene_of(battle: Battle[S], viewer: Actor, t: Text) -> Scene[S]:
    return Scene(battle.rules.seen_by(battle.state, viewer), viewer, t, battle.seating, battle.id)


def public_scene(battle: Battle[S]) -> Scene[S]:
    return scene_of(battle, PUBLIC, text_in(battle.seating.language))
