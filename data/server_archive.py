"""Reading one of the zip files of a server's export, within limits. It may have been unpacked and packed again."""

import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import Field

from data.catalog import Values
from data.files.documents import Document, Path, read_document
from data.files.encoding import MAX_FILE_BYTES, require_small
from data.files.validation import Locate, validate
from data.records import FORMAT, record_from
from data.store.hangar import Kind
from data.store.servers import ServerSettings
from rules.game import Line, Model, Name, UserId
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
