"""A message whose files do not get through is sent without them, and says why."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.interactions.errors import DELIVERY_ERRORS, UPLOADS_LIMITED, error_code, lasting_trouble
from bot.ui.cards import Message
from bot.ui.translations import translations_in
from data.catalog import Language

log = logging.getLogger(__name__)

UPLOAD_SECONDS = 120
T = TypeVar("T")


def has_downloads(message: Message) -> bool:
    """Files that are the point of the message, unlike a map, and so are worth waiting for."""
    return bool(message.files.keys() - {card.image for card in message.cards})


async def with_or_without_files(
    send: Callable[[Message], Awaitable[T]], message: Message, language: Language = "en", *, last_chance: bool = False
) -> T:
    """Without `last_chance`, only a limit on uploads drops them, since the caller has another way to try."""
    try:
        return await send(message)
    except DELIVERY_ERRORS as error:
        limited = error_code(error) == UPLOADS_LIMITED
        if not message.files or not (limited or (last_chance and not lasting_trouble(error))):
            raise
        log.warning("Could not upload: %r", error)
    t = translations_in(message.language or language)
    cause = t("uploads-limited") if limited else t("upload-failed")
    cards = [replace(card, image="") for card in message.cards]
    return await send(replace(message, cards=cards, files={}, content=f"{message.content}\n{cause}".strip()))
