"""What the table says and rolls beside the fight."""

from bot.screens.dice import ARROW, WORDS, in_words, reworded, with_verdict
from bot.ui.cards import Card, Field, Form, Tone
from bot.ui.controls import lasting, tag
from bot.ui.markup import escape, plain
from bot.ui.translations import Translations, translations_in
from rules.game import Note
from rules.talk import MAX_SPEECH

TALK_CODES = {"spoke", "narrated", "rolled"}


STORED_VERDICTS = {"True": True, "False": False}


def talk_card(told: Note, t: Translations) -> Card:
    """For a note with one of the `TALK_CODES`."""
    details = {key: str(value) for key, value in told.details.items()}
    title = t(f"note-{told.code}", who=details.get("who", ""))
    if told.code != "rolled":
        return Card(title, [f"> {escape(line)}" for line in details["text"].split("\n")])
    rolled = result_card(details["working"], STORED_VERDICTS.get(details["success"]), details["comment"], t)
    rolled.title = title
    return rolled


def say_form(speaker: str, t: Translations, *, anybody: bool) -> Form:
    who = [Field("who", t("field-speaker"), value=plain(t.name(speaker)))] if anybody else []
    text = Field("text", t("field-speech"), longest=MAX_SPEECH)
    return Form(t("say-title", who=speaker), lasting("say", tag(speaker)), [text, *who])


def result_card(shown: str, success: bool | None, comment: str, t: Translations) -> Card:
    """`shown` is the roll's `working`."""
    lines = [f"`{line}`" for line in in_words(with_verdict([shown], success), t).split("\n")]
    lines[0] = f"{lines[0]} {escape(' '.join(comment.splitlines()))}".rstrip()
    return Card(lines=lines, tone={True: Tone.GOOD, False: Tone.BAD, None: Tone.PLAIN}[success])


def read_result_card(text: str, success: bool | None) -> tuple[str, str]:
    """The working and the comment again. A secret roll is kept nowhere but on its card."""
    lines = [line.split("`", 2) for line in text.split("\n")]
    shown = "\n".join(line[1] for line in lines)
    if success is not None:
        shown = shown.rpartition(ARROW)[0]
    english = {str(translations_in("en")(key)): word for word, key in WORDS.items()}
    return reworded(shown, english), plain(lines[0][2]).strip()
