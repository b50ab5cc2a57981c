"""A battle whose channel is locked for one caller: what a command or a control is handed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic

from bot.games.game import Game
from bot.games.registry import game_of
from bot.interactions.context import Context
from bot.play.answers import Panel
from bot.play.referee import Referee
from bot.screens.gm import gm_panel
from bot.ui.cards import Button, Card, Message
from bot.ui.durations import deadline_line
from bot.ui.markup import faces as shown_faces
from bot.ui.viewpoint import Viewpoint, actor_in, viewpoint_of
from data.catalog import Values
from data.files.validation import validate
from data.store.journal import StoredBattle
from data.store.seating import Rolling
from rules.dice.source import ListedDice, NeedDice, read_faces
from rules.game import Action, Actor, S, StepClasses
from rules.refusal import Refusal


@dataclass
class LockedBattle(Generic[S]):
    ctx: Context
    battle: StoredBattle[S]
    referee: Referee

    @property
    def game(self) -> Game[S]:
        return game_of(self.battle.rules)

    @cached_property
    def actor(self) -> Actor:
        return actor_in(self.battle, self.ctx.user)

    @cached_property
    def view(self) -> Viewpoint[S]:
        return viewpoint_of(self.battle, self.actor, self.ctx.t)

    def require_gm(self) -> None:
        if not self.actor.gm:
            raise Refusal("gm-only")

    @property
    def step_classes(self) -> StepClasses:
        return self.battle.rules.step_classes

    async def submit(self, *actions: Action, dice: str | None = None, panel: Panel[S] | None = None) -> None:
        if dice is not None:
            await self.submit_with_real_dice(actions[0], read_faces(dice))
        elif self.battle.arrangements.real_dice and len(actions) == 1 and not self._would_peek(actions[0]):
            await self.submit_with_real_dice(actions[0], [], panel=panel)
        else:
            await self.referee.act(self.ctx, self.battle, actions, None, panel)

    def rehearse(self, action: Action) -> None:
        """Refuse now, before asking for confirmation, what would be refused after it."""
        rules = self.battle.rules
        state = self.battle.state
        rules.play(state.model_copy(deep=True), rules.authorize(state, self.actor, action), self.referee.dice)

    async def add_ships(
        self, ships: Sequence[Values], placing: Mapping[str, object], panel: Panel[S] | None = None
    ) -> None:
        """All of them or none. What `placing` has beside keys of the `add` step overrides each ship's own values."""
        add = self.step_classes.add
        of_step = {key: value for key, value in placing.items() if key in add.model_fields}
        of_ship = {key: value for key, value in placing.items() if key not in of_step}
        side = {"side": self.game.usual_side(self.view)}
        actions = [validate(add, {"ship": side | ship | of_ship, **of_step}) for ship in ships]
        if panel is None and self.actor.gm and self.ctx.on_panel:
            panel = partial(gm_panel, self.game)
        await self.submit(*actions, panel=panel)

    def _would_peek(self, action: Action) -> bool:
        """Being asked for its dice would show the caller secret orders, which they could then back away from."""
        return action.resolves and not self.battle.rules.sees_all(self.battle.state, self.actor)

    async def submit_with_real_dice(
        self, action: Action, faces: list[int], *, roll_the_rest: bool = False, panel: Panel[S] | None = None
    ) -> None:
        """Real dice, stage by stage: when they run out, keep what was entered and ask for the next."""
        if not (self.actor.gm or self.battle.arrangements.real_dice):
            raise Refusal("real-dice-are-the-gms")
        if self._would_peek(action):
            raise Refusal("real-dice-would-leak")
        dice = ListedDice(faces, self.referee.dice if roll_the_rest else None, zero_is_ten=True)
        try:
            await self.referee.act(self.ctx, self.battle, [action], dice, panel)
        except NeedDice as need:
            wanted = self.ctx.t.refusal(need)
            battle = await self.referee.load(self.ctx.channel)
            step = action.model_dump(mode="json")
            battle.arrangements.rolling = Rolling(user=self.ctx.user, step=step, faces=faces, wanted=wanted)
            await self.referee.commit_arrangements(
                self.ctx, battle, panel=lambda view: _dice_prompt(view, wanted, faces)
            )


def _dice_prompt(view: Viewpoint[S], wanted: str, faces: list[int]) -> Message:
    t = view.t
    lines = [wanted, *([t("dice-so-far", faces=shown_faces(faces[-100:]))] if faces else [])]
    if (timer := view.arrangements.timer) and timer.deadline:
        lines.append(deadline_line(timer, t))
    buttons: list[Button] = [
        view.button("enter-dice", len(faces), style="primary"),
        view.button("roll-the-rest", len(faces)),
    ]
    return Message([Card(t("real-dice"), lines)], [buttons])
