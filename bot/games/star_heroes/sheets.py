"""A character's and a ship's numbers, in a line or on a card of their own."""

from bot.games.star_heroes.report import modifiers
from bot.ui.cards import Card, Tone
from bot.ui.markup import Markup, bar, escape, short, signed
from bot.ui.translations import Translations
from rules.star_heroes.checks import ABILITIES, SHIP_ABILITIES, USUAL_ABILITY, AbilityName
from rules.star_heroes.ships import FRONT_BREAK, VITALS, Character, Effect, Modifiers, Ship, ShipClass, Skill, Weapon

ABILITIES_A_LINE = 3


def effect_line(effect: Effect, t: Translations) -> str:
    return f"✦ {t('effect-until', effect=effect.name, count=effect.until)} {modifiers(effect.adds, t)}".rstrip()


def _lasting(adds: Modifiers, t: Translations) -> list[str]:
    return [modifiers(adds, t), t("lasts" if adds.duration else "this-round", count=adds.duration)]


def skill_summary(skill: Skill, t: Translations) -> Markup:
    parts: list[str] = [t("skill-is-free")] if skill.free else []
    parts.append(t(f"skill-on-{skill.target}"))
    if skill.repair:
        parts.append(t("skill-repairs", dice=skill.repair))
    if skill.effect:
        parts += _lasting(skill.effect, t)
    if skill.uses is not None:
        parts.append(t("uses-left", left=skill.uses_left, uses=skill.uses))
    return Markup(" · ".join(filter(None, parts)))


def specials(weapon: Weapon, t: Translations) -> list[str]:
    """What sets it apart from a plain gun."""
    parts: list[str] = [t("weapon-area")] if weapon.area else []
    if weapon.pierce:
        parts.append(t("weapon-pierce", points=weapon.pierce))
    if weapon.reload:
        parts.append(t("weapon-reload", count=weapon.reload))
    if weapon.effect:
        parts.append(t("weapon-effect", adds=t.join(filter(None, _lasting(weapon.effect, t)))))
    return parts


def _ability(character: Character, ability: AbilityName, t: Translations) -> str:
    check = character.check_value(ability)
    return f"{t.word(ability)} {character.score(ability)}{f' ({escape(check)})' if check else ''}"


def hit_points(character: Character, t: Translations) -> Markup:
    down = f" {t.word('down')}" if character.down else ""
    return Markup(f"HP {character.now('hp')}/{character.most('hp')}{down}")


def character_line(member: Character, t: Translations) -> Markup:
    """Abilities that no starship needs, and HP, only if they are not as usual."""
    unusual = [one for one in ABILITIES if member.score(one) != USUAL_ABILITY or member.check_value(one)]
    parts = [_ability(member, ability, t) for ability in dict.fromkeys([*SHIP_ABILITIES, *unusual])]
    if member.hp is not None:
        parts.append(hit_points(member, t))
    skills = (t.word(FRONT_BREAK) if skill.name == FRONT_BREAK else short(skill.name, 30) for skill in member.skills)
    return Markup(" · ".join(filter(None, [*parts, t.join(skills)])))


def ability_lines(character: Character, t: Translations) -> list[str]:
    abilities = [_ability(character, ability, t) for ability in ABILITIES]
    return [" · ".join(abilities[at : at + ABILITIES_A_LINE]) for at in range(0, len(abilities), ABILITIES_A_LINE)]


def character_sheet(character: Character, title: str, t: Translations) -> Card:
    lines = []
    for vital in VITALS:
        now, most = character.now(vital), character.most(vital)
        down = f" **{t.word('down')}**" if vital == "hp" and character.down else ""
        lines.append(f"{bar(now / max(1, most))} {vital.upper()} {now}/{most}{down}")
    lines += ability_lines(character, t)
    for skill in character.skills:
        summary = "" if skill.only_named else f" · {skill_summary(skill, t)}"
        lines.append(f"✦ {t.name(skill.label)}{summary}")
    return Card(title, lines, Tone.BOARD)


def _weapon_line(weapon: Weapon, t: Translations, *, hidden: bool) -> str:
    accuracy = [] if hidden else [f"{t.word('accuracy')} {signed(weapon.accuracy)}"]
    uses = [] if weapon.uses is None else [t("uses-left", left=weapon.uses_left, uses=weapon.uses)]
    return " · ".join([f"⚔ {escape(weapon.name)}", escape(weapon.damage), *accuracy, *uses, *specials(weapon, t)])


def sheet(ship: ShipClass, t: Translations, *, hidden: bool = False) -> Card:
    lines = [f"❔ {t.word(ship.condition)}"] if hidden and isinstance(ship, Ship) else []
    if not hidden:
        values = [f"{t.word(key)} {getattr(ship, key)}" for key in ("initiative", "maneuver", "armor")]
        strength = f"{bar(ship.dp / ship.max_dp)} DP {ship.dp}/{ship.max_dp}"
        lines.append(f"{strength} {t.word('mob')}" if ship.mob else strength)
        lines.append(" · ".join(values))
    lines += [_weapon_line(weapon, t, hidden=hidden) for weapon in ship.weapons]
    for member in [] if hidden else ship.crew:
        role = f" ({t.word('pilot')})" if member is ship.pilot and len(ship.crew) > 1 else ""
        lines.append(f"👤 {t.name(member.label)}{role} · {character_line(member, t)}")
    if ship.short_handed and not hidden:
        lines.append(t("short-handed", weapons=len(ship.weapons), count=len(ship.crew)))
    if isinstance(ship, Ship):
        lines += [effect_line(effect, t) for effect in ship.effects]
    return Card(escape(ship.name), lines, Tone.BOARD)


def table_rows(ship: ShipClass, t: Translations) -> list[str]:
    """Whatever is not in the table's columns is only shown if it is not as usual."""
    numbers = " ".join(f"{n:>4}" for n in (ship.dp, ship.initiative, ship.maneuver, ship.armor, len(ship.crew)))
    marks = [t.word(word) for word in (ship.side, ship.mob and "mob", ship.lead and "lead") if word]
    if ship.max_dp != ship.dp:
        marks.append(Markup(f"DP {ship.dp}/{ship.max_dp}"))
    rows = [" · ".join([f"`{numbers}` **{escape(ship.name)}**", *marks])]
    rows += [_weapon_line(weapon, t, hidden=False) for weapon in ship.weapons]
    described = [one for one in ship.crew if not one.nameless or one.character != Character(name=one.name)]
    return rows + [f"👤 {t.name(member.label)} · {character_line(member, t)}" for member in described]
