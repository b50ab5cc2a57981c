"""A turn by button: the public prompt, and the private panel behind Act."""

from bot.client import Cannonade
from bot.games.star_heroes import panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import LockedBattle
from bot.ui.controls import tagged
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import validate
from rules.star_heroes.actions import Attack, BreakThrough, Delay, PartingShot, Pass, Stunt, UseSkill, Withdraw
from rules.star_heroes.authority import crew_to_act, parting_gunners
from rules.star_heroes.autopilot import skip
from rules.star_heroes.options import acting_member, repeated_attack, usual_target
from rules.star_heroes.ships import Crew, Ship
from rules.star_heroes.skills import skill_targets
from rules.star_heroes.state import Battle


def _member(locked: LockedBattle[Battle], crew: str | None = None) -> Crew:
    """The one that a control names, or else the one for whom the caller acts."""
    battle = locked.view.state
    if not crew:
        return acting_member(battle, locked.actor)
    crew_to_act(battle, locked.actor)  # Being out of turn is the cause to name, not that the control's crew is gone.
    return acting_member(battle, locked.actor, tagged(battle.acting.crew, crew).name)


def _chosen_ship(locked: LockedBattle[Battle]) -> Ship:
    return locked.view.state.by_key(int(locked.ctx.value))


async def _open_panel(locked: LockedBattle[Battle]) -> None:
    view = locked.view
    battle = locked.view.state
    if battle.breaking:
        await _show_parting(locked, parting_gunners(battle, locked.actor)[0], battle.active(battle.breaking)[0])
    else:
        member = _member(locked)
        await locked.ctx.show(panels.act_panel(view, member, usual_target(battle, member)))


async def _show_parting(locked: LockedBattle[Battle], ship: Ship, target: Ship) -> None:
    gunners = parting_gunners(locked.view.state, locked.actor)
    await locked.ctx.show(panels.parting_panel(locked.view, gunners, ship, target))


class TurnPanel(Cog):
    @control("act", "act-instead")
    @with_battle_of(STAR_HEROES)
    async def act(self, locked: LockedBattle[Battle]) -> None:
        await _open_panel(locked)

    @control("repeat")
    @with_battle_of(STAR_HEROES)
    async def repeat(self, locked: LockedBattle[Battle]) -> None:
        """Where the last attack can no longer be made, the panel opens instead."""
        if attack := repeated_attack(locked.view.state, _member(locked)):
            await locked.submit(attack)
        else:
            await _open_panel(locked)

    @control("pass")
    @with_battle_of(STAR_HEROES)
    async def pass_(self, locked: LockedBattle[Battle]) -> None:
        await locked.submit(skip(locked.view.state))

    @control("aim")
    @with_battle_of(STAR_HEROES)
    async def aim(self, locked: LockedBattle[Battle], crew: str) -> None:
        await locked.ctx.show(panels.act_panel(locked.view, _member(locked, crew), _chosen_ship(locked)))

    @control("fire")
    @with_battle_of(STAR_HEROES)
    async def fire(self, locked: LockedBattle[Battle], crew: str, target: int, weapon: str) -> None:
        battle = locked.view.state
        gunner = _member(locked, crew)
        ship = battle.acting
        aimed_at = battle.by_key(target)
        await locked.submit(
            Attack(crew=gunner.name, weapon=tagged(ship.weapons, weapon).name, target=aimed_at.name, volley=ship.mob)
        )

    @control("shot")
    @with_battle_of(STAR_HEROES)
    async def fire_from_form(self, locked: LockedBattle[Battle], crew: str, target: int) -> None:
        battle = locked.view.state
        gunner = _member(locked, crew)
        fields = locked.ctx.fields
        weapon = tagged(battle.acting.weapons, fields["weapon"])
        aimed_at = battle.by_key(target)
        await locked.submit(
            Attack(crew=gunner.name, weapon=weapon.name, target=aimed_at.name, say=fields.get("say", ""))
        )

    @control("more")
    @with_battle_of(STAR_HEROES)
    async def more(self, locked: LockedBattle[Battle], crew: str, target: int) -> None:
        view = locked.view
        show = locked.ctx.show
        member = _member(locked, crew)
        battle = view.state
        match locked.ctx.value.split("."):
            case ["skill", wanted]:
                skill = tagged(member.skills, wanted)
                if len(skill_targets(battle, battle.acting, skill)) > 1:
                    await show(panels.skill_panel(view, member, skill))
                else:
                    await locked.submit(UseSkill(crew=member.name, skill=skill.name))
            case ["as", other]:
                await show(panels.act_panel(view, _member(locked, other), battle.by_key(target)))
            case ["speak" | "single" as choice]:
                await show(panels.shot_form(view, member, battle.by_key(target), speaks=choice == "speak"))
            case ["stunt"]:
                await show(panels.stunt_form(view, member))
            case ["delay"]:
                await show(panels.delay_panel(view))
            case ["withdraw" | "break-through" as verb]:
                locked.rehearse(Withdraw() if verb == "withdraw" else BreakThrough())
                await show(panels.confirmation(view, verb))
            case _:
                await locked.submit(Pass(crew=member.name))

    @control("skill")
    @with_battle_of(STAR_HEROES)
    async def skill(self, locked: LockedBattle[Battle], crew: str, skill: str) -> None:
        member = _member(locked, crew)
        await locked.submit(
            UseSkill(crew=member.name, skill=tagged(member.skills, skill).name, target=_chosen_ship(locked).name)
        )

    @control("stunt")
    @with_battle_of(STAR_HEROES)
    async def stunt(self, locked: LockedBattle[Battle], crew: str) -> None:
        await locked.submit(validate(Stunt, {"crew": _member(locked, crew).name, **locked.ctx.fields}))

    @control("delay")
    @with_battle_of(STAR_HEROES)
    async def delay(self, locked: LockedBattle[Battle]) -> None:
        await locked.submit(Delay(after=_chosen_ship(locked).name))

    @control("withdraw")
    @with_battle_of(STAR_HEROES)
    async def withdraw(self, locked: LockedBattle[Battle], faces: str) -> None:
        await locked.submit(Withdraw(say=locked.ctx.footer), dice=faces.replace(".", " ") or None)

    @control("break-through")
    @with_battle_of(STAR_HEROES)
    async def break_through(self, locked: LockedBattle[Battle]) -> None:
        await locked.submit(BreakThrough(say=locked.ctx.footer))

    @control("parting-from")
    @with_battle_of(STAR_HEROES)
    async def parting_from(self, locked: LockedBattle[Battle], target: int) -> None:
        await _show_parting(locked, _chosen_ship(locked), locked.view.state.by_key(target))

    @control("parting-at")
    @with_battle_of(STAR_HEROES)
    async def parting_at(self, locked: LockedBattle[Battle], ship: int) -> None:
        await _show_parting(locked, locked.view.state.by_key(ship), _chosen_ship(locked))

    @control("parting")
    @with_battle_of(STAR_HEROES)
    async def parting(self, locked: LockedBattle[Battle], ship: int, target: int, weapon: str) -> None:
        firer, aimed_at = map(locked.view.state.by_key, (ship, target))
        await locked.submit(
            PartingShot(ship=firer.name, weapon=tagged(firer.weapons, weapon).name, target=aimed_at.name)
        )


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(TurnPanel(bot))
