"""`/attack`, `/act` and `/odds`: a turn by slash command."""

from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes import panels
from bot.games.star_heroes.board import concealed
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import StarHeroesBattle
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.star_heroes.turn_taking import offer_as_plan, turn_to_plan
from cogs.wiring import Cog, with_battle_of
from data.lanes import PLAY
from rules.names import find, fold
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
from rules.star_heroes.attack import legal_target
from rules.star_heroes.authority import crew_to_act
from rules.star_heroes.checks import AbilityName
from rules.star_heroes.options import usual_gunner, usual_ship
from rules.star_heroes.ships import FRONT_BREAK_NAMES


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
    @app_commands.autocomplete(weapon=suggestions.weapons, target=suggestions.targets, crew=suggestions.crew)
    @with_battle_of(STAR_HEROES)
    async def attack(
        self,
        locked: StarHeroesBattle,
        weapon: str,
        target: str,
        crew: str | None = None,
        say: str = "",
        dice: str | None = None,
    ) -> None:
        await _take(locked, Attack(weapon=weapon, target=target, crew=crew, say=say), crew, dice)

    @act.command(name="pass")
    @app_commands.autocomplete(crew=suggestions.crew)
    @with_battle_of(STAR_HEROES)
    async def pass_(self, locked: StarHeroesBattle, crew: str | None = None, say: str = "") -> None:
        await _take(locked, Pass(crew=crew, say=say), crew)

    @act.command()
    @app_commands.autocomplete(after=suggestions.later_ships)
    @with_battle_of(STAR_HEROES)
    async def delay(self, locked: StarHeroesBattle, after: str, say: str = "") -> None:
        await _take(locked, Delay(after=after, say=say))

    @act.command()
    @app_commands.autocomplete(skill=suggestions.skills, target=suggestions.targets_of_skill, crew=suggestions.crew)
    @with_battle_of(STAR_HEROES)
    async def skill(
        self,
        locked: StarHeroesBattle,
        skill: str,
        target: str | None = None,
        crew: str | None = None,
        say: str = "",
    ) -> None:
        """Front Break is a skill too, though what it does is to break through."""
        if fold(skill) in FRONT_BREAK_NAMES:
            await _confirm(locked, BreakThrough(say=say), "break-through")
        else:
            await _take(locked, UseSkill(skill=skill, target=target, crew=crew, say=say), crew)

    @act.command()
    @app_commands.autocomplete(crew=suggestions.crew)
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
    @app_commands.autocomplete(ship=shared.ships, weapon=suggestions.weapons, target=suggestions.targets)
    @with_battle_of(STAR_HEROES)
    async def parting_shot(
        self, locked: StarHeroesBattle, ship: str, weapon: str, target: str, say: str = "", dice: str | None = None
    ) -> None:
        await locked.submit(PartingShot(ship=ship, weapon=weapon, target=target, say=say), dice=dice)

    @app_commands.command()
    @app_commands.autocomplete(
        weapon=suggestions.weapons, target=suggestions.targets, ship=shared.ships, crew=suggestions.gunners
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


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Turns(bot))
