"""All that one server has stored, as a zip file."""

import asyncio
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from data.records import write_record
from data.store.hangar import Access, Hangar, Item
from data.store.journal import Corrupt, Journal
from data.store.servers import ServerSettings
from rules.game import PUBLIC, Actor


def _exported(item: Item, hangar: Hangar) -> dict[str, object]:
    values = {key: getattr(item, key) for key in ("id", "revision", "kind", "name", "system", "owner", "channel")}
    return values | {"private": not hangar.is_open(item, PUBLIC.user), "body": json.loads(item.body)}


async def export_server(admin: Access, settings: ServerSettings, hangar: Hangar, journal: Journal) -> bytes:
    """Each battle is a record. One that cannot be read leaves a file that says so."""
    file = io.BytesIO()
    kept = [_exported(item, hangar) for item in await hangar.items(admin)]
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("settings.json", settings.model_dump_json(indent=2))
        archive.writestr("hangar.json", json.dumps(kept, ensure_ascii=False))
        for battle_id in await journal.of_server(admin.guild):
            try:
                battle = await journal.by_id(battle_id)
                record = await journal.record(battle, await journal.entries(battle))
                # An admin who plays a side must not read the other's orders here.
                record = record.seen_by(Actor(admin.user, gm=True))
            except Corrupt:
                archive.writestr(f"battles/battle-{battle_id}.corrupt", "")
            else:
                written = await asyncio.to_thread(write_record, record)
                archive.writestr(f"battles/battle-{battle_id}.json", written)
    return file.getvalue()
