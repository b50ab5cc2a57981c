"""Deleting and renaming, which would otherwise take whatever uses a character or a skill back to older values."""

from collections.abc import Sequence
from dataclasses import replace

from bot.hangar.access import all_present
from data.lanes import PLAY
from data.store.hangar import Hangar, Item, Swap


def _settling(hangar: Sequence[Item], swaps: Sequence[Swap]) -> list[Swap]:
    changing = {before.id for before, _ in swaps if before}
    others = [item for item in hangar if item.id not in changing]
    as_now = all_present(others, hangar)
    as_after = all_present(others, [*others, *(after for _, after in swaps if after)])
    compared = zip(others, as_now, as_after, strict=True)
    return [Swap(item, replace(item, body=now.body)) for item, now, after in compared if now != after]


async def swap_and_settle(hangar: Hangar, guild: int, swaps: Sequence[Swap]) -> None:
    """What uses the things takes their present values with it, and a pointer where it only had their name."""
    settling = []
    if any(before and before.kind in {"character", "skill"} for before, _ in swaps):
        settling = await PLAY.run(_settling, await hangar.unfiltered(guild), swaps)
    await hangar.swap(guild, [*swaps, *settling])
