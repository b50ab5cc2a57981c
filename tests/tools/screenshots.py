"""Regenerates the manual's pictures. With a folder, it instead puts every kind of message there, in both languages.

python -m tests.tools.screenshots [FOLDER [PART ...]]
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.ui.controls import tag
from tests.support.browser import system_chromium
from tests.support.servers import export_server, propose
from tests.support.situations import enter, from_help, play_it_out, take_a_turn
from tests.support.solomon import open_orders, open_tab
from tests.support.table import SETTLE_SECONDS, open_table, shown
from tests.tools.cover import cover

IMAGES = Path(__file__).parents[2] / "docs" / "images"
IN_THE_MANUAL = {
    "panel-en",
    "panel-ja",
    "plan-en",
    "plan-ja",
    "forecast-en",
    "plot-en",
    "moves-en",
    "launch-ja",
    "tracks-en",
    "example-en",
    "own-board-en",
    "fog-launch-en",
    "fog-lifted-en",
}
WIDTHS = {"desktop": 620, "phone": 390}


async def first_minute(table, shoot):
    rin, jun = table.rin, table.jun
    await table.slash(table.gm, "battle end", keep_damage=False)
    await shoot("help-page", await table.press(rin, "help", await table.slash(rin, "help")), rin)
    await shoot("help-commands", await table.press(rin, "help", shown(await table.slash(rin, "help")), "GM"), rin)
    await shoot("play-now", await from_help(table, user=rin), rin)
    await shoot("first-shot", await take_a_turn(table, rin), rin)
    await shoot("details", await table.press(jun, "details"), jun)
    await shoot("already-here", await from_help(table, "play-night", rin), rin)
    await shoot("play-again", await play_it_out(table, rin), rin)
    if (await table.state()).won:
        name = (await table.battle()).arrangements.homecomings[0].name
        await shoot("ships-battles", await table.slash(rin, "hangar show", name=name), rin)
    await shoot("play-night", await from_help(table, "play-night", rin), rin)
    await shoot("swap-sides", await play_it_out(table, rin), rin)


async def star_heroes(table, shoot):
    gm, rin, jun = table.gm, table.rin, table.jun
    privacy = await table.press(rin, "privacy", await table.slash(rin, "help"))
    await shoot("privacy", privacy, rin)
    await shoot("forget", await table.press(rin, "ask-forget", privacy), rin)
    await shoot("empty-lobby", await table.slash(gm, "battle start"), gm)
    await table.choose(gm, "open", None, "first-contact")
    joining = await table.press(rin, "join")
    await shoot("join", joining, rin)
    ship = (await table.state()).ships[0]
    await table.choose(rin, "seat", joining, ship.crew[0].name)
    await table.slash(jun, "crew join", character=ship.crew[1].name)
    await shoot("lobby", table.live, rin)
    preparing = await table.press(gm, "prepare")
    await shoot("gm-panel", preparing, gm)
    await shoot("add-form", await table.press(gm, "add", preparing), gm)
    await shoot("paste-form", await table.press(gm, "paste", preparing), gm)
    await shoot("forecast", await table.press(gm, "forecast", preparing), gm)
    await shoot("ship-panel", await table.choose(gm, "ship", preparing, ship.name), gm)
    crew = await table.press(
        gm, "crew-list", await table.choose(gm, "ship", await table.press(gm, "prepare"), ship.name)
    )
    await shoot("crew-panel", crew, gm)
    member = await table.choose(gm, "member", crew, ship.crew[2].name)
    await shoot("member-panel", member, gm)
    await shoot("member-form", await table.press(gm, "edit-member", member), gm)
    await shoot("seat-panel", await table.press(jun, "join"), jun)
    await table.slash(gm, "battle save", name=ship.name)
    await shoot("encounter", await table.slash(gm, "hangar show", name=ship.name), gm)
    table.dice.next = [5, 4, 2, 3]
    await shoot("begin", await table.press(gm, "begin"), rin)
    panel = await table.press(rin, "act")
    await shoot("panel", panel, rin)
    table.dice.next = [4, 4, 2, 3, 5, 4]
    await shoot("attack", await table.press(rin, "fire", panel), jun)
    await shoot("refusal", await table.press(table.mika, "act"), table.mika)
    await table.slash(gm, "ship add", **{"class": "drone-swarm"})
    await table.slash(gm, "ship add", **{"class": "frigate", "visibility": "hidden"})
    await table.slash(gm, "battle settings", timer="5m")
    await table.slash(jun, "act skill", skill=ship.crew[1].skills[0].name)
    await shoot("round", await table.press(gm, "auto"), jun)
    await shoot("real-dice", await table.slash(gm, "act stunt", text="…", dice="3"), gm)
    await shoot("say", await table.submit(gm, await table.slash(gm, "say"), text=f"{ship.name}…\n\n*…*"), rin)
    await shoot("check", await table.slash(rin, "check", ability="dexterity", modifier=2, target_number=12), rin)
    secret = await table.slash(gm, "roll", expression="S2d6>=7")
    await shoot("secret-roll", secret, gm)
    await shoot("revealed", await table.press(gm, "reveal", secret), rin)
    await shoot("log", await table.slash(rin, "battle log"), rin)
    await table.slash(gm, "ship edit", ship=ship.name, field="dp", value="12")
    await shoot("outcome", await table.slash(gm, "gm declare", outcome="heroes_withdrew"), rin)
    await shoot("closing", await table.slash(gm, "battle end"), rin)
    await shoot("kept", await table.press(gm, "keep"), rin)
    await shoot("delete-many", await table.slash(gm, "hangar delete", owner=gm), gm)
    await shoot("repair", await table.press(rin, "repair"), rin)
    await shoot("dock", await table.press(rin, "dock"), rin)
    await shoot("help", await table.slash(rin, "help"), rin)
    await shoot("roll", await table.slash(rin, "roll", expression="2d6+3>=8 test"), rin)


async def by_post(table, shoot):
    gm, rin, jun = table.gm, table.rin, table.jun
    await table.start("first-contact")
    ship, raider, *_ = (await table.state()).ships
    beam = ship.weapons[0].name
    for user, member in zip((rin, jun), ship.crew, strict=False):
        await table.slash(user, "crew join", character=member.name)
    await table.slash(gm, "battle settings", evade=True, timer="1d", on_timeout="remind")
    await table.slash(gm, "gm detection", winner="enemies")
    await shoot("plan", await table.press(rin, "fire", await table.press(rin, "act")), rin)
    offer = await table.slash(jun, "attack", weapon=beam, target=raider.name, say="…!")
    await shoot("plan-offer", offer, jun)
    await shoot("plan-clash", await table.press(jun, "make-plan", offer), jun)
    await shoot("gm-plans", await table.press(gm, "gm"), gm)
    await shoot("evade", await table.press(gm, "auto"), jun)
    await table.slash(gm, "battle settings", evade=False)
    await table.press(gm, "pass")
    await shoot("plans-played", await table.press(gm, "pass"), jun)
    await shoot("plan-lapsed", await table.press(jun, "act"), jun)
    await table.slash(gm, "battle settings", real_dice=True)
    prompt = await table.slash(jun, "attack", weapon=ship.weapons[1].name, target=raider.name)
    await shoot("roll-prompt", prompt, jun)
    await shoot("open-roll", await enter(table, jun, "4 5", prompt), gm)
    await table.slash(gm, "act stunt", text="…", dice="3 4")
    await shoot("stunt", table.live, gm)
    await table.slash(gm, "battle end")


async def solomon(table, shoot):
    gm, rin = table.gm, table.rin
    await table.start("published-example")
    await table.press(gm, "begin")
    await table.slash(gm, "order fire", ships="CA3, CA2, CA4, CA5", target="CA2", range="5", arc="side")
    await shoot("own-board", await table.press(gm, "orders"), gm)
    await table.slash(gm, "battle end")
    await table.start("published-example")
    await table.press(gm, "begin")
    chokai = (await table.state()).ships[0].name
    await table.slash(gm, "order fire", ships=chokai, target="CA1", range="5", arc="side")
    await table.slash(gm, "order fire", ships="CA2 CA3 CA4 CA5", target="CA2", range="5", arc="side")
    await shoot(
        "example", await table.slash(gm, "battle advance", dice="9 2 10 4 1 1 2 2 3 4 6 6 9 10 2 3 5 6 7 8 9 3"), rin
    )
    await table.slash(gm, "battle end")
    await table.start("savo-island")
    await table.press(gm, "begin")
    await shoot("targets", await table.press(gm, "orders"), gm)
    await shoot("launch", await open_tab(gm, await open_orders(table, gm, "japan"), "launch"), gm)
    await shoot("plot", await table.press(gm, "auto"), rin)
    await table.press(gm, "auto")
    await shoot("evade", await open_orders(table, gm, "allies"), gm)
    await shoot("moves", await table.press(gm, "helm", await table.press(gm, "orders")), gm)
    await shoot("meetings", await table.press(gm, "auto"), rin)
    await table.slash(gm, "gm autopilot", who="both")
    await shoot("decided", table.live, rin)
    await shoot("tracks", await table.slash(gm, "battle end"), rin)
    await shoot("night-lobby", await table.start("vella-lavella"), rin)
    await table.slash(gm, "battle end")


async def fog(table, shoot):
    gm, rin, jun = table.gm, table.rin, table.jun
    await shoot("fog-lobby", await table.start("vella-gulf"), rin)
    await table.slash(rin, "order side", side="japan")
    await table.slash(jun, "order side", side="allies")
    await shoot("fog-begin", await table.press(gm, "begin"), rin)
    screen = await open_orders(table, rin, "japan")
    await shoot("fog-approach", screen, rin)
    await table.press(rin, "hold", screen)
    await shoot("fog-held", await table.press(jun, "hold", await open_orders(table, jun, "allies")), rin)
    await shoot("fog-contacts", await table.press(jun, "contacts"), jun)
    for _ in range(3):
        for player in (rin, jun):
            await table.press(player, "auto")
    await shoot("fog-gunnery", screen := await open_orders(table, jun, "allies"), jun)
    for duty in ("light", "launch"):
        await shoot(f"fog-{duty}", screen := await open_tab(jun, screen, duty), jun)
    for player in (rin, jun):
        await table.press(player, "auto")
    await shoot("fog-report", table.live, rin)
    await shoot("fog-umpire", await table.press(gm, "gm"), gm)
    await table.slash(gm, "gm autopilot", who="both")
    await shoot("fog-lifted", await table.slash(gm, "battle end"), rin)
    await table.start("empty-plot")
    panel = await table.press(gm, "prepare")
    panel = await table.submit(gm, await table.press(gm, "set-up", panel), coast=["kula-gulf"])
    panel = await table.submit(
        gm, await table.press(gm, "add", panel), classes=[tag("fubuki")], count="3", hex="33, 14 S"
    )
    await shoot("fog-making", panel, gm)
    await table.slash(gm, "battle end")


async def keeping(table, shoot):
    gm, rin, admin = table.gm, table.rin, table.admin
    await shoot("twin", await table.start("first-contact"), gm)
    await table.slash(gm, "gm detection", winner="heroes")
    fired = shown(await table.press(gm, "auto"))
    await table.slash(gm, "battle undo")
    await shoot("undone", fired, rin)
    content = await export_server(table)
    await table.slash(gm, "battle end")
    await table.press(admin, "erase", await table.slash(admin, "server erase"))
    await table.slash(admin, "server settings", pings=False)
    await shoot("import", await propose(table, content), admin)
    await table.start("destroyer-action")
    await shoot("alone", await table.press(rin, "take-side"), rin)


async def stakes(table, shoot):
    gm, rin = table.gm, table.rin
    await table.slash(gm, "battle end", keep_damage=False)
    sheet = await table.slash(rin, "hangar character", name="Aya", skills="Damage Control")
    await shoot("sheet", sheet, rin)
    await shoot("value-form", await table.press(rin, "edit-member", sheet), rin)
    await shoot("abilities", await table.press(rin, "roll-abilities", sheet), rin)
    await table.start("dead-beacon")
    cues = await table.press(gm, "cues", await table.press(gm, "prepare"))
    await shoot("cues", cues, gm)
    await shoot("cue-form", await table.press(gm, "new-cue", cues), gm)
    await table.slash(gm, "battle end")
    await table.slash(gm, "battle start", scenario="adventure-1")
    await table.slash(gm, "crew join", character=(await table.state()).ships[0].crew[0].name)
    await shoot("briefing", table.live, gm)
    await table.press(gm, "begin")
    await shoot("special-panel", await table.press(gm, "act"), gm)
    await shoot("adventure-turn", await table.press(gm, "auto"), gm)
    while not (await table.state()).outcome:
        await table.env.advance_time(11)
        await table.press(gm, "auto")
    await shoot("adventure-closing", await table.press(gm, "end-now"), gm)
    if (await table.state()).won:
        await shoot("purse", await table.press(gm, "purse"), gm)
        damaged = await table.slash(gm, "hangar correct", ship=(await table.state()).ships[0].name, dp=5)
        await shoot("dock-from-purse", await table.press(gm, "dock", damaged), gm)


PARTS = {part.__name__: part for part in (star_heroes, by_post, solomon, fog, keeping, stakes, first_minute)}


async def main(folder, parts):
    for language in ("en", "ja"):
        with TemporaryDirectory() as scratch, system_chromium():
            async with open_table(Path(scratch) / "bot.db", language, seed=3, painted=True) as table:
                table.env.bot.forecast_runner.seconds = SETTLE_SECONDS - 3
                await table.start()
                await table.slash(table.gm, "battle end")
                async with table.env.preview(
                    table.channel, viewers=[table.gm, table.rin, table.jun, table.mika, table.admin]
                ) as preview:

                    async def shoot(name, target, viewer, language=language, preview=preview):
                        name = f"{name}-{language}"
                        files = (
                            {folder / f"{name}-{kind}.png": width for kind, width in WIDTHS.items()} if folder else {}
                        )
                        if not folder and name in IN_THE_MANUAL:
                            files = {IMAGES / f"{name}.png": WIDTHS["desktop"]}
                        target = target if getattr(target, "modal", True) else shown(target)
                        for file, width in files.items():
                            file.parent.mkdir(parents=True, exist_ok=True)
                            await preview.screenshot(file, viewer=viewer, target=target, viewport=(width, 2400))
                            print(file)

                    for part in parts:
                        await PARTS[part](table, shoot)
        if not folder:
            await cover(language, IMAGES / f"cover-{language}.png")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None, sys.argv[2:] or PARTS))
