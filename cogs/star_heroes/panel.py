"""A turn by button: the public prompt, the private panel behind Act, and the controls of a plan."""

from bot.games.star_heroes import panels, plan_cards
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import StarHeroesBattle
from bot.play.result import PendingResult
from bot.ui.controls import tagged
from cogs.star_heroes.turn import (
    Turn,
    next_turn_of,
    offer_as_plan,
    own_seat,
    present_turn,
    turn_of_control,
    turn_to_plan,
)
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import validate
from rules.game import note
from rules.intents import Plan
from rules.refusal import Refusal
from rules.star_heroes.actions import (
    Attack,
    BreakThrough,
    Delay,
    OwnAction,
    PartingShot,
    Pass,
    Stunt,
    UseSkill,
    Withdraw,
)
from rules.star_heroes.authority import parting_gunners
from rules.star_heroes.autopilot import do_nothing
from rules.star_heroes.options import repeated_attack
from rules.star_heroes.plans import ACTIONS, plan_of, recall, waiting
from rules.star_heroes.ships import Ship
from rules.star_heroes.skills import skill_targets
from rules.star_heroes.state import Battle


def _chosen_ship(locked: StarHeroesBattle) -> Ship:
    return locked.view.state.by_key(int(locked.ctx.value))


async def _open_panel(locked: StarHeroesBattle) -> None:
    battle = locked.view.state
    if battle.breaking:
        await _show_parting(locked, parting_gunners(battle, locked.actor)[0], battle.active(battle.breaking)[0])
    else:
        await locked.show(lambda: (turn_to_plan(locked) or present_turn(locked)).panel())


async def _use_skill(turn: Turn, wanted: str) -> None:
    battle = turn.view.state
    skill = tagged(turn.member.skills, wanted)
    if len(skill_targets(battle, battle.acting, skill)) > 1:
        await turn.locked.ctx.show(panels.skill_panel(turn.view, turn.member, skill))
    else:
        await turn.take(UseSkill(crew=turn.member.name, skill=skill.name))


async def _show_parting(locked: StarHeroesBattle, ship: Ship, target: Ship) -> None:
    gunners = parting_gunners(locked.view.state, locked.actor)
    await locked.ctx.show(panels.parting_panel(locked.view, gunners, ship, target))


def _next_turn(locked: StarHeroesBattle, ship: int, crew: str) -> Turn:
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


