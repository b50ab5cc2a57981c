"""All that one server has stored, as zip files that are each small enough to upload; and reading one back."""

import io
import json
import re
import zlib
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import Field

from data.catalog import Values
from data.files.documents import Document, Path, read_document
from data.files.encoding import MAX_FILE_BYTES, require_small
from data.files.validation import Locate, validate
from data.lanes import FILES
from data.records import FORMAT, Record, Table, record_from, write_record
from data.store.hangar import Access, Hangar, Item, Kind
from data.store.history import History
from data.store.journal import Corrupt, Journal
from data.store.servers import ServerSettings
from rules.game import PUBLIC, Actor, Line, Model, Name, State, UserId
from rules.refusal import Place, Refusal

MAX_ENTRIES = 5000
MAX_UNPACKED_BYTES = 256 * 2**20
MAX_HANGAR_BYTES = 64 * 2**20
OWN_NAME = re.compile(
    r"(?:^|[/\\])(?:(?P<settings>settings\.json)|(?P<hangar>hangar(?:-[0-9]+)?\.json)"
    r"|battle-(?:(?P<battle>[0-9]{1,18})\.json|(?P<long>[0-9]{1,18})-start\.json|(?P<damaged>[0-9]+)\.corrupt))$"
)


class Thing(Model):
    """One of the hangar's, with its body still unchecked."""

    id: int = Field(ge=1, lt=2**63)
    revision: int = Field(ge=1, lt=10**9)
    kind: Kind
    name: Name
    system: str
    owner: int = Field(ge=0, lt=2**63)
    channel: int | None = Field(None, ge=0, lt=2**63)
    """Of the battle that had borrowed it."""
    private: bool = False
    body: Values
    people: dict[UserId, Line] = Field(default_factory=dict, max_length=400)


class ServerArchive:
    """Files are read one at a time, when they are asked for."""

    def __init__(self, raw: bytes) -> None:
        require_small(len(raw))
        if raw.count(b"PK\x01\x02") > 3 * MAX_ENTRIES:  # A Mac adds an entry to each, and so may chance.
            raise Refusal("too-many-files", most=MAX_ENTRIES)
        try:
            self._zip = ZipFile(io.BytesIO(raw))
        except (BadZipFile, NotImplementedError, ValueError):
            raise Refusal("not-a-server-export") from None
        self._settings: ZipInfo | None = None
        self._hangar: list[ZipInfo] = []
        self.battles: dict[int, ZipInfo] = {}
        self.long_battles: set[int] = set()
        """Their records have no steps."""
        self.damaged = 0
        for entry in self._zip.infolist():
            if named := OWN_NAME.search(entry.filename):
                self._sort(entry, named)
        if not (self._settings or self._hangar or self.battles):
            raise Refusal("not-a-server-export")
        if len(self.battles) > MAX_ENTRIES:
            raise Refusal("too-many-files", most=MAX_ENTRIES)
        require_small(sum(entry.file_size for entry in self._hangar), MAX_HANGAR_BYTES)
        require_small(sum(entry.file_size for entry in (*self._hangar, *self.battles.values())), MAX_UNPACKED_BYTES)

    def _sort(self, entry: ZipInfo, named: re.Match[str]) -> None:
        if (named["settings"] and self._settings) or int(named["battle"] or -1) in self.battles:
            raise Refusal("duplicate-key", key=named[0].lstrip("/\\"))
        if named["settings"]:
            self._settings = entry
        elif named["hangar"]:
            self._hangar.append(entry)
        elif named["battle"]:
            self.battles[int(named["battle"])] = entry
        elif named["long"]:
            self.long_battles.add(int(named["long"]))
        else:
            self.damaged += 1

    @contextmanager
    def reading(self, entry: ZipInfo) -> Iterator[Document]:
        """A refusal inside the block names the file."""
        try:
            yield read_document(self._unpacked(entry), named_json=True)
        except Refusal as refusal:
            raise refusal.at(file=entry.filename[-60:]) from None

    def _unpacked(self, entry: ZipInfo) -> bytes:
        """Other methods of packing cannot be stopped at a size."""
        require_small(entry.file_size)
        if entry.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
            raise Refusal("bad-zip")
        try:
            with self._zip.open(entry) as file:
                return file.read(MAX_FILE_BYTES + 1)
        except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
            raise Refusal("bad-zip") from None

    def settings(self) -> ServerSettings | None:
        """Only the first part of an export has them."""
        if self._settings is None:
            return None
        with self.reading(self._settings) as document:
            settings = validate(ServerSettings, document.value, document.place)
            for system in settings.defaults:
                record_from(Document({"format": FORMAT, "system": system}), settings.defaults)
            return settings

    def things(self) -> Iterator[tuple[Thing, Locate]]:
        """Each with the place of its body."""
        for entry in self._hangar:
            with self.reading(entry) as document:
                things = validate(list[Thing], document.value, document.place)
            for index, thing in enumerate(things):
                yield thing, partial(_place, entry.filename[-60:], index)


