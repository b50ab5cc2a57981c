"""The GM's cues: preparing them from the private panel, and dropping those that are still to come."""

from bot.games.star_heroes import cue_cards
from bot.games.star_heroes.cue_cards import AT_A_ROUND, HELD, cue_panel
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.ships import ShipSource, ship_sources
from bot.play.locked_battle import StarHeroesBattle
from bot.screens.gm import class_options
from bot.screens.hangar_cards import unread_lines
from bot.ui.cards import Tone, paragraph
from bot.ui.controls import tag
from cogs.wiring import Cog, control, with_battle_of
from data.catalog import Values
from data.files.columns import Unread
from data.files.stat_block import read_changes
from data.files.validation import given, validate
from data.lanes import PLAY
from rules.refusal import Refusal
from rules.star_heroes.actions import AddCue, Cue, DropCue, Edit, When
from rules.star_heroes.state import Battle


def _when(battle: Battle, fields: dict[str, str]) -> When:
    chosen = fields.get("when", AT_A_ROUND)
    if chosen == AT_A_ROUND:
        return validate(When, given(round=fields.get("number")))
    return validate(When, given(ship=battle.by_key(int(chosen)).name, dp=fields.get("number")))


def _arrivals(battle: Battle, chosen: list[str], count: str, classes: list[ShipSource]) -> list[Values]:
    """A ship that waits out of sight is shown. A class brings enemies, unless it has a side of its own."""
    by_tag = {tag(source.id): source for source in classes}
    steps: list[Values] = []
    for value in chosen:
        if value.startswith(HELD):
            steps.append({"do": "edit", "ship": battle.by_key(int(value[len(HELD) :])).name, "visibility": "open"})
        elif value in by_tag:
            ship = {"side": "enemies", "autopilot": _enemies_are_on_autopilot(battle)} | by_tag[value].build()
            steps.append({"do": "add", "ship": ship, "count": count})
        else:
            raise Refusal("choice-gone")
    return steps


def _enemies_are_on_autopilot(battle: Battle) -> bool:
    enemies = battle.active("enemies")
    return bool(enemies) and all(ship.autopilot for ship in enemies)


def _second_form(battle: Battle, when: When, text: str, unread: list[Unread]) -> Values:
    """DP above the ship's maximum raises that too."""
    ship = battle.in_sight(when.ship or "")
    changes = read_changes(text, unread.append)
    if not changes:
        raise Refusal("form-changes-nothing")
    step = validate(Edit, {"ship": ship.name, **changes})
    if step.dp and step.dp > ship.max_dp and step.max_dp is None:
        step.max_dp = step.dp
    return step.model_dump()


class Cues(Cog):
    async def _classes(self, locked: StarHeroesBattle) -> list[ShipSource]:
        """No campaign ships, which a battle has to borrow in advance."""
        ctx = locked.ctx
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access, "class", "character", "skill")
        language = locked.battle.arrangements.language
        return await PLAY.run(ship_sources, STAR_HEROES, hangar, access, ctx.t.language, language)

    @control("cues")
    @with_battle_of(STAR_HEROES)
    async def cues_pressed(self, locked: StarHeroesBattle, page: int = 1) -> None:
        locked.require_gm()
        await locked.show(lambda: cue_panel(locked.view, page))

    @control("new-cue")
    @with_battle_of(STAR_HEROES)
    async def new_pressed(self, locked: StarHeroesBattle, kind: str) -> None:
        locked.require_gm()
        classes = await self._classes(locked) if kind == "reinforcements" else []
        await locked.ctx.show(cue_cards.cue_form(locked.view, kind, class_options(classes, locked.ctx.t)))

    @control("cue-made")
    @with_battle_of(STAR_HEROES)
    async def made(self, locked: StarHeroesBattle, kind: str) -> None:
        locked.require_gm()
        ctx = locked.ctx
        battle = locked.view.state
        fields = ctx.fields
        when = _when(battle, fields)
        unread: list[Unread] = []
        steps = [given(do="say", who=fields.get("who"), text=fields["text"])] if "text" in fields else []
        if kind == "reinforcements":
            classes = await self._classes(locked)
            steps += await PLAY.run(_arrivals, battle, ctx.chosen("classes"), fields.get("count", "1"), classes)
        elif kind == "form":
            steps.append(_second_form(battle, when, fields.get("form", ""), unread))
        elif kind == "outcome":
            steps.append(given(do="declare", outcome=fields.get("outcome")))
        await locked.submit(AddCue(cue=validate(Cue, {"when": when, "do": steps})), panel=cue_panel)
        if unread:
            await ctx.reply_privately(paragraph(unread_lines(unread, ctx.t), Tone.ROUND))

    @control("drop-cue")
    @with_battle_of(STAR_HEROES)
    async def drop_chosen(self, locked: StarHeroesBattle) -> None:
        locked.require_gm()
        digests = [cue_cards.digest(cue) for cue in locked.view.state.cues]
        wanted = locked.ctx.value.partition(".")[2]
        if wanted not in digests:
            raise Refusal("cue-is-gone")
        await locked.submit(DropCue(number=digests.index(wanted) + 1), panel=cue_panel)
