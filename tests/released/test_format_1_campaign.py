"""A campaign as database version 1 stored it, when the hangar found things by name.

The GM owns every ship. Battle 1 is over, and left Docked at 50/80 and Ghost hidden. Battle 3 is under way, with Party
at 33/80 and Aya aboard, Phantom out of sight, and Stray just removed. Battle 4 is a lobby that Ken has joined. The
encounter has Docked, and Scrapped, which has since been deleted.
"""

import json
from pathlib import Path

from tests.released.campaigns import expected_of, opened
from tests.support.campaign import all_that_the_hangar_shows, begin, end, kept_ship, rename, show, stored
from tests.support.table import refused, shown, text

FILES = Path(__file__).parent / "format-1-campaign"
EXPECTED = expected_of(FILES)
FIGHT = 3
LOBBY = 4


async def test_a_battle_in_progress_keeps_its_ships_and_their_secrets(tmp_path):
    async with opened(FILES, tmp_path, FIGHT) as table:
        for name in ("Phantom", "Ghost"):
            assert name not in await all_that_the_hangar_shows(table, table.jun, name)
        assert "Party (in a battle)" in await show(table, user=table.jun)
        await rename(table, table.rin, "Aya", "Ayane")
        await table.slash(table.rin, "hangar character", name="Ayane", intellect=41)
        assert (await table.ship("Party")).crew[0].intellect == 30
        record = json.loads(await table.export())
        await end(table)
        assert (await kept_ship(table, "Party")).dp == 33
        assert "Ayane · intellect 41" in await show(table, "Party")
        await table.start(record)
        assert "DP: 80 → 33" in text(await table.slash(table.gm, "battle log"))


async def test_a_ship_that_had_left_its_battle_is_not_written_over(tmp_path):
    """Version 1 does not say whether it has been anywhere since."""
    async with opened(FILES, tmp_path, FIGHT) as table:
        before = (await stored(table))["Stray"]
        assert "The hangar's Stray has changed" in text(await table.slash(table.gm, "battle undo"))
        await end(table)
        assert (await stored(table))["Stray"] == before


async def test_a_lobby_follows_its_characters(tmp_path):
    async with opened(FILES, tmp_path, LOBBY) as table:
        await rename(table, table.jun, "Ken", "Kenji")
        await begin(table)
        assert (await table.ship("Kestrel")).crew[-1].name == "Kenji"


async def test_characters_ships_and_encounters_point_at_what_they_named(tmp_path):
    async with opened(FILES, tmp_path) as table:
        await rename(table, table.gm, "Overload", "Surge")
        await rename(table, table.rin, "Aya", "Ayane")
        await rename(table, table.gm, "Docked", "Berthed")
        refused(await table.start("Episode 2"), "no longer has Scrapped")
        ship = await table.ship("Berthed")
        assert ship.dp == 50
        assert ship.crew[0].name == "Ayane"
        assert ship.crew[0].skills[0].name == "Surge"


async def test_old_buttons_and_old_battles(tmp_path):
    async with opened(FILES, tmp_path, 1, LOBBY) as table:
        await table.slash(table.gm, "battle status")
        for verb in ("dock", "pay-dock", "repair", "delete"):
            (result,) = await table.press_together((table.rin, table.live, EXPECTED["buttons"][verb]))
            assert shown(result).ephemeral == (verb in {"dock", "delete"}), text(result)
        assert (await kept_ship(table, "Docked")).dp > 65
        assert "Spare" not in await stored(table)
        assert "Aya" in (await table.export(format="report", battle="1")).decode()
