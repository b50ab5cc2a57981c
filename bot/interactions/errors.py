"""The ways in which a request to Discord fails."""

import aiohttp
import discord

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, TimeoutError, ConnectionError)

UNKNOWN_CHANNEL = 10003
ALREADY_ACKNOWLEDGED = 40060
MALFORMED_REQUEST = 50035
AUTOMOD_BLOCKED = 200000
UPLOADS_LIMITED = 400001
TROUBLES = {
    UNKNOWN_CHANNEL: "gone",
    10004: "gone",
    50001: "forbidden",
    50013: "forbidden",
    160005: "locked",
    AUTOMOD_BLOCKED: "automod",
}


def error_code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def lasting_trouble(error: Exception) -> str | None:
    """What went wrong, if trying again will not help. The bot then stops posting, and tells the next caller."""
    if isinstance(error, discord.HTTPException) and error.code in TROUBLES:
        return TROUBLES[error.code]
    return "forbidden" if isinstance(error, discord.Forbidden) else None
