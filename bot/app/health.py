"""The health check. The running bot touches a file, so the check needs no port."""

import time

from bot.app.settings import Settings
from rules.refusal import Refusal

BEAT_SECONDS = 15
STALE_AFTER_SECONDS = 60


def require_healthy(settings: Settings) -> None:
    heartbeat = settings.heartbeat
    if not heartbeat.is_file() or time.time() - heartbeat.stat().st_mtime > STALE_AFTER_SECONDS:
        raise Refusal("unhealthy", seconds=STALE_AFTER_SECONDS)
