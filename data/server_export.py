"""All that one server has stored, as zip files that are each small enough to upload."""

import io
import json
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from data.files.encoding import MAX_FILE_BYTES
from data.lanes import FILES
from data.records import Record, write_record
from data.store.hangar import Access, Hangar, Item
from data.store.history import History
from data.store.journal import Corrupt, Journal
from data.store.servers import ServerSettings
from rules.game import PUBLIC, Actor, State

PART_BYTES = MAX_FILE_BYTES - 2**16
ENTRY_BYTES = 200
"""More than a zip file spends on listing one of these files."""
HANGAR_LENGTH = 4 * 2**20
"""Characters of kept things in one file."""

File = tuple[str, bytes]


class _Archive:
    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._file = io.BytesIO()
        self._zip = ZipFile(self._file, "w", ZIP_DEFLATED)
        self._size = 0

    def finish(self) -> bytes:
        """The part so far. What is added afterwards goes into a new one."""
        self._zip.close()
        part = self._file.getvalue()
        self._begin()
        return part

    def fill(self, files: Iterator[File]) -> bytes | None:
        """Take files until they run out, or a part is full. Then that part is returned."""
        for name, content in files:
            size = len(zlib.compress(content)) + ENTRY_BYTES
            full = self.finish() if self._size and self._size + size > PART_BYTES else None
            self._zip.writestr(name, content)
            self._size += size
            if full:
                return full
        return None


def _exported(item: Item, hangar: Hangar) -> str:
    values = {key: getattr(item, key) for key in ("id", "revision", "kind", "name", "system", "owner", "channel")}
    values |= {"private": not hangar.is_open(item, PUBLIC.user), "body": json.loads(item.body)}
    return json.dumps(values, ensure_ascii=False)


def _own_files(settings: ServerSettings, items: Sequence[Item], hangar: Hangar) -> Iterator[File]:
    yield "settings.json", settings.model_dump_json(indent=2).encode()
    lists: list[list[Item]] = [[]]
    length = 0
    for item in items:
        if length > HANGAR_LENGTH:
            lists.append([])
            length = 0
        lists[-1].append(item)
        length += len(item.body)
    for number, some in enumerate(lists, 1):
        name = "hangar.json" if number == 1 else f"hangar-{number}.json"
        yield name, f"[{', '.join(_exported(item, hangar) for item in some)}]".encode()


def _battle_files(history: History[State], viewer: Actor) -> Iterator[File]:
    """A battle that is too long for one record has its steps in files beside it."""
    battle = history.battle
    written = history.written(viewer)
    yield f"battles/battle-{battle.id}.json", written.content
    if written.whole:
        return
    start = battle.rules.start_seen_by(battle.state, history.start(), viewer)
    yield f"battles/battle-{battle.id}-start.json", write_record(Record(battle.rules, start))
    for number, steps in enumerate(history.steps(), 1):
        seen = battle.rules.steps_seen_by(battle.state, steps, viewer)
        yield f"battles/battle-{battle.id}-steps-{number}.json", json.dumps(seen, ensure_ascii=False).encode()


async def _sources(
    admin: Access, settings: ServerSettings, hangar: Hangar, journal: Journal
) -> AsyncIterator[Iterator[File]]:
    yield _own_files(settings, await hangar.items(admin), hangar)
    for battle_id in await journal.of_server(admin.guild):
        try:
            battle = await journal.by_id(battle_id)
        except Corrupt:
            yield iter([(f"battles/battle-{battle_id}.corrupt", b"")])
        else:
            # An admin who plays a side must not read the other's orders here.
            yield _battle_files(journal.history(battle), Actor(admin.user, gm=True))


async def export_server(
    admin: Access, settings: ServerSettings, hangar: Hangar, journal: Journal
) -> AsyncIterator[tuple[bytes, bool]]:
    """Each part, and whether it is the last. A battle that cannot be read leaves a file that says so."""
    archive = _Archive()
    async for files in _sources(admin, settings, hangar, journal):
        while part := await FILES.run(archive.fill, files):
            yield part, False
    yield await FILES.run(archive.finish), True
