"""The controls and forms of a character's sheet, which are the same in a battle and in the hangar."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.star_heroes.sheets import ability_lines, character_sheet
from bot.ui.cards import Button, Card, Field, Form, Message, Option, Select, Tone
from bot.ui.controls import Control, lasting
from bot.ui.markup import escape, plain
from bot.ui.translations import Translations
from rules.star_heroes.abilities import may_roll_again
from rules.star_heroes.checks import ABILITIES
from rules.star_heroes.crews import VALUES, shown_value
from rules.star_heroes.ships import Character

SKILLS_LENGTH = 1000
PASTE_LENGTH = 4000


class Address(NamedTuple):
    """Where a character is."""

    holder: str
    """The key of a battle's ship, or the handle of a kept character or a campaign ship."""
    crew: str = ""
    """Their tag, aboard a ship."""
    battle: int = 0

    def control(self, verb: str, *arguments: str) -> str:
        return str(Control(verb, (self.holder, self.crew, *arguments), self.battle))


def sheet_buttons(address: Address, t: Translations, *, may_roll: bool = True) -> list[Button]:
    verbs = ["edit-member", "edit-skills", "roll-abilities"] if may_roll else ["edit-member", "edit-skills"]
    return [Button(t(f"button-{verb}"), address.control(verb)) for verb in verbs]


def sheet_panel(character: Character, address: Address, t: Translations) -> Message:
    """Outside a battle."""
    card = character_sheet(character, escape(character.name), t)
    card.footer = t("sheet-outside-battle")
    return Message([card], [sheet_buttons(address, t)])


def value_form(character: Character, address: Address, t: Translations) -> Form:
    options = [
        Option(t.word(key, "edit"), key, escape(str(shown_value(character, key))), key == VALUES[0]) for key in VALUES
    ]
    fields = [Field("field", t("field-which"), options=options), Field("value", t("field-new"), hint=t("new-hint"))]
    return Form(t("button-edit-member"), address.control("member-edited"), fields)


def skills_form(character: Character, address: Address, t: Translations) -> Form:
    names = plain(t.join(skill.label for skill in character.skills))
    field = Field(
        "skills", t("field-skills"), value=names, hint=t("skills-hint"), required=False, longest=SKILLS_LENGTH
    )
    return Form(t("button-edit-skills"), address.control("skills-edited"), [field])


def assigning_panel(scores: Sequence[int], address: Address, t: Translations) -> Message:
    """The scores are in the order of the abilities, and wait in the controls."""
    held = ".".join(map(str, scores))
    assigned = dict(zip(ABILITIES, scores, strict=True))
    lines = ability_lines(Character.model_validate({"name": "-", **assigned}), t)
    options = [Option(f"{t.word(ability)} {score}", ability) for ability, score in assigned.items()]
    swap = Select(t("choose-two-to-swap"), address.control("swap-scores", held), options, fewest=2, most=2)
    buttons = [Button(t("button-keep-scores"), address.control("keep-scores", held), "success")]
    if may_roll_again(scores):
        lines.append(t("may-roll-again"))
        buttons.append(Button(t("button-roll-again"), address.control("roll-abilities", held)))
    return Message([Card(t("rolled-abilities"), lines, Tone.BOARD, t("assign-them"))], [swap, buttons])


def paste_button(t: Translations) -> Button:
    return Button(t("button-paste-character"), lasting("paste-character"))


def paste_form(t: Translations) -> Form:
    text = Field("text", t("field-ccfolia"), hint='{"kind": "character", "data": …}', longest=PASTE_LENGTH)
    return Form(t("button-paste-character"), lasting("character-pasted"), [text])
