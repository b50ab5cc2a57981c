"""`/attack`, `/act` and `/odds`. A character's action is played if it is their turn, and otherwise becomes a plan."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from discord import app_commands

from bot.games.star_heroes import panels, plan_cards
from bot.games.star_heroes.board import concealed
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import StarHeroesBattle
from bot.ui.cards import Message, Tone, paragraph
from bot.ui.controls import ANY_TURN, tag, tagged
from bot.ui.viewpoint import Viewpoint
from cogs import autocomplete as shared
from cogs.star_heroes import autocomplete
from cogs.star_heroes.autocomplete import Seat
from cogs.wiring import Cog, with_battle_of
from data.lanes import PLAY
from rules.game import note
from rules.intents import Plan
from rules.names import find, fold
from rules.refusal import Refusal
from rules.star_heroes import plans
from rules.star_heroes.actions import (
    Attack,
    BreakThrough,
    CrewAction,
    Delay,
    OwnAction,
    PartingShot,
    Pass,
    Stunt,
    UseSkill,
    Withdraw,
)
from rules.star_heroes.attack import legal_target
from rules.star_heroes.authority import crew_to_act
from rules.star_heroes.checks import AbilityName
from rules.star_heroes.options import acting_member, usual_gunner, usual_ship, usual_target
from rules.star_heroes.ships import FRONT_BREAK_NAMES, Crew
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


def _seat_named(seats: Sequence[Seat], typed: str) -> Seat | None:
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
    seat = _seat_named(seats, typed) if typed else min(seats, key=lambda seat: seat in planned)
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


async def _take(locked: StarHeroesBattle, action: OwnAction, crew: str | None = None, dice: str | None = None) -> None:
    if turn := turn_to_plan(locked, crew):
        await offer_as_plan(turn, action, had_dice=dice is not None)
        return
    if isinstance(action, Attack | Stunt):
        action.crew = crew_to_act(locked.view.state, locked.actor, crew)
    await locked.submit(action, dice=dice)


async def _confirm(locked: StarHeroesBattle, action: OwnAction, verb: str, dice: str | None = None) -> None:
    if turn := turn_to_plan(locked):
        await offer_as_plan(turn, action, had_dice=dice is not None)
        return
    await locked.rehearse(action)
    await locked.ctx.show(panels.confirmation(locked.view, verb, dice=dice, say=action.say))


class Turns(Cog):
    act = app_commands.Group(name="act", description="…")

    @app_commands.command()
    @app_commands.autocomplete(weapon=autocomplete.weapons, target=autocomplete.targets, crew=autocomplete.crew)
    @with_battle_of(STAR_HEROES)
    async def attack(
        self,
        locked: StarHeroesBattle,
        weapon: str,
        target: str | None = None,
        crew: str | None = None,
        say: str = "",
        dice: str | None = None,
    ) -> None:
        await _take(locked, Attack(weapon=weapon, target=target, crew=crew, say=say), crew, dice)

    @act.command(name="pass")
    @app_commands.autocomplete(crew=autocomplete.crew)
    @with_battle_of(STAR_HEROES)
    async def pass_(self, locked: StarHeroesBattle, crew: str | None = None, say: str = "") -> None:
        await _take(locked, Pass(crew=crew, say=say), crew)

    @act.command()
    @app_commands.autocomplete(after=autocomplete.later_ships)
    @with_battle_of(STAR_HEROES)
    async def delay(self, locked: StarHeroesBattle, after: str, say: str = "") -> None:
        await _take(locked, Delay(after=after, say=say))

    @act.command()
    @app_commands.autocomplete(skill=autocomplete.skills, target=autocomplete.targets_of_skill, crew=autocomplete.crew)
    @with_battle_of(STAR_HEROES)
    async def skill(
        self,
        locked: StarHeroesBattle,
        skill: str,
        target: str | None = None,
        crew: str | None = None,
        say: str = "",
        dice: str | None = None,
    ) -> None:
        """Front Break is a skill too, though what it does is to break through."""
        if fold(skill) in FRONT_BREAK_NAMES:
            await _confirm(locked, BreakThrough(say=say), "break-through")
        else:
            await _take(locked, UseSkill(skill=skill, target=target, crew=crew, say=say), crew, dice)

    @act.command()
    @app_commands.autocomplete(crew=autocomplete.crew)
    @with_battle_of(STAR_HEROES)
    async def stunt(
        self,
        locked: StarHeroesBattle,
        text: str,
        ability: AbilityName = "dexterity",
        crew: str | None = None,
        say: str = "",
        dice: str | None = None,
    ) -> None:
        await _take(locked, Stunt(text=text, ability=ability, crew=crew, say=say), crew, dice)

    @act.command()
    @with_battle_of(STAR_HEROES)
    async def withdraw(self, locked: StarHeroesBattle, say: str = "", dice: str | None = None) -> None:
        await _confirm(locked, Withdraw(say=say), "withdraw", dice)

    @act.command(name="break-through")
    @with_battle_of(STAR_HEROES)
    async def break_through(self, locked: StarHeroesBattle, say: str = "") -> None:
        await _confirm(locked, BreakThrough(say=say), "break-through")

    @act.command(name="parting-shot")
    @app_commands.autocomplete(ship=shared.ships, weapon=autocomplete.weapons, target=autocomplete.targets)
    @with_battle_of(STAR_HEROES)
    async def parting_shot(
        self, locked: StarHeroesBattle, ship: str, weapon: str, target: str, say: str = "", dice: str | None = None
    ) -> None:
        await locked.submit(PartingShot(ship=ship, weapon=weapon, target=target, say=say), dice=dice)

    @app_commands.command()
    @app_commands.autocomplete(
        weapon=autocomplete.weapons, target=autocomplete.targets, ship=shared.ships, crew=autocomplete.gunners
    )
    @with_battle_of(STAR_HEROES)
    async def odds(
        self, locked: StarHeroesBattle, weapon: str, target: str, ship: str | None = None, crew: str | None = None
    ) -> None:
        view = locked.view
        firer = usual_ship(view.state, locked.actor, ship)
        aimed_at = legal_target(view.state, firer, target)
        for one in (firer, aimed_at):
            if concealed(view, one):
                raise Refusal("odds-are-hidden", ship=one.name) if view.state.begun else Refusal("not-begun")
        gunner = usual_gunner(firer, locked.actor, crew)
        fired = find(weapon, firer.weapons, "weapon")
        await locked.ctx.reply_privately(await PLAY.run(panels.odds_card, view, firer, gunner, fired, aimed_at))
