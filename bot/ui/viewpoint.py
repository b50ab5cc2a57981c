"""A battle as one viewer may see it. Every card, panel and suggestion is drawn from one of these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from bot.ui.cards import Button, Style
from bot.ui.controls import ANY_TURN, Control
from bot.ui.markup import Markup, person
from bot.ui.translations import Translations, translations_in
from data.store.arrangements import Arrangements
from data.store.battles import StoredBattle
from rules.game import PUBLIC, UMPIRE, Actor, Rules, S, Seen


@dataclass(frozen=True)
class Viewpoint(Generic[S]):
    seen: Seen[S]
    viewer: Actor
    t: Translations
    arrangements: Arrangements
    battle: int = 0
    awaited: Sequence[str] = ()
    """The sides that have yet to give their orders. That can depend on ships which the viewer does not see."""
    looks_ahead: bool = False
    """The state is as it would be at the viewer's next turn, so no control belongs to the present one."""

    @property
    def state(self) -> S:
        return self.seen.state

    def supposing(self, change: Callable[[S], S], *, looks_ahead: bool = False) -> "Viewpoint[S]":
        return replace(self, seen=self.seen.supposing(change), looks_ahead=looks_ahead)

    def name_of(self, user: int) -> Markup:
        return person(user, self.arrangements.names)

    def control(self, verb: str, *arguments: int | str, any_turn: bool = False) -> str:
        serial = ANY_TURN if any_turn or self.looks_ahead else self.arrangements.serial
        return str(Control(verb, tuple(map(str, arguments)), self.battle, serial))

    def button(self, verb: str, *arguments: int | str, style: Style = "secondary", any_turn: bool = False) -> Button:
        """Labelled by its verb."""
        return Button(self.t(f"button-{verb}"), self.control(verb, *arguments, any_turn=any_turn), style)


def actor_in(battle: StoredBattle[S], user: int) -> Actor:
    is_gm = battle.state.has_gm and user in battle.arrangements.gms
    return battle.arrangements.as_gm(user) if is_gm else Actor(user)


def viewpoint_of(battle: StoredBattle[S], viewer: Actor, t: Translations) -> Viewpoint[S]:
    waiting = battle.rules.awaiting(battle.state)
    seen = battle.rules.seen_by(battle.state, viewer)
    return Viewpoint(seen, viewer, t, battle.arrangements, battle.id, waiting.sides if waiting else ())


def umpires_viewpoint(rules: Rules[S], state: S, t: Translations) -> Viewpoint[S]:
    """Of a state that is in no channel, for whoever holds its file."""
    return viewpoint_of(StoredBattle(0, 0, 0, rules, Arrangements(gms=[], language=t.language), state), UMPIRE, t)


def public_viewpoint(battle: StoredBattle[S]) -> Viewpoint[S]:
    return viewpoint_of(battle, PUBLIC, translations_in(battle.arrangements.language))