def _place(file: str, index: int, path: Path) -> Place:
    return {"file": file} | Document(None).place((index, "body", *path))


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
        self._unpacked = 0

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
            fits = self._size + size <= PART_BYTES and self._unpacked + len(content) <= MAX_UNPACKED_BYTES
            full = None if not self._size or (fits and len(self._zip.filelist) < MAX_ENTRIES) else self.finish()
            self._zip.writestr(name, content)
            self._size += size
            self._unpacked += len(content)
            if full:
                return full
        return None


def _people_of(item: Item) -> set[int]:
    return {item.owner, *map(int, re.findall(r'"player": ?([0-9]+)', item.body))}


def _exported(item: Item, names: Mapping[int, str]) -> str:
    values = {key: getattr(item, key) for key in ("id", "revision", "kind", "name", "system", "owner", "channel")}
    values |= {"private": not item.is_open_to(PUBLIC.user), "body": json.loads(item.body)}
    values["people"] = {user: names[user] for user in _people_of(item) if user in names}
    return json.dumps(values, ensure_ascii=False)


def _own_files(settings: ServerSettings, items: Sequence[Item], names: Mapping[int, str]) -> Iterator[File]:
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
        yield name, f"[{', '.join(_exported(item, names) for item in some)}]".encode()


def _battle_files(history: History[State], viewer: Actor, ended: float | None) -> Iterator[File]:
    """A battle that is too long for one record has its steps in files beside it."""
    battle = history.battle
    people = battle.arrangements
    table = Table(
        channel=battle.channel,
        ended=ended,
        gms=people.gms,
        names=people.names,
        span=history.span(),
        settled=people.settled,
    )
    written = history.written(viewer, table)
    yield f"battles/battle-{battle.id}.json", written.content
    if written.whole:
        return
    start = battle.rules.start_seen_by(battle.state, history.start(), viewer)
    yield f"battles/battle-{battle.id}-start.json", write_record(Record(battle.rules, start))
    for number, steps in enumerate(history.steps(), 1):
        seen = battle.rules.steps_seen_by(battle.state, steps, viewer)
        yield f"battles/battle-{battle.id}-steps-{number}.json", json.dumps(seen, ensure_ascii=False).encode()


def _unless_deleted(files: Iterator[File]) -> Iterator[File]:
    try:
        yield from files
    except Refusal as refusal:
        if refusal.code != "no-such-battle":
            raise


@dataclass
class ServerExport:
    admin: Access
    settings: ServerSettings
    hangar: Hangar
    journal: Journal
    one_sided: int = 0
    """How many of the battles so far lack a side's secrets, since the admin plays against it."""

    async def _sources(self) -> AsyncIterator[Iterator[File]]:
        items = await self.hangar.items(self.admin)
        people = await FILES.run(lambda: {user for item in items for user in _people_of(item)})
        yield _own_files(self.settings, items, await self.hangar.names_of(self.admin.guild, people))
        for battle_id, ended in (await self.journal.of_server(self.admin.guild)).items():
            try:
                battle = await self.journal.by_id(battle_id)
            except Corrupt:
                yield iter([(f"battles/battle-{battle_id}.corrupt", b"")])
                continue
            viewer = battle.arrangements.as_gm(self.admin.user)
            if not battle.rules.sees_all(battle.state, viewer):
                self.one_sided += 1
            yield _unless_deleted(_battle_files(self.journal.history(battle), viewer, ended))

    async def parts(self) -> AsyncIterator[tuple[bytes, bool]]:
        """Each part, and whether it is the last. A battle that cannot be read leaves a file that says so."""
        archive = _Archive()
        async for files in self._sources():
            while part := await FILES.run(archive.fill, files):
                yield part, False
        yield await FILES.run(archive.finish), True
