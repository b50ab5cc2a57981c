"""The sandbox's database: a file of the user's, or one that is thrown away."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.sandbox.world import GUILD
from data.store.ownership import SANDBOX, Survey, survey
from data.store.schema import migrate
from data.store.shard_locks import claim_shards
from rules.refusal import Refusal


def _located(file: Path) -> Path:
    """No folder is created, so that a slip in one's name does not look like a lost campaign."""
    try:
        path = file.expanduser().resolve()
        usable = path.parent.is_dir() and (path.is_file() or not path.exists())
    except (OSError, RuntimeError):
        usable = False
    if not usable:
        raise Refusal("sandbox-path", path=str(file))
    return path


def _claim(path: Path, held: ExitStack) -> Survey:
    """A real bot's database is refused before anything could migrate it."""
    found = survey(path)
    if found.applications - {SANDBOX} or found.guilds - {GUILD}:
        raise Refusal("sandbox-real-database", path=str(path))
    held.enter_context(claim_shards(path, [0], 1))
    migrate(path)
    return found


@contextmanager
def claimed(file: Path | None) -> Iterator[tuple[Path, Survey]]:
    """The database, which no other process may use meanwhile, and what it held."""
    with ExitStack() as held:
        if file is None:
            file = Path(held.enter_context(TemporaryDirectory(prefix="cannonade-"))) / "sandbox.db"
        path = _located(file)
        try:
            found = _claim(path, held)
        except Refusal as refusal:
            if refusal.code == "unusable-database":  # Its advice is about a setting that the sandbox does not read.
                raise Refusal("sandbox-database", **refusal.details) from None
            raise
        yield path, found
