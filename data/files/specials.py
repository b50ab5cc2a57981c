"""What is special about a Star Heroes weapon or skill, as people write it in a note, a cell or a form."""

import re
from typing import Any

from data.files.star_heroes_values import plain, uses_in
from rules.names import split_list
from rules.star_heroes.ships import Modifiers, Skill, Weapon

Values = dict[str, Any]

LONGEST_EFFECT = 300

WORDS = {
    "pierce": ("貫通", "装甲貫通", "piercing"),
    "area": ("範囲", "範囲攻撃", "全体攻撃"),
    "reload": ("再装填", "リロード"),
    "effect": ("効果",),
    "text": ("演出",),
    "free": ("フリー", "行動を消費しない"),
    "repair": ("修理",),
    "own": ("自船", "own ship"),
    "ally": ("味方", "an ally"),
    "enemy": ("敵", "an enemy"),
    "attack": ("命中力", "命中"),
    "evasion": ("回避力", "回避"),
    "damage": ("ダメージ",),
    "armor": ("装甲点", "装甲", "armour"),
    "initiative": ("先制値", "先制"),
    "duration": ("持続",),
}
"""By key: the Japanese word, and then any other spellings."""
KEYS = {word: key for key, words in WORDS.items() for word in (key, *words)}


def _any_of(*keys: str) -> str:
    return "|".join(sorted((word for word, key in KEYS.items() if key in keys), key=len, reverse=True))


ROUNDS = " ?(?:rounds?|ラウンド)"
TEXT = re.compile(rf"(?<![a-z])(?:{_any_of('text')}) ?[:：]\s*", re.IGNORECASE)
FLAG = re.compile(_any_of("area", "free", "own", "ally", "enemy"))
AMOUNT = re.compile(rf"({_any_of('pierce', 'reload')})[ :]*([-+]?[0-9]+)(?:{ROUNDS})?")
REPAIR = re.compile(rf"(?:{_any_of('repair')})[ :]*([0-9d][-+×x*/0-9d ]*)")
EFFECT = re.compile(rf"(?:{_any_of('effect')})[ :]*")
MODIFIER = re.compile(
    rf"[ ,、・]*(?:({_any_of(*Modifiers.model_fields)})[ :]*([-+]?[0-9]+)(?:{ROUNDS})?|(?:for )?([0-9]+){ROUNDS})"
)
MODIFIERS = re.compile(f"(?>{MODIFIER.pattern})+")
CLAUSE = re.compile("[,;、。]")


def read_modifiers(typed: str) -> Values | None:
    """`attack -2 armor -1 duration 1`. None if it holds anything else."""
    text = plain(typed).lower()
    if not 0 < len(text) <= LONGEST_EFFECT or not MODIFIERS.fullmatch(text):
        return None
    return {KEYS.get(word, "duration"): amount or rounds for word, amount, rounds in MODIFIER.findall(text)}


def without_text(line: str) -> tuple[str, Values]:
    """A `text:` runs to the end of its line, and is kept as it was typed."""
    rest, *text = TEXT.split(line, maxsplit=1)
    return rest.rstrip(" ,;、|｜\t") if text else rest, {"text": text[0].strip()} if text else {}


def _clause(clause: str, *, in_an_effect: bool) -> Values:
    """Its values, or none unless all of it is understood."""
    if FLAG.fullmatch(clause):
        key = KEYS[clause]
        return {key: True} if key in {"area", "free"} else {"target": key}
    if found := AMOUNT.fullmatch(clause):
        return {KEYS[found[1]]: found[2]}
    if found := REPAIR.fullmatch(clause):
        return {"repair": found[1]}
    labelled = EFFECT.match(clause)
    adds = read_modifiers(clause[labelled.end() :] if labelled else clause)
    return {"effect": adds} if adds and (labelled or in_an_effect) else {}


def _read(note: str, model: type[Weapon | Skill]) -> tuple[Values, bool]:
    """The values, and whether all of the note was understood. On a weapon, `damage +2` alone is not an effect."""
    note, values = without_text(note)
    others = []
    for clause in CLAUSE.split(note):
        found = _clause(plain(clause).lower().strip("() "), in_an_effect=model is Skill or "effect" in values)
        if "effect" in found:
            values["effect"] = values.get("effect", {}) | found["effect"]
        elif found and found.keys() <= model.model_fields.keys():
            values |= found
        else:
            others.append(clause)
    uses, understood = uses_in(",".join(others))
    return values | ({"uses": uses} if uses else {}), understood


def read_weapon_note(note: str) -> tuple[Values, bool]:
    """`2 uses, pierce 3, area, reload 1, effect attack -2`: the values, and whether all of it was understood."""
    return _read(note, Weapon)


IN_A_NAME = "[^,，、/|\t()（）]"
DEFINED = re.compile(f"(?<!{IN_A_NAME})({IN_A_NAME}+)[(（]([^()（）]*)[)）]")
"""It is tried only where a name starts, or a long cell would take a time that grows with its square."""


def defined_skills(typed: str) -> tuple[list[Values], str]:
    """Those of a list that say what they do, as `Patch Up (free, repair 2d)` does, and the rest of the list.

    Without `free` or `repair`, what stands in brackets has always been a remark on a skill that is looked up by name.
    """
    skills = []

    def take(found: re.Match[str]) -> str:
        values, understood = _read(found[2], Skill)
        if not (understood and values.keys() & {"free", "repair"}):
            return found[0]
        skills.append({"name": found[1].strip(), **values})
        return ""

    return skills, DEFINED.sub(take, typed)


def read_skills(typed: str) -> list[Values | str]:
    defined, rest = defined_skills(typed)
    return [*split_list(rest), *defined]


def _written(key: str, value: object, *, japanese: bool) -> str:
    word = WORDS[key][0] if japanese else key
    return word if value is True else f"{word}{'' if japanese else ' '}{value}"


def write_modifiers(adds: Modifiers, *, japanese: bool) -> str:
    amounts = adds.model_dump(exclude_defaults=True) or {"duration": 0}
    signed = {key: amount if key == "duration" else f"{amount:+}" for key, amount in amounts.items()}
    return " ".join(_written(key, amount, japanese=japanese) for key, amount in signed.items())


def write_note(thing: Weapon | Skill, *, japanese: bool) -> str:
    """All but its name and a weapon's damage and accuracy, as the readers here take it."""
    values = thing.model_dump(include={"pierce", "area", "reload", "free", "repair"})
    if isinstance(thing, Skill) and thing.target != "own":
        values[thing.target] = True
    clauses = [] if thing.uses is None else [f"{thing.uses}回まで使用可能" if japanese else f"{thing.uses} uses"]
    clauses += [_written(key, value, japanese=japanese) for key, value in values.items()]
    labelled = {"effect": thing.effect and write_modifiers(thing.effect, japanese=japanese), "text": thing.text}
    clauses += [f"{_written(key, True, japanese=japanese)}: {value}" for key, value in labelled.items() if value]
    return ("、" if japanese else ", ").join(clauses)
