"""A battle as one viewer may see it. Every card, panel and suggestion is drawn from one of these."""

from dataclasses import dataclass
from typing import Generic

from bot.ui.cards import Button, Style
from bot.ui.controls import ANY_TURN, Control
from bot.ui.markup import Markup, person
from bot.ui.translations import Translations, translations_in
from data.store.battles import StoredBattle
from data.store.seating import Arrangements
from rules.game import PUBLIC, Actor, S


@dataclass(frozen=True)
class Viewpoint(Generic[S]):
    state: S
    viewer: Actor
    t: Translations
    arrangements: Arrangements
    battle: int = 0
    looks_ahead: bool = False
    """The state is as it would be at the viewer's next turn, so no control belongs to the present one."""

    def name_of(self, user: int) -> Markup:
        return person(user, self.arrangements.names)

    def control(self, verb: str, *arguments: object, any_turn: bool = False) -> str:
        serial = ANY_TURN if any_turn or self.looks_ahead else self.arrangements.serial
        return str(Control(verb, tuple(map(str, arguments)), self.battle, serial))

    def button(self, verb: str, *arguments: object, style: Style = "secondary", any_turn: bool = False) -> Button:
        """Labelled by its verb."""
        return Button(self.t(f"button-{verb}"), self.control(verb, *arguments, any_turn=any_turn), style)


def actor_in(battle: StoredBattle[S], user: int) -> Actor:
    return battle.arrangements.as_gm(user) if user in battle.arrangements.gms else Actor(user)


def viewpoint_of(battle: StoredBattle[S], viewer: Actor, t: Translations) -> Viewpoint[S]:
    return Viewpoint(battle.rules.seen_by(battle.state, viewer), viewer, t, battle.arrangements, battle.id)


def public_viewpoint(battle: StoredBattle[S]) -> Viewpoint[S]:
    return viewpoint_of(battle, PUBLIC, translations_in(battle.arrangements.language))
