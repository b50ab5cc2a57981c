"""Putting a backup in place of the database."""

import time
from pathlib import Path

from data.store.backup import back_up
from data.store.database import migrate
from data.store.shard_locks import claim_shards
from rules.refusal import Refusal


def restore_from(backup: Path, database: Path) -> Path | None:
    """Returns where the old database went. Its write-ahead log goes too, or it would spoil the new one."""
    # No process has this shard count, so the claim fails if any is running.
    with claim_shards(database, [0], 0):
        incoming = database.with_name(f"{database.name}.incoming")
        try:
            back_up(backup, incoming, replace=True)
            migrate(incoming)
        except Refusal as refusal:
            incoming.unlink(missing_ok=True)
            refusal.details["path"] = str(backup)
            raise
        kept = database.with_name(f"{database.name}.replaced-{time.time_ns()}")
        for suffix in ("", "-wal", "-shm"):
            if (old := Path(f"{database}{suffix}")).exists():
                old.rename(f"{kept}{suffix}")
        incoming.rename(database)
        return kept if kept.exists() else None
