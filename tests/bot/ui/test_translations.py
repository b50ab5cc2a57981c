"""Everything that a user reads exists in both languages."""

import ast
import re

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.ast import Junk, Message

from bot.ui.translations import translations_in
from data.packaged import files_in
from tests.support.process import ROOT

SOURCES = [
    ast.parse(file.read_text("utf-8"))
    for package in ("bot", "cogs", "data", "rules")
    for file in (ROOT / package).rglob("*.py")
]
PREFIXES = {
    "Refusal": "refused-",
    "NeedDice": "refused-",
    "Unavailable": "refused-",
    "note": "note-",
    "t": "",
    "button": "button-",
}


def messages(language):
    entries = [
        entry
        for file in files_in(ROOT / "bot/locales" / language, ".ftl")
        for entry in FluentParser().parse(file.read_text("utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, Junk)]
    found = [
        (entry.id.name, FluentSerializer().serialize_entry(entry)) for entry in entries if isinstance(entry, Message)
    ]
    assert len(dict(found)) == len(found)
    return dict(found)


ENGLISH, JAPANESE = messages("en"), messages("ja")


def variables(message):
    return set(re.findall(r"\$(\w+)", message.replace("$plural", "$count")))


def uses():
    """Each call that names its message outright, with the keywords that it passes, or None where they are unknown."""
    for call in (node for source in SOURCES for node in ast.walk(source) if isinstance(node, ast.Call) and node.args):
        name, first = getattr(call.func, "id", getattr(call.func, "attr", "")), call.args[0]
        keywords = {keyword.arg for keyword in call.keywords}
        for code in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            if name in PREFIXES and isinstance(code, ast.Constant):
                yield PREFIXES[name] + code.value, None if None in keywords else keywords


def test_both_languages_have_the_same_messages_and_variables():
    assert ENGLISH.keys() == JAPANESE.keys()
    assert not [key for key in ENGLISH if variables(ENGLISH[key]) != variables(JAPANESE[key])]


def test_every_message_that_the_code_names_exists_and_is_given_its_variables():
    quiet = {"note-ready", "note-unready"}
    assert not [
        key
        for key, given in uses()
        if key not in quiet and (key not in ENGLISH or (given is not None and variables(ENGLISH[key]) - given))
    ]


def test_no_refusal_or_note_is_left_unused():
    constants = {node.value for source in SOURCES for node in ast.walk(source) if isinstance(node, ast.Constant)}
    coded = [key for key in ENGLISH if key.startswith(("refused-", "note-"))]
    assert not [key for key in coded if not {key, key.partition("-")[2]} & constants]


def test_the_japanese_has_no_english_sentence():
    for message in JAPANESE.values():
        assert not re.search(r"[a-z]+ [a-z]+ [a-z]+ [a-z]+", re.sub(r"`.*?`|\{.*?\}", "", message)), message


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_message_is_cut_from_its_file_whole_and_leans_on_no_other(language):
    cut = translations_in(language)._sources
    assert {key: FluentSerializer().serialize(FluentParser().parse(text)) for key, text in cut.items()} == {
        "en": ENGLISH,
        "ja": JAPANESE,
    }[language]
    assert not [key for key, text in cut.items() if re.search(r"\{ *-?[a-z][\w.-]* *\}", text)]
