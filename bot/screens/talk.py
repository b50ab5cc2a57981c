"""What the table says and rolls beside the fight."""

from bot.screens.dice import result_card
from bot.ui.cards import Card, Field, Form
from bot.ui.controls import lasting, tag
from bot.ui.markup import escape
from bot.ui.translations import Translations
from rules.game import Note
from rules.talk import MAX_SPEECH

CODES = {"spoke", "narrated", "rolled"}
VERDICTS = {"True": True, "False": False}


def card(told: Note, t: Translations) -> Card:
    """For a note with one of the `CODES`."""
    details = {key: str(value) for key, value in told.details.items()}
    title = t(f"note-{told.code}", who=details.get("who", ""))
    if told.code != "rolled":
        return Card(title, [f"> {escape(line)}" for line in details["text"].split("\n")])
    rolled = result_card(details["working"], VERDICTS.get(details["success"]), details["comment"], t)
    rolled.title = title
    return rolled


def say_form(speaker: str, t: Translations) -> Form:
    text = Field("text", t("field-speech"), longest=MAX_SPEECH)
    return Form(t("say-title", who=speaker), lasting("say", tag(speaker)), [text])