class TurnPanel(Cog):
    @control("act", "act-instead")
    @with_battle_of(STAR_HEROES)
    async def act(self, locked: StarHeroesBattle) -> None:
        await _open_panel(locked)

    @control("repeat")
    @with_battle_of(STAR_HEROES)
    async def repeat(self, locked: StarHeroesBattle) -> None:
        """Where the last attack can no longer be made, the panel opens instead."""
        turn = turn_to_plan(locked) or present_turn(locked)
        attack = repeated_attack(turn.view.state, turn.member)
        if attack is None:
            await locked.show(turn.panel)
        elif turn.view.looks_ahead:
            await offer_as_plan(turn, attack)
        else:
            await turn.take(attack)

    @control("pass")
    @with_battle_of(STAR_HEROES)
    async def pass_(self, locked: StarHeroesBattle) -> None:
        if turn := turn_to_plan(locked):
            await offer_as_plan(turn, Pass())
        else:
            await locked.submit(do_nothing(locked.view.state))

    @control("aim")
    @with_battle_of(STAR_HEROES)
    async def aim(self, locked: StarHeroesBattle, crew: str) -> None:
        turn = turn_of_control(locked, crew)
        await locked.show(
            lambda: panels.act_panel(turn.view, turn.member, turn.view.state.by_key(int(locked.ctx.value)))
        )

    @control("fire")
    @with_battle_of(STAR_HEROES)
    async def fire(self, locked: StarHeroesBattle, crew: str, target: int, weapon: str) -> None:
        turn = turn_of_control(locked, crew)
        battle = turn.view.state
        ship = battle.acting
        fired = tagged(ship.weapons, weapon)
        aimed_at = battle.by_key(target)
        await turn.take(Attack(crew=turn.member.name, weapon=fired.name, target=aimed_at.name, volley=ship.mob))

    @control("shot")
    @with_battle_of(STAR_HEROES)
    async def fire_from_form(self, locked: StarHeroesBattle, crew: str, target: int) -> None:
        turn = turn_of_control(locked, crew)
        battle = turn.view.state
        fields = locked.ctx.fields
        weapon = tagged(battle.acting.weapons, fields["weapon"])
        aimed_at = battle.by_key(target)
        await turn.take(
            Attack(crew=turn.member.name, weapon=weapon.name, target=aimed_at.name, say=fields.get("say", ""))
        )

    @control("more")
    @with_battle_of(STAR_HEROES)
    async def more(self, locked: StarHeroesBattle, crew: str, target: int) -> None:
        turn = turn_of_control(locked, crew)
        view = turn.view
        member = turn.member
        show = locked.ctx.show
        match locked.ctx.value.split("."):
            case ["skill", wanted]:
                await _use_skill(turn, wanted)
            case ["as", other] if view.looks_ahead:
                await locked.show(lambda: turn_of_control(locked, other).panel())
            case ["as", other]:
                instead = present_turn(locked, other)
                await locked.show(lambda: panels.act_panel(instead.view, instead.member, view.state.by_key(target)))
            case ["speak" | "single" as choice]:
                await show(panels.shot_form(view, member, view.state.by_key(target), speaks=choice == "speak"))
            case ["stunt"]:
                await show(panels.stunt_form(view, member))
            case ["delay"]:
                await show(panels.delay_panel(view, member))
            case ["withdraw" | "break-through" as verb]:
                await turn.rehearse(Withdraw() if verb == "withdraw" else BreakThrough())
                await show(panels.confirmation(view, verb, crew=crew))
            case _:
                await turn.take(Pass(crew=member.name))

    @control("skill")
    @with_battle_of(STAR_HEROES)
    async def skill(self, locked: StarHeroesBattle, crew: str, skill: str) -> None:
        turn = turn_of_control(locked, crew)
        used = tagged(turn.member.skills, skill)
        await turn.take(UseSkill(crew=turn.member.name, skill=used.name, target=_chosen_ship(locked).name))

    @control("stunt")
    @with_battle_of(STAR_HEROES)
    async def stunt(self, locked: StarHeroesBattle, crew: str) -> None:
        turn = turn_of_control(locked, crew)
        await turn.take(validate(Stunt, {"crew": turn.member.name, **locked.ctx.fields}))

    @control("delay")
    @with_battle_of(STAR_HEROES)
    async def delay(self, locked: StarHeroesBattle, crew: str = "") -> None:
        await turn_of_control(locked, crew).take(Delay(after=_chosen_ship(locked).name))

    @control("withdraw")
    @with_battle_of(STAR_HEROES)
    async def withdraw(self, locked: StarHeroesBattle, faces: str, crew: str = "") -> None:
        await turn_of_control(locked, crew).take(Withdraw(say=locked.ctx.footer), faces.replace(".", " ") or None)

    @control("break-through")
    @with_battle_of(STAR_HEROES)
    async def break_through(self, locked: StarHeroesBattle, _faces: str = "", crew: str = "") -> None:
        await turn_of_control(locked, crew).take(BreakThrough(say=locked.ctx.footer))

    @control("parting-from")
    @with_battle_of(STAR_HEROES)
    async def parting_from(self, locked: StarHeroesBattle, target: int) -> None:
        await _show_parting(locked, _chosen_ship(locked), locked.view.state.by_key(target))

    @control("parting-at")
    @with_battle_of(STAR_HEROES)
    async def parting_at(self, locked: StarHeroesBattle, ship: int) -> None:
        await _show_parting(locked, locked.view.state.by_key(ship), _chosen_ship(locked))

    @control("parting")
    @with_battle_of(STAR_HEROES)
    async def parting(self, locked: StarHeroesBattle, ship: int, target: int, weapon: str) -> None:
        firer, aimed_at = map(locked.view.state.by_key, (ship, target))
        await locked.submit(
            PartingShot(ship=firer.name, weapon=tagged(firer.weapons, weapon).name, target=aimed_at.name)
        )

    @control("make-plan")
    @with_battle_of(STAR_HEROES)
    async def make(
        self, locked: StarHeroesBattle, ship: int, crew: str, do: str, thing: str, other_ship: int, volley: int
    ) -> None:
        turn = _next_turn(locked, ship, crew)
        await turn.take(_offered(turn, do, thing, other_ship, volley=bool(volley)))

    @control("plan-again")
    @with_battle_of(STAR_HEROES)
    async def make_again(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _next_turn(locked, ship, crew)
        await turn.take(recall(turn.view.state, _plan(turn, "undone").intent))

    @control("plan-line")
    @with_battle_of(STAR_HEROES)
    async def ask_for_line(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _next_turn(locked, ship, crew)
        await locked.ctx.show(plan_cards.line_form(turn.view, _plan(turn, "waiting")))

    @control("plan-lined")
    @with_battle_of(STAR_HEROES)
    async def line_entered(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _next_turn(locked, ship, crew)
        step = _plan(turn, "waiting").intent.step
        step["say"] = validate(ACTIONS, step | {"say": locked.ctx.fields.get("say", "")}).say
        await locked.referee.commit_arrangements(locked.ctx, locked.battle, panel=lambda _: turn.panel())

    @control("drop-plan")
    @with_battle_of(STAR_HEROES)
    async def drop(self, locked: StarHeroesBattle, ship: int, crew: str) -> None:
        turn = _next_turn(locked, ship, crew)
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
