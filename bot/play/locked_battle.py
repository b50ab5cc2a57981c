"""One caller at one battle, with the channel locked: what a command or a control is handed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic

from bot.games.game import Game
from bot.games.registry import GAMES
from bot.interactions.context import Call
from bot.play.referee import Panel, Referee
from bot.screens.gm import gm_panel
from bot.ui.cards import Button, Card, Message
from bot.ui.durations import deadline_line
from bot.ui.markup import faces as shown_faces
from bot.ui.viewpoint import Scene, actor_in, scene_of
from data.files.validation import validate
from data.store.journal import Battle
from data.store.seating import Rolling
from rules.dice.source import ListedDice, NeedDice, read_faces
from rules.game import Action, Actor, S
from rules.refusal import Refusal


@dataclass
class Sitting(Generic[S]):
    call: Call
    battle: Battle[S]
    referee: Referee

    @property
    def game(self) -> Game[S]:
        return GAMES[self.battle.rules.system]

    @cached_property
    def actor(self) -> Actor:
        return actor_in(self.battle, self.call.user)

    @cached_property
    def scene(self) -> Scene[S]:
        return scene_of(self.battle, self.actor, self.call.t)

    def require_gm(self) -> None:
        if not self.actor.gm:
            raise Refusal("gm-only")

    def step(self, do: str, **keys: Any) -> Action:
        """An action of this battle's game, from values as people type them. None means not given."""
        given = {key: value for key, value in keys.items() if value is not None}
        action: Action = validate(self.battle.rules.actions, {"do": do, **given})
        return action

    async def play(self, *actions: Action, dice: str | None = None, panel: Panel | None = None) -> None:
        if dice is not None:
            await self.play_by_hand(actions[0], read_faces(dice))
        elif self.battle.seating.real_dice and len(actions) == 1 and not self._would_peek(actions[0]):
            await self.play_by_hand(actions[0], [], panel=panel)
        else:
            await self.referee.act(self.call, self.battle, actions, None, panel)

    def rehearse(self, action: Action) -> None:
        """Refuse now, before asking for confirmation, what would be refused after it."""
        rules, state = self.battle.rules, self.battle.state
        rules.play(state.model_copy(deep=True), rules.authorize(state, self.actor, action), self.referee.dice)

    async def add_ships(
        self, ships: list[dict[str, Any]], placing: Mapping[str, object], panel: Panel | None = None
    ) -> None:
        """All of them or none. What is given in `placing` overrides each ship's own values."""
        given = {key: value for key, value in placing.items() if value is not None}
        numbers = {key: given.pop(key, None) for key in ("count", "mob")}
        steps = [
            self.step("add", ship={"side": self.game.usual_side(self.scene)} | ship | given, **numbers)
            for ship in ships
        ]
        if panel is None and self.actor.gm and self.call.on_panel:
            panel = partial(gm_panel, self.game)
        await self.play(*steps, panel=panel)

    def _would_peek(self, action: Action) -> bool:
        """Being asked for its dice would show the caller secret orders, which they could then back away from."""
        return action.resolves and not self.battle.rules.sees_all(self.battle.state, self.actor)

    async def play_by_hand(
        self, action: Action, faces: list[int], *, roll_the_rest: bool = False, panel: Panel | None = None
    ) -> None:
        """Real dice, stage by stage: when they run out, keep what was entered and ask for the next."""
        if not (self.actor.gm or self.battle.seating.real_dice):
            raise Refusal("real-dice-are-the-gms")
        if self._would_peek(action):
            raise Refusal("real-dice-would-leak")
        dice = ListedDice(faces, self.referee.dice if roll_the_rest else None, zero_is_ten=True)
        try:
            await self.referee.act(self.call, self.battle, [action], dice, panel)
        except NeedDice as need:
            wanted = self.call.t.refusal(need)
            battle = await self.referee.load(self.call.channel)
            step = action.model_dump(mode="json")
            battle.seating.rolling = Rolling(user=self.call.user, step=step, faces=faces, wanted=wanted)
            await self.referee.announce(self.call, battle, panel=lambda scene: _dice_prompt(scene, wanted, faces))


def _dice_prompt(scene: Scene[Any], wanted: str, faces: list[int]) -> Message:
    t = scene.t
    lines = [wanted, *([t("dice-so-far", faces=shown_faces(faces[-100:]))] if faces else [])]
    if (timer := scene.seating.timer) and timer.deadline:
        lines.append(deadline_line(timer, t))
    buttons: list[Button] = [
        scene.button("enter-dice", len(faces), style="primary"),
        scene.button("roll-the-rest", len(faces)),
    ]
    return Message([Card(t("real-dice"), lines)], [buttons])
