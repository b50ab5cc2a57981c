"""A turn by button: the public prompt, and the private panel behind Act."""

from bot.client import Cannonade
from bot.games.star_heroes import panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import Sitting
from bot.ui.controls import tagged
from cogs.wiring import Cog, control, seated_at
from rules.star_heroes.actions import Attack, BreakThrough, Delay, PartingShot, Pass, UseSkill, Withdraw
from rules.star_heroes.authority import crew_to_act, parting_gunners
from rules.star_heroes.autopilot import skip
from rules.star_heroes.rounds import member_to_act
from rules.star_heroes.ships import Crew, Ship
from rules.star_heroes.skills import skill_targets
from rules.star_heroes.state import Battle


def _member(sitting: Sitting[Battle], crew: str | None = None) -> Crew:
    """The one that a control names, or else the one for whom the caller acts."""
    battle = sitting.scene.state
    usual = crew_to_act(battle, sitting.actor)
    named = crew_to_act(battle, sitting.actor, tagged(battle.acting.crew, crew).name) if crew else usual
    return member_to_act(battle.acting, named)


def _chosen_ship(sitting: Sitting[Battle]) -> Ship:
    return sitting.scene.state.by_key(int(sitting.call.values[0]))


async def _open_panel(sitting: Sitting[Battle]) -> None:
    scene, battle = sitting.scene, sitting.scene.state
    if battle.breaking:
        await _show_parting(sitting, parting_gunners(battle, sitting.actor)[0], battle.active(battle.breaking)[0])
    else:
        member = _member(sitting)
        await sitting.call.show(panels.act_panel(scene, member, panels.usual_target(battle, member)))


async def _show_parting(sitting: Sitting[Battle], ship: Ship, target: Ship) -> None:
    gunners = parting_gunners(sitting.scene.state, sitting.actor)
    await sitting.call.show(panels.parting_panel(sitting.scene, gunners, ship, target))


class Panel(Cog):
    @control("act", "act-instead")
    @seated_at(STAR_HEROES)
    async def act(self, sitting: Sitting[Battle]) -> None:
        await _open_panel(sitting)

    @control("repeat")
    @seated_at(STAR_HEROES)
    async def repeat(self, sitting: Sitting[Battle]) -> None:
        """Where the last attack can no longer be made, the panel opens instead."""
        battle, member = sitting.scene.state, _member(sitting)
        target = panels.usual_target(battle, member)
        if target.key == member.last_target and any(w.name == member.last_weapon for w in battle.acting.ready_weapons):
            await sitting.play(
                Attack(crew=member.name, weapon=member.last_weapon, target=target.name, volley=battle.acting.mob)
            )
        else:
            await _open_panel(sitting)

    @control("pass")
    @seated_at(STAR_HEROES)
    async def pass_(self, sitting: Sitting[Battle]) -> None:
        await sitting.play(skip(sitting.scene.state))

    @control("aim")
    @seated_at(STAR_HEROES)
    async def aim(self, sitting: Sitting[Battle], crew: str) -> None:
        await sitting.call.show(panels.act_panel(sitting.scene, _member(sitting, crew), _chosen_ship(sitting)))

    @control("fire")
    @seated_at(STAR_HEROES)
    async def fire(self, sitting: Sitting[Battle], crew: str, target: int, weapon: str) -> None:
        battle, gunner = sitting.scene.state, _member(sitting, crew)
        ship, aimed_at = battle.acting, battle.by_key(target)
        await sitting.play(
            Attack(crew=gunner.name, weapon=tagged(ship.weapons, weapon).name, target=aimed_at.name, volley=ship.mob)
        )

    @control("shot")
    @seated_at(STAR_HEROES)
    async def fire_from_form(self, sitting: Sitting[Battle], crew: str, target: int) -> None:
        battle, gunner, fields = sitting.scene.state, _member(sitting, crew), sitting.call.fields
        weapon, aimed_at = tagged(battle.acting.weapons, fields["weapon"]), battle.by_key(target)
        await sitting.play(
            sitting.step("attack", crew=gunner.name, weapon=weapon.name, target=aimed_at.name, say=fields.get("say"))
        )

    @control("more")
    @seated_at(STAR_HEROES)
    async def more(self, sitting: Sitting[Battle], crew: str, target: int) -> None:
        scene, show, member = sitting.scene, sitting.call.show, _member(sitting, crew)
        battle = scene.state
        match sitting.call.values[0].split("."):
            case ["skill", wanted]:
                skill = tagged(member.skills, wanted)
                if len(skill_targets(battle, battle.acting, skill)) > 1:
                    await show(panels.skill_panel(scene, member, skill))
                else:
                    await sitting.play(UseSkill(crew=member.name, skill=skill.name))
            case ["as", other]:
                await show(panels.act_panel(scene, _member(sitting, other), battle.by_key(target)))
            case ["speak" | "single" as choice]:
                await show(panels.shot_form(scene, member, battle.by_key(target), speaks=choice == "speak"))
            case ["stunt"]:
                await show(panels.stunt_form(scene, member))
            case ["delay"]:
                await show(panels.delay_panel(scene))
            case ["withdraw" | "break-through" as verb]:
                sitting.rehearse(Withdraw() if verb == "withdraw" else BreakThrough())
                await show(panels.confirmation(scene, verb))
            case _:
                await sitting.play(Pass(crew=member.name))

    @control("skill")
    @seated_at(STAR_HEROES)
    async def skill(self, sitting: Sitting[Battle], crew: str, skill: str) -> None:
        member = _member(sitting, crew)
        await sitting.play(
            UseSkill(crew=member.name, skill=tagged(member.skills, skill).name, target=_chosen_ship(sitting).name)
        )

    @control("stunt")
    @seated_at(STAR_HEROES)
    async def stunt(self, sitting: Sitting[Battle], crew: str) -> None:
        await sitting.play(sitting.step("stunt", crew=_member(sitting, crew).name, **sitting.call.fields))

    @control("delay")
    @seated_at(STAR_HEROES)
    async def delay(self, sitting: Sitting[Battle]) -> None:
        await sitting.play(Delay(after=_chosen_ship(sitting).name))

    @control("withdraw")
    @seated_at(STAR_HEROES)
    async def withdraw(self, sitting: Sitting[Battle], faces: str) -> None:
        await sitting.play(Withdraw(say=sitting.call.footer), dice=faces.replace(".", " ") or None)

    @control("break-through")
    @seated_at(STAR_HEROES)
    async def break_through(self, sitting: Sitting[Battle]) -> None:
        await sitting.play(BreakThrough(say=sitting.call.footer))

    @control("parting-from")
    @seated_at(STAR_HEROES)
    async def parting_from(self, sitting: Sitting[Battle], target: int) -> None:
        await _show_parting(sitting, _chosen_ship(sitting), sitting.scene.state.by_key(target))

    @control("parting-at")
    @seated_at(STAR_HEROES)
    async def parting_at(self, sitting: Sitting[Battle], ship: int) -> None:
        await _show_parting(sitting, sitting.scene.state.by_key(ship), _chosen_ship(sitting))

    @control("parting")
    @seated_at(STAR_HEROES)
    async def parting(self, sitting: Sitting[Battle], ship: int, target: int, weapon: str) -> None:
        firer, aimed_at = map(sitting.scene.state.by_key, (ship, target))
        await sitting.play(
            PartingShot(ship=firer.name, weapon=tagged(firer.weapons, weapon).name, target=aimed_at.name)
        )


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Panel(bot))
