"""`/battle start` and `/battle save`: from a scenario, an encounter or a file, and into the hangar."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.games.registry import game_of
from bot.hangar import loans
from bot.hangar.items import present, pressed_item
from bot.hangar.loans import starships
from bot.hangar.ships import lookup_in
from bot.interactions.context import Context
from bot.play.locked_battle import AnyBattle
from bot.play.referee import is_empty
from bot.screens.board import SAVED, encounter_menu
from bot.screens.hangar_cards import twins_offer
from bot.screens.story import is_report
from bot.ui.cards import Button, Tone, notice
from bot.ui.controls import handle
from bot.ui.translations import Translations
from cogs import autocomplete
from cogs.autocomplete import Labelled, Suggestion
from cogs.battle.opening import Found, find_scenario, load_scenario, offer_kept_twins, open_battle, own_empty_lobby
from cogs.wiring import Cog, control, with_battle, with_context, with_files
from data import catalog, records
from data.catalog import Language
from data.files.validation import read_name
from data.lanes import FILES, PLAY
from data.store.arrangements import Arrangements
from data.store.battles import StoredBattle, passages
from data.store.hangar import Access, Item
from rules.dice.source import Dice
from rules.game import State
from rules.refusal import Refusal
from rules.systems import DEFAULT_SYSTEM


def _labelled(saved: Iterable[Item], t: Translations) -> list[Labelled]:
    bundled = map(catalog.scenario, catalog.scenario_ids())
    return [
        *autocomplete.with_kinds(saved, t),
        *((f"{entry.names[t.language]} · {t.word(entry.system)}", entry.id) for entry in bundled),
    ]


@autocomplete.completer
async def scenarios(interaction: discord.Interaction) -> Iterable[Suggestion]:
    _, saved = await autocomplete.hangar_of(interaction, "encounter")
    return _labelled(saved, autocomplete.translations_for(interaction))


def _from_file(
    content: bytes,
    hangar: Sequence[Item],
    access: Access,
    defaults: records.Defaults,
    language: Language,
    dice: Dice,
    t: Translations,
) -> Found:
    if is_report(content):
        raise Refusal("report-is-not-a-record")
    record = records.read_record(content, defaults, language, partial(lookup_in, hangar, access, language))
    (record.state or record.start).require_whole()
    remarks = [] if record.steps or record.state else game_of(record.rules).fill_gaps(record.start, t)
    talked = records.limit_talk(record)
    if talked.left_out:
        remarks.append(t("talk-left-out", count=talked.left_out, most=f"{records.MAX_TALK:,}"))
    state, history = records.resume_within_bounds(record, dice, partial(passages, record.rules))
    opening = loans.from_file(state, hangar, access)
    start = record.start if history else state
    return Found(record.rules, start, state, history, opening, record.settings, talked.length, remarks)


class Lobby(Cog):
    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(scenario=scenarios)
    @with_files
    async def start(
        self,
        ctx: Context,
        scenario: str | None = None,
        file: discord.Attachment | None = None,
        language: Literal["en", "ja"] | None = None,
    ) -> None:
        if scenario and file:
            raise Refusal("scenario-or-file")
        server = await self.bot.servers.settings(ctx.guild)
        lobby = await own_empty_lobby(self.bot, ctx)
        usual = lobby.arrangements.language if lobby else server.language or ctx.t.language
        access = await self.access(ctx)
        if file:
            content = await ctx.download(file)
            hangar = await self.bot.hangar.items(access, "ship", "class", "character", "skill")
            dice = self.bot.referee.dice
            found = await FILES.run(
                _from_file, content, hangar, access, server.defaults, language or usual, dice, ctx.t
            )
        else:
            saved = await self.bot.hangar.items(access, "encounter") if scenario else []
            typed = autocomplete.value_of(scenario or DEFAULT_SYSTEM, _labelled(saved, ctx.t))
            chosen = find_scenario(typed, saved, ctx.user, ctx.t.language)
            found = await load_scenario(self.bot, access, chosen, language or usual)
        standing = lobby.arrangements.settings if lobby else records.TableSettings(pings=server.pings)
        settings = found.settings or standing
        if lobby and not file:
            await self._keep_rulings(lobby, found)
        arrangements = Arrangements.opening(ctx.user, language or settings.language or usual, settings)
        of_copies = "resumed-with-copies" if file else "opened-with-copies"
        battle = await open_battle(self.bot, ctx, found, arrangements, of_copies=of_copies)
        await offer_kept_twins(self.bot, ctx, battle, access)

    @control("open")
    @with_context
    async def scenario_chosen(self, ctx: Context) -> None:
        """From an empty lobby's menu. What the GM has set for the lobby holds for what takes its place."""
        async with self.lock_any_battle(ctx) as locked:
            locked.require_gm()
            if not is_empty(locked.battle):
                raise Refusal("lobby-has-ships")
        settings = locked.battle.arrangements.settings
        language = locked.battle.arrangements.language
        access = await self.access(ctx)
        scenario: Item | str = ctx.value
        if scenario not in catalog.scenario_ids():
            saved = await self.bot.hangar.items(access, "encounter")
            if scenario == SAVED:
                await ctx.show(encounter_menu(locked.view, saved))
                return
            scenario = pressed_item(ctx.value, saved)
        found = await load_scenario(self.bot, access, scenario, language)
        await self._keep_rulings(locked.battle, found)
        battle = await open_battle(self.bot, ctx, found, Arrangements.opening(ctx.user, language, settings))
        await offer_kept_twins(self.bot, ctx, battle, access)

    async def _keep_rulings(self, lobby: StoredBattle[State], found: Found) -> None:
        """Those that the GM has changed in the lobby."""
        if lobby.rules.system != found.rules.system:
            return
        start = await PLAY.run(self.bot.journal.history(lobby).start)
        for key in {"rulings", *lobby.rules.step_classes.rulings.model_fields} & lobby.rules.state.model_fields.keys():
            if getattr(lobby.state, key) != getattr(start, key):
                setattr(found.state, key, getattr(lobby.state, key))

    @control("use-kept")
    @with_battle
    async def kept_twin_chosen(self, locked: AnyBattle, key: int, wanted: str) -> None:
        locked.require_gm()
        ctx = locked.ctx
        if locked.battle.state.begun:
            raise Refusal("already-begun")
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access, "ship", "character", "skill")
        item = pressed_item(wanted, [item for item in hangar if access.may_fly(item)])
        kept = await PLAY.run(present, item, hangar)
        steps = loans.in_place_of(starships(locked.battle.state), key, kept, access)
        done = notice(ctx.t("twin-replaced", ship=item.name), Tone.GOOD)
        await locked.submit(*steps, panel=lambda _: twins_offer(locked.battle, hangar, access, ctx.t) or done)

    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(name=autocomplete.kept("encounter"))
    @with_battle
    async def save(self, locked: AnyBattle, name: str, replace: bool = False) -> None:
        await self._save(locked, name, replace=replace)

    @control("save")
    @with_battle
    async def saved_from_form(self, locked: AnyBattle) -> None:
        await self._save(locked, locked.ctx.fields.get("name", ""), replace=False)

    @control("save-over")
    @with_battle
    async def replacing_confirmed(self, locked: AnyBattle, wanted: str) -> None:
        await self._save(locked, (await self.own_item(locked.ctx, wanted)).name, replace=True)

    async def _save(self, locked: AnyBattle, typed: str, *, replace: bool) -> None:
        locked.require_gm()
        ctx = locked.ctx
        rules = locked.battle.rules
        state = locked.battle.state  # Whole, even if this GM has taken a side.
        if state.begun:
            raise Refusal("save-before-begin")
        name = read_name(typed)
        defaults = (await self.bot.servers.settings(ctx.guild)).defaults
        body = await PLAY.run(records.write_scenario, rules, state.model_copy(update={"name": name}), defaults)
        item = Item("encounter", name, rules.system, ctx.user, body)
        access = await self.access(ctx)
        saved, _ = await self.bot.hangar.placing(access, item, replace=True)
        if saved and not replace:
            button = Button(ctx.t("button-save-over"), locked.view.control("save-over", handle(saved.id)), "danger")
            await ctx.reply_privately(notice(ctx.t("confirm-save-over", name=saved.name), Tone.BAD, [button]))
            return
        await self.bot.hangar.put(access, [item], replace=replace)
        done = notice(ctx.t("encounter-saved", name=name), Tone.GOOD)
        await (ctx.show(done) if ctx.control and ctx.control.verb == "save-over" else ctx.reply_privately(done))
