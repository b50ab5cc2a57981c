"""The controls of a plan: making one of a refused action, its line, making it again, and dropping it."""

from bot.client import Cannonade
from bot.games.star_heroes import plan_cards
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import StarHeroesBattle
from bot.play.pending_result import PendingResult
from bot.ui.controls import tagged
from cogs.star_heroes.turn_taking import Turn, next_turn_of, own_seat
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import validate
from rules.game import note
from rules.intents import Plan
from rules.refusal import Refusal
from rules.star_heroes.actions import OwnAction
from rules.star_heroes.intents import ACTIONS, recall
from rules.star_heroes.plans import plan_of, waiting
from rules.star_heroes.state import Battle


def _turn(locked: StarHeroesBattle, ship: int, crew: str) -> Turn:
    return next_turn_of(locked, own_seat(locked, crew, ship))


def _plan(turn: Turn, status: str) -> Plan:
    plan = plan_of(turn.view.state.acting, turn.member, turn.view.arrangements.plans)
    if plan is None or plan.status != status:
        raise Refusal("plan-is-gone")
    return plan


def _offered(turn: Turn, do: str, thing: str, other_ship: int, *, volley: bool) -> OwnAction:
    """What `plan_cards.offer` has put into its button and its footer."""
    battle = turn.view.state
    footer = turn.locked.ctx.footer
    other = battle.by_key(other_ship).name if other_ship else None
    step: dict[str, object] = {"do": do, "say": footer}
    if do in {"attack", "skill", "stunt", "pass"}:
        step["crew"] = turn.member.name
    match do:
        case "attack":
            step |= {"weapon": tagged(battle.acting.weapons, thing).name, "target": other, "volley": volley}
        case "skill":
            step |= {"skill": tagged(turn.member.skills, thing).name, "target": other}
        case "stunt":
            text, _, say = footer.partition("\n")
            step |= {"text": text, "say": say, "ability": thing}
        case "delay":
            step["after"] = other
    return validate(ACTIONS, step)


class Plans(Cog):
    @control("make-plan")
    @with_battle_of(STAR_HEROES)
    async def make(
        self, locked: StarHeroesBattle, ship: int, crew: str, do: str, thing: str, other_ship: int, volley: int
    ) -> None:
        turn = _turn(locked, ship, crew)
        await turn.take(_offered(turn, do, thing, other_ship, volley=bool(volley)))

    @control("plan-again")
    @with_battle_of(STAR_HEROES)
    async def make_again(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _turn(locked, ship, crew)
        await turn.take(recall(turn.view.state, _plan(turn, "undone").intent))

    @control("plan-line")
    @with_battle_of(STAR_HEROES)
    async def ask_for_line(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _turn(locked, ship, crew)
        await locked.ctx.show(plan_cards.line_form(turn.view, _plan(turn, "waiting")))

    @control("plan-lined")
    @with_battle_of(STAR_HEROES)
    async def line_entered(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _turn(locked, ship, crew)
        step = _plan(turn, "waiting").intent.step
        step["say"] = validate(ACTIONS, step | {"say": locked.ctx.fields.get("say", "")}).say
        await locked.referee.commit_arrangements(locked.ctx, locked.battle, panel=lambda _: turn.panel())

    @control("drop-plan")
    @with_battle_of(STAR_HEROES)
    async def drop(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _turn(locked, ship, crew)
        _plan(turn, "waiting")
        await turn.set_plan(None)

    @control("drop-plans")
    @with_battle_of(STAR_HEROES)
    async def drop_as_gm(self, locked: StarHeroesBattle) -> None:
        """Its player is told, or they would wait for it to be played."""
        locked.require_gm()
        plans = waiting(locked.view.state, locked.battle.arrangements.plans)
        plan = next((plan for _, _, plan in plans if plan_cards.option_value(plan) == locked.ctx.value), None)
        if plan is None:
            raise Refusal("plan-is-gone")

        def drop(result: PendingResult[Battle]) -> None:
            plan.status = "lapsed"
            plan.cause = "plan-dropped", {}
            plan.depth = 0
            result.events.append(note("plan-dropped", who=plan.intent.who))
            result.to_plan_again.append(plan.player)

        await locked.referee.act(locked.ctx, locked.battle, drop)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Plans(bot))
