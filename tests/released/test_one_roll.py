"""A battle as it was stored when it could hold only one unfinished roll, with the buttons of that roll's prompt.

Rin has entered 6 6 1 2 for the Beam against Raider, which has 30 DP, and has been asked for the damage.
"""

from pathlib import Path

import pytest

from tests.released.campaigns import expected_of, opened
from tests.support.situations import enter
from tests.support.table import refused

FILES = Path(__file__).parent / "one-roll"


@pytest.mark.parametrize("verb", ["enter-dice", "roll-the-rest"])
async def test_its_old_buttons_finish_the_roll(tmp_path, verb):
    button = expected_of(FILES)["buttons"][verb]
    async with opened(FILES, tmp_path, 1) as table:
        await table.slash(table.gm, "battle status")
        (strangers,) = await table.press_together((table.jun, table.live, button))
        refused(strangers, "finished or cancelled")
        table.dice.next = [3, 3]
        await table.press_together((table.rin, table.live, button))
        if verb == "enter-dice":
            await enter(table, table.rin, "3 3")
        assert (await table.ship("Raider")).dp == 24
