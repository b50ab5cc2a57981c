"""A character's action, which is played if it is their turn, and otherwise becomes their plan."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.games.star_heroes import panels, plan_cards
from bot.play.locked_battle import StarHeroesBattle
from bot.ui.cards import Message, Tone, paragraph
from bot.ui.controls import ANY_TURN, tag, tagged
from bot.ui.viewpoint import Viewpoint
from cogs.star_heroes.people import Seat
from data.lanes import PLAY
from rules.game import note
from rules.intents import Plan
from rules.refusal import Refusal
from rules.star_heroes import plans
from rules.star_heroes.actions import CrewAction, OwnAction
from rules.star_heroes.authority import crew_to_act
from rules.star_heroes.options import acting_member, usual_target
from rules.star_heroes.ships import Crew
from rules.star_heroes.state import Battle


@dataclass
class Turn:
    locked: StarHeroesBattle
    view: Viewpoint[Battle]
    """In it the member's ship is acting, though that may be a look ahead."""
    member: Crew

    async def as_plan(self, action: OwnAction) -> Plan:
        if isinstance(action, CrewAction):
            action = action.model_copy(update={"crew": self.member.name})
        return await PLAY.run(plans.make, self.view.state, self.member, self.locked.actor, action)

    async def rehearse(self, action: OwnAction) -> None:
        if self.view.looks_ahead:
            await self.as_plan(action)
        else:
            await self.locked.rehearse(action)

    async def take(self, action: OwnAction, dice: str | None = None) -> None:
        if self.view.looks_ahead:
            await self.set_plan(await self.as_plan(action))
        else:
            await self.locked.submit(action, dice=dice)

    async def set_plan(self, plan: Plan | None) -> None:
        """In place of any that they had, whose line it keeps. The board only says that there is one."""
        locked = self.locked
        arrangements = locked.battle.arrangements
        before = plans.plan_of(self.view.state.acting, self.member, arrangements.plans)
        if plan and before and before.status == "waiting" and not plan.intent.step["say"]:
            plan.intent.step["say"] = before.intent.step["say"]
        seats = {(ship.key, member.name) for ship in locked.battle.state.ships for member in ship.crew}
        seats.remove((self.view.state.acting.key, self.member.name))
        arrangements.plans = [other for other in arrangements.plans if (other.ship, other.crew) in seats]
        if plan:
            arrangements.plans.append(plan)
        changed = note("plans-changed", quiet=True)
        await locked.referee.commit_arrangements(locked.ctx, locked.battle, changed, panel=lambda _: self.panel())

    def panel(self) -> Message:
        """Aimed at the target of their plan, if that can still be fired at."""
        battle = self.view.state
        plan = plans.plan_of(battle.acting, self.member, self.view.arrangements.plans)
        aimed_at = plan.intent.ships.get("target") if plan and plan.status != "played" else None
        planned = (ship for ship in battle.targets(battle.acting.side) if ship.key == aimed_at and ship.active)
        return panels.act_panel(
            self.view, self.member, next(planned, None) or usual_target(self.view.seen, self.member)
        )


def _acting(locked: StarHeroesBattle, member: Crew) -> Turn:
    """In the present turn, without the weapons that crewmates are rolling for."""
    view = locked.view
    theirs = [roll.intent for roll in view.arrangements.rolls if member.claim not in roll.intent.claims]
    left = view.supposing(lambda battle: plans.with_claims_spent(battle, theirs))
    return Turn(locked, left, left.state.acting.member(member.name))


def next_turn_of(locked: StarHeroesBattle, seat: Seat) -> Turn:
    """The present one, if they can act in it."""
    view = locked.view
    ship, member = seat
    if plans.acts_now(view.state, ship, member):
        return _acting(locked, member)
    later = view.supposing(lambda battle: plans.ahead(battle, ship, member), looks_ahead=True)
    return Turn(locked, later, later.state.acting.member(member.name))


def present_turn(locked: StarHeroesBattle, crew: str = "") -> Turn:
    """Of the member whose tag this is, or else of the one for whom the caller acts."""
    battle = locked.view.state
    if not crew:
        return _acting(locked, acting_member(battle, locked.actor))
    crew_to_act(battle, locked.actor)  # Being out of turn is the cause to name, not that the control's crew is gone.
    return _acting(locked, acting_member(battle, locked.actor, tagged(battle.acting.crew, crew).name))


def own_seat(locked: StarHeroesBattle, crew: str, ship_key: int | None = None) -> Seat:
    for ship, member in plans.seats_of(locked.view.state, locked.ctx.user):
        if tag(member.name) == crew and ship_key in {None, ship.key}:
            return ship, member
    raise Refusal("choice-gone")


def turn_of_control(locked: StarHeroesBattle, crew: str = "") -> Turn:
    """A panel that was opened to act never plans, so a late press cannot spend the next round's action."""
    control = locked.ctx.control
    if control and control.serial == ANY_TURN:
        return next_turn_of(locked, own_seat(locked, crew))
    return present_turn(locked, crew)


def _named(seats: Sequence[Seat], typed: str) -> Seat | None:
    for ship, member in seats:
        with suppress(Refusal):
            if ship.member(typed) is member:
                return ship, member
    return None


def turn_to_plan(locked: StarHeroesBattle, typed: str | None = None) -> Turn | None:
    """For a player who cannot act now: the next turn of the character typed, else of one who has no plan yet."""
    battle = locked.view.state
    seats = plans.seats_to_plan(battle, locked.actor)
    if not seats:
        return None
    planned = [(ship, member) for ship, member, _ in plans.waiting(battle, locked.battle.arrangements.plans)]
    seat = _named(seats, typed) if typed else min(seats, key=lambda seat: seat in planned)
    return next_turn_of(locked, seat) if seat else None


async def offer_as_plan(turn: Turn, action: OwnAction, *, had_dice: bool = False) -> None:
    """Refuse an action that is out of turn, with a button that makes it the plan."""
    ctx = turn.locked.ctx
    acting = turn.locked.view.state.acting
    if acting.key == turn.view.state.acting.key:
        refusal = Refusal("member-has-acted", who=turn.member.label)
    else:
        refusal = Refusal("not-your-turn", ship=acting.name)
    try:
        message = plan_cards.offer(turn.view, refusal, await turn.as_plan(action), had_dice=had_dice)
    except Refusal as other:
        message = paragraph([ctx.t.refusal(refusal), ctx.t("no-plan-either", cause=ctx.t.refusal(other))], Tone.BAD)
    await ctx.reply_privately(message)
