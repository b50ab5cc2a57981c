"""Kept characters and skills, between the hangar's items and the rules."""

from collections.abc import Mapping, Sequence

from bot.ui.translations import translations_in
from data import catalog
from data.files.specials import defined_skills
from data.files.validation import Locate, field_of, new_value, validate
from data.store.hangar import Item
from rules.game import Pointer, State, without_keys
from rules.names import fold, loosely, pick, split_list, visible
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS
from rules.star_heroes.crews import characters, shown_value
from rules.star_heroes.game import RULES
from rules.star_heroes.rolls import who
from rules.star_heroes.roster import Roster
from rules.star_heroes.ships import FRONT_BREAK, FRONT_BREAK_NAMES, VITALS, Character, Crew, Skill
from rules.star_heroes.state import Battle

NOTHING = {"-", "none", "なし"}
"""Typed to clear a value."""
CLEARABLE = {*CHECK_KEYS.values(), "max_hp", "max_mp"}


def skill_of(item: Item) -> Skill:
    return Skill.model_validate_json(item.body).model_copy(update={"kept": item.pointer})


def stored_character(item: Item) -> Character:
    return Character.model_validate_json(item.body).model_copy(update={"kept": item.pointer})


def character_of(item: Item, hangar: Sequence[Item]) -> Character:
    """With their skills as those are now."""
    return roster_of(hangar).with_present_skills(stored_character(item))


def character_item(character: Character, owner: int) -> Item:
    rested = without_keys(character.model_dump(exclude={"kept"}), {"spent"})
    return Item("character", character.name, RULES.system, owner, Character.model_validate(rested).model_dump_json())


def characters_in(hangar: Sequence[Item], owner: int | None = None) -> list[Character]:
    """One owner's, or everybody's."""
    roster = roster_of(hangar)
    items = [item for item in hangar if item.kind == "character" and owner in {None, item.owner}]
    return [roster.with_present_skills(stored_character(item)) for item in items]


def roster_of(hangar: Sequence[Item]) -> Roster:
    skills = {item.id: item for item in hangar if item.kind == "skill"}
    characters = {item.id: item for item in hangar if item.kind == "character"}
    by_player = {(item.owner, fold(item.name)): item for item in characters.values()}

    def skill(pointer: Pointer) -> Skill | None:
        return skill_of(skills[pointer.id]) if pointer.id in skills else None

    def character(member: Crew) -> Character | None:
        item = characters.get(member.kept.id) if member.kept else None
        item = item or by_player.get((member.player or 0, fold(member.name)))
        return stored_character(item) if item else None

    return Roster(skill, character)


def known_skills(hangar: Sequence[Item], language: catalog.Language) -> list[tuple[str, Skill]]:
    """Under each of their names. The server's own skills take the place of bundled ones of the same name."""
    own = [(item.name, skill_of(item)) for item in hangar if item.kind == "skill"]
    taken = {fold(name) for name, _ in own}
    front_break = Skill(name=FRONT_BREAK)
    known = [(name, front_break) for name in (str(translations_in(language).word(FRONT_BREAK)), *FRONT_BREAK_NAMES)]
    for entry in catalog.entries(RULES.system, "skills").values():
        skill = Skill.model_validate(entry.body(language))
        known += [(name, skill) for name in (entry.names[language], *entry.names.values()) if fold(name) not in taken]
    return own + known


def _read_skills(typed: str, had: Sequence[Skill], hangar: Sequence[Item], language: catalog.Language) -> list[Skill]:
    """What they had, changed by a list in which a name adds a skill, `-name` drops one, and a lone dash drops all.

    A skill that the character had stays as it was, unless the server defines it.
    """
    known = known_skills(hangar, language)
    defined = {fold(item.name) for item in hangar if item.kind == "skill"}
    names = {fold(name) for name, _ in known}
    own = {fold(skill.name): skill for skill in had}
    own = {name: skill for name, skill in own.items() if name not in (names if skill.only_named else defined)}
    known += [(skill.name, skill) for name, skill in own.items() if name not in names]
    skills = list(had)
    new, typed = defined_skills(typed)
    for name in split_list(typed):
        if fold(name) in NOTHING:
            skills = []
        elif fold(name).startswith(("-", "−")) and fold(name) not in {*names, *own}:
            theirs = [(other, one) for one in skills for other, skill in known if skill.name == one.name]
            skills.remove(pick(name[1:], [*((one.label, one) for one in skills), *theirs], "skill"))
        else:
            skill = own.get(fold(name)) or pick(name, known, "skill")
            skills = [*(one for one in skills if fold(one.name) != fold(skill.name)), skill]
    for skill in (validate(Skill, values) for values in new):
        skills = [*(one for one in skills if fold(one.name) != fold(skill.name)), skill]
    return skills


def bundled_skill(name: str, language: catalog.Language) -> Skill | None:
    """The one that has just this name, in either language."""
    return next((skill for other, skill in known_skills([], language) if loosely(other) == loosely(name)), None)


def _as_meant(character: Character, key: str, typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    if key == "name":
        return visible(typed)
    if fold(typed) in NOTHING and key in CLEARABLE:
        return None
    return new_value(shown_value(character, key), typed)


def with_values(character: Character, changes: Mapping[str, object], locate: Locate = field_of) -> Character:
    """HP and MP that are not given come down with a lower maximum."""
    stay = [vital for vital in VITALS if vital not in changes and getattr(character, vital) is not None]
    after = validate(Character, character.model_dump() | dict.fromkeys(stay) | dict(changes), locate)
    for vital in stay:
        after.set_vital(vital, character.now(vital))
    return after


def changed(
    character: Character, changes: Mapping[str, object], hangar: Sequence[Item], language: catalog.Language
) -> Character:
    """With values as people type them: `+3` and `-3` change a number, and a dash clears a check value or a maximum."""
    values = {key: _as_meant(character, key, typed) for key, typed in changes.items() if key != "skills"}
    if "skills" in changes:
        values["skills"] = _read_skills(str(changes["skills"]), character.skills, hangar, language)
    return with_values(character, values)


def corrected(item: Item, character: Character) -> Item:
    """The next revision of a kept character."""
    after = item.revised(character_item(character, item.owner).body)
    return after if character.name == item.name else after.renamed(character.name)


def crew_of(hangar: Sequence[Item], player: int) -> list[Crew]:
    """A player's characters aboard campaign ships, as they are now, whether they are kept by themselves or not."""
    roster = roster_of(hangar)
    crew = []
    for ship in (item.campaign_ship.ship for item in hangar if item.kind == "ship"):
        if player in ship.players:
            roster.refresh(ship)
            crew += [member for member in ship.crew if member.player == player]
    return crew


def abilities(state: State | None, hangar: Sequence[Item], player: int) -> dict[str, dict[str, int]]:
    """What `{name}` stands for in a roll, for each of a player's characters: in the battle, then kept."""
    seats = characters(state, player) if isinstance(state, Battle) else []
    seats.sort(key=lambda seat: not seat[0].active)
    everyone = [(who(ship, member), member.character) for ship, member in seats]
    everyone += [(one.name, one) for one in (*characters_in(hangar, player), *crew_of(hangar, player))]
    found: dict[str, dict[str, int]] = {}
    for name, one in everyone:
        scores = {key: one.score(ability) for ability in ABILITIES for key in (ability, ABILITIES[ability])}
        found.setdefault(name, scores | {vital: one.now(vital) for vital in VITALS})
    return found
