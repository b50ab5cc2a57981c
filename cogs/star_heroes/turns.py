"""`/attack`, `/act` and `/odds`: a turn by slash command."""

from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes import panels
from bot.games.star_heroes.board import concealed
from bot.games.star_heroes.game import STAR_HEROES
from bot.play.locked_battle import Sitting
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.wiring import Cog, seated_at
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.attack import legal_target
from rules.star_heroes.authority import crew_to_act
from rules.star_heroes.state import Battle


class Turns(Cog):
    act = app_commands.Group(name="act", description="…")

    @app_commands.command()
    @app_commands.autocomplete(weapon=suggestions.weapons, target=suggestions.targets, crew=suggestions.crew)
    @seated_at(STAR_HEROES)
    async def attack(
        self,
        sitting: Sitting[Battle],
        weapon: str,
        target: str,
        crew: str | None = None,
        say: str | None = None,
        dice: str | None = None,
    ) -> None:
        gunner = crew_to_act(sitting.scene.state, sitting.actor, crew)
        await sitting.play(sitting.step("attack", weapon=weapon, target=target, crew=gunner, say=say), dice=dice)

    @act.command(name="pass")
    @app_commands.autocomplete(crew=suggestions.crew)
    @seated_at(STAR_HEROES)
    async def pass_(self, sitting: Sitting[Battle], crew: str | None = None, say: str | None = None) -> None:
        await sitting.play(sitting.step("pass", crew=crew, say=say))

    @act.command()
    @app_commands.autocomplete(after=suggestions.later_ships)
    @seated_at(STAR_HEROES)
    async def delay(self, sitting: Sitting[Battle], after: str, say: str | None = None) -> None:
        await sitting.play(sitting.step("delay", after=after, say=say))

    @act.command()
    @app_commands.autocomplete(skill=suggestions.skills, target=shared.ships, crew=suggestions.crew)
    @seated_at(STAR_HEROES)
    async def skill(
        self,
        sitting: Sitting[Battle],
        skill: str,
        target: str | None = None,
        crew: str | None = None,
        say: str | None = None,
    ) -> None:
        await sitting.play(sitting.step("skill", skill=skill, target=target, crew=crew, say=say))

    @act.command()
    @app_commands.autocomplete(crew=suggestions.crew)
    @seated_at(STAR_HEROES)
    async def stunt(
        self,
        sitting: Sitting[Battle],
        text: str,
        ability: Literal["dexterity", "intellect"] = "dexterity",
        crew: str | None = None,
        say: str | None = None,
        dice: str | None = None,
    ) -> None:
        member = crew_to_act(sitting.scene.state, sitting.actor, crew)
        await sitting.play(sitting.step("stunt", text=text, ability=ability, crew=member, say=say), dice=dice)

    @act.command()
    @seated_at(STAR_HEROES)
    async def withdraw(self, sitting: Sitting[Battle], say: str | None = None, dice: str | None = None) -> None:
        sitting.rehearse(sitting.step("withdraw", say=say))
        await sitting.call.show(panels.confirmation(sitting.scene, "withdraw", dice=dice, say=say))

    @act.command(name="break-through")
    @seated_at(STAR_HEROES)
    async def break_through(self, sitting: Sitting[Battle], say: str | None = None) -> None:
        sitting.rehearse(sitting.step("break_through", say=say))
        await sitting.call.show(panels.confirmation(sitting.scene, "break-through", say=say))

    @act.command(name="parting-shot")
    @app_commands.autocomplete(ship=shared.ships, weapon=suggestions.weapons, target=suggestions.targets)
    @seated_at(STAR_HEROES)
    async def parting_shot(
        self,
        sitting: Sitting[Battle],
        ship: str,
        weapon: str,
        target: str,
        say: str | None = None,
        dice: str | None = None,
    ) -> None:
        await sitting.play(sitting.step("parting_shot", ship=ship, weapon=weapon, target=target, say=say), dice=dice)

    @app_commands.command()
    @app_commands.autocomplete(
        weapon=suggestions.weapons, target=suggestions.targets, ship=shared.ships, crew=suggestions.crew
    )
    @seated_at(STAR_HEROES)
    async def odds(
        self, sitting: Sitting[Battle], weapon: str, target: str, ship: str | None = None, crew: str | None = None
    ) -> None:
        scene = sitting.scene
        firer = suggestions.ship_in_mind(scene, ship)
        aimed_at = legal_target(scene.state, firer, target)
        for one in (firer, aimed_at):
            if concealed(scene, one):
                raise Refusal("odds-are-hidden", ship=one.name) if scene.state.begun else Refusal("not-begun")
        usual = max(firer.crew, key=lambda member: (member.player == sitting.call.user, member.intellect))
        gunner, fired = find(crew, firer.crew, "crew") if crew else usual, find(weapon, firer.weapons, "weapon")
        await sitting.call.tell(panels.odds_card(scene, firer, gunner, fired, aimed_at))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Turns(bot))
