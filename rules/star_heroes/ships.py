"""Ships, and the crews, weapons, skills and effects that they carry."""

import re
from collections.abc import Collection, Iterator
from itertools import count
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from rules.game import BaseShipClass, Line, Model, Name, Pointer, UserId, is_unset
from rules.names import WORD, fold, named, pick, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.checks import CHECK_KEYS, MAX_ABILITY, USUAL_ABILITY, AbilityName, DamageDice, Formula

MAX_CREW = 8
MAX_WEAPONS = 8
MAX_SKILLS = 8
MAX_EFFECTS = 8
MAX_DP = 9999
MAX_HP = 99_999
DESTROYED_AT = -10
CREW_DAMAGE_PER_DP = 3
DEXTERITY_PER_INITIATIVE = 5
SHIPS_PER_EXTRA_ATTACK = 10
FRONT_BREAK = "front_break"
FRONT_BREAK_NAMES = {FRONT_BREAK, "front break", "フロントブレイク"}

Side = Literal["heroes", "enemies"]
Status = Literal["active", "wrecked", "destroyed", "surrendered", "fled", "held"]
Presence = Literal["present", "surrendered", "fled"]
Visibility = Literal["open", "hidden", "held"]
Vital = Literal["hp", "mp"]
Stat = Literal["attack", "evasion", "damage", "armor", "initiative"]

Ability = Annotated[int, Field(ge=0, le=MAX_ABILITY)]
Value = Annotated[int, Field(ge=-999, le=999)]
Armor = Annotated[int, Field(ge=0, le=999)]
Dp = Annotated[int, Field(ge=-MAX_DP, le=MAX_DP)]
MaxDp = Annotated[int, Field(ge=1, le=MAX_DP)]
Hp = Annotated[int, Field(ge=-MAX_HP, le=MAX_HP)]
MaxHp = Annotated[int, Field(ge=0, le=MAX_HP)]
Uses = Annotated[int, Field(ge=0, le=99)]
Count = Annotated[int, Field(ge=0, le=10**9)]

VITALS: dict[Vital, AbilityName] = {"hp": "body", "mp": "mind"}
"""With the ability that is twice its usual maximum."""
OTHER: dict[Side, Side] = {"heroes": "enemies", "enemies": "heroes"}


def _is_usual(ability: int) -> bool:
    return ability == USUAL_ABILITY


def _is_none(value: object) -> bool:
    return value is None


def hand_name(typed: str) -> str:
    """A nameless hand is stored as `#2`, and shown as `Crew 2` or `乗員2`. Any other name stays as it is."""
    found = re.fullmatch("(?:#|crew|乗員) ?([1-9])", fold(typed))
    return f"#{found[1]}" if found else typed


def free_hand_names(taken: Collection[object]) -> Iterator[str]:
    """The lowest numbers first."""
    return (f"#{number}" for number in count(1) if f"#{number}" not in taken)


def hand_count(cell: object) -> int:
    """A ship always has at least one."""
    typed = fold(str(cell)).removesuffix(".0")
    if typed not in map(str, range(MAX_CREW + 1)):
        raise Refusal("crew-count", most=MAX_CREW)
    return int(typed) or 1


class Loan(Pointer):
    new: bool = False
    """It was first kept in this battle."""
    renamed: bool = False
    """By an edit, which the hangar follows. A name that it was only added under lasts for one battle."""
    limited: bool = False
    """Somebody took it who may not change it, so only damage and crew go back, whoever ends the battle."""


class Modifiers(Model):
    attack: Value = 0
    evasion: Value = 0
    damage: Value = 0
    armor: Value = 0
    initiative: Value = 0
    duration: Uses = 0
    """Rounds after the current one."""


class Effect(Model):
    name: Name
    adds: Modifiers
    until: Count
    """The round that it ends with."""


class Limited(Model):
    name: Name
    uses: Uses | None = None
    spent: Count = 0
    text: Line = Field("", exclude_if=is_unset)
    """Shown when it is used."""

    @property
    def uses_left(self) -> int | None:
        return None if self.uses is None else max(0, self.uses - self.spent)


class Skill(Limited):
    target: Literal["own", "ally", "enemy"] = "own"
    effect: Modifiers | None = None
    free: bool = Field(False, exclude_if=is_unset)
    """It is used before its user's action, and is not one."""
    repair: DamageDice | None = Field(None, exclude_if=is_unset)
    kept: Pointer | None = Field(None, exclude_if=is_unset)

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        if isinstance(value, str):
            return {"name": FRONT_BREAK if fold(value) in FRONT_BREAK_NAMES else value}
        return value

    @property
    def only_named(self) -> bool:
        """As in a sheet, which has no room for what a skill does."""
        return self == Skill(name=self.name)

    @property
    def label(self) -> str:
        """Its name in a note or a refusal."""
        return WORD + FRONT_BREAK if self.name == FRONT_BREAK else self.name


class Weapon(Limited):
    accuracy: Value = 0
    damage: DamageDice = "0"
    fired: bool = False
    """In this round."""
    pierce: Armor = Field(0, exclude_if=is_unset)
    area: bool = Field(False, exclude_if=is_unset)
    reload: Uses = Field(0, exclude_if=is_unset)
    effect: Modifiers | None = Field(None, exclude_if=is_unset)
    reloading: Uses = Field(0, exclude_if=is_unset)
    """The rounds for which it is not ready, this one included."""

    @property
    def claim(self) -> str:
        """What an attack with it holds while it waits for dice."""
        return f"weapon {self.name}"


class Character(Model):
    name: Name
    body: Ability = Field(USUAL_ABILITY, exclude_if=_is_usual)
    combat: Ability = Field(USUAL_ABILITY, exclude_if=_is_usual)
    intellect: Ability = USUAL_ABILITY
    mind: Ability = Field(USUAL_ABILITY, exclude_if=_is_usual)
    agility: Ability = Field(USUAL_ABILITY, exclude_if=_is_usual)
    dexterity: Ability = USUAL_ABILITY
    body_check: Formula | None = Field(None, exclude_if=_is_none)
    combat_check: Formula | None = Field(None, exclude_if=_is_none)
    intellect_check: Formula | None = None
    mind_check: Formula | None = Field(None, exclude_if=_is_none)
    agility_check: Formula | None = Field(None, exclude_if=_is_none)
    dexterity_check: Formula | None = None
    max_hp: MaxHp | None = Field(None, exclude_if=_is_none)
    max_mp: MaxHp | None = Field(None, exclude_if=_is_none)
    hp: Hp | None = Field(None, exclude_if=_is_none)
    """None at the maximum, whatever that becomes. `now` and `most` give the numbers."""
    mp: Hp | None = Field(None, exclude_if=_is_none)
    skills: list[Skill] = Field(default_factory=list, max_length=MAX_SKILLS)
    kept: Pointer | None = Field(None, exclude_if=is_unset)

    @field_validator("skills")
    @classmethod
    def _distinct(cls, skills: list[Skill]) -> list[Skill]:
        require_distinct(skills)
        return skills

    @model_validator(mode="after")
    def _within_the_maximum(self) -> Self:
        for vital in VITALS if self.hp is not None or self.mp is not None else ():
            if self.now(vital) > self.most(vital):
                raise Refusal("vital-over-max", who=self.name, vital=vital.upper(), most=self.most(vital))
            self.set_vital(vital, self.now(vital))
        return self

    def most(self, vital: Vital) -> int:
        given: int | None = getattr(self, f"max_{vital}")
        return self.score(VITALS[vital]) // 2 if given is None else given

    def now(self, vital: Vital) -> int:
        given: int | None = getattr(self, vital)
        return self.most(vital) if given is None else given

    def set_vital(self, vital: Vital, points: int) -> None:
        """Never past the maximum."""
        setattr(self, vital, None if points >= self.most(vital) else max(points, -MAX_HP))

    @property
    def down(self) -> bool:
        """It changes no rule here: the game's chapter on personal combat was not available."""
        return self.now("hp") <= 0

    def score(self, ability: AbilityName) -> int:
        score: int = getattr(self, ability)
        return score

    def check_value(self, ability: AbilityName) -> str | None:
        formula: str | None = getattr(self, CHECK_KEYS[ability])
        return formula


class Crew(Character):
    pilot: bool = False
    player: UserId | None = None
    away: bool = False
    autopilot: bool = Field(False, exclude_if=is_unset)
    acted: bool = False
    last_weapon: Name | None = None
    last_target: int | None = None
    used_free: list[Name] = Field(default_factory=list, exclude_if=is_unset)
    """The free skills that they have used in this round."""
    toll: dict[Vital, int] = Field(default_factory=dict, exclude_if=is_unset)
    """What this battle has cost them. It comes off a kept character at the end, whatever else has happened to them."""

    @property
    def usable_skills(self) -> list[Skill]:
        skills = (skill for skill in self.skills if skill.name != FRONT_BREAK and skill.uses_left != 0)
        return [skill for skill in skills if skill.name not in self.used_free]

    @property
    def takes_a_toll_home(self) -> bool:
        """Whether there could be a kept character for it to come off."""
        return bool(self.toll and (self.kept or self.player))

    @property
    def before_the_toll(self) -> Character:
        character = self.character
        for vital, lost in self.toll.items():
            character.set_vital(vital, self.now(vital) + lost)
        return character

    def add_to_toll(self, vital: Vital, points: int) -> None:
        toll = self.toll | {vital: self.toll.get(vital, 0) + points}
        self.toll = {key: lost for key, lost in toll.items() if lost}

    @property
    def present(self) -> bool:
        """Whether a player is there to act for them."""
        return self.player is not None and not self.away and not self.autopilot

    @property
    def claim(self) -> str:
        """What an action of theirs holds while it waits for dice."""
        return f"crew {self.name}"

    @property
    def nameless(self) -> bool:
        """One of the hands that `crew: 3` stands for."""
        return self.name[0] == "#" and self.name[1:].isdecimal()

    @property
    def label(self) -> str:
        """Their name in a note or a refusal."""
        return f"{WORD}hand {self.name[1:]}" if self.nameless else self.name

    @property
    def character(self) -> Character:
        """Who they are, apart from their seat."""
        return Character.model_validate(self.model_dump(include=set(Character.model_fields)))

    def become(self, character: Character) -> None:
        """They keep their seat and what they have done, the uses of a skill of the same name included."""
        spent = {skill.name: skill.spent for skill in self.skills}
        for field in Character.model_fields:
            setattr(self, field, getattr(character, field))
        self.skills = [skill.model_copy(update={"spent": spent.get(skill.name, 0)}) for skill in character.skills]


class ShipClass(BaseShipClass):
    """What a ship list, a stat block and the hangar hold."""

    side: Side | None = None
    dp: Dp
    max_dp: MaxDp = Field(default_factory=lambda fields: max(1, fields.get("dp", 1)))
    initiative: Value = 0
    maneuver: Value = 0
    armor: Armor = 0
    mob: bool = False
    lead: bool = False
    weapons: list[Weapon] = Field(default_factory=list, max_length=MAX_WEAPONS)
    crew: list[Crew] = Field(default_factory=lambda: [Crew(name="#1")], max_length=MAX_CREW)

    @field_validator("crew", mode="before")
    @classmethod
    def _hands(cls, crew: object) -> object:
        if isinstance(crew, list):
            return crew or [{"name": "#1"}]
        return [{"name": f"#{number + 1}"} for number in range(hand_count(crew))]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.dp > self.max_dp:
            raise Refusal("dp-over-max", ship=self.name, most=self.max_dp)
        require_distinct(self.weapons)
        require_distinct(self.crew)
        return self

    def member(self, typed: str) -> Crew:
        for member in self.crew:
            if member.name == typed:
                return member
        hand = named(hand_name(typed), self.crew)
        return hand or pick(typed, [(member.label, member) for member in self.crew], "crew")

    @property
    def players(self) -> list[int]:
        return [member.player for member in self.crew if member.player]

    @property
    def short_handed(self) -> bool:
        """Each member fires one weapon a round. A mob has no such limit."""
        return not self.mob and len(self.weapons) > len(self.crew)

    @property
    def destroyed(self) -> bool:
        return self.dp <= (0 if self.mob else DESTROYED_AT)

    @property
    def pilot(self) -> Crew:
        """The member marked so, else the first of the most dexterous."""
        best = self.crew[0]
        for member in self.crew:
            if member.pilot:
                return member
            if member.dexterity > best.dexterity:
                best = member
        return best


class Ship(ShipClass):
    """A ship in a battle."""

    side: Side
    key: Count = 0
    """Stays the same when the ship is renamed."""
    visibility: Visibility = "open"
    presence: Presence = "present"
    autopilot: bool = False
    hangar: Name | None = None
    """The hangar's name for it when it was borrowed, if it is a campaign ship."""
    loan: Loan | None = Field(None, exclude_if=is_unset)
    series: Name | None = Field(None, exclude_if=is_unset)
    """While it is out of sight, the name that it was numbered from."""
    effects: list[Effect] = Field(default_factory=list, max_length=MAX_EFFECTS)
    round_initiative: int = 0
    delayed: bool = False
    shots: Count = 0
    hits: Count = 0

    @model_validator(mode="after")
    def _valid_secrecy(self) -> Self:
        self.require_open_to_players()
        return self

    def require_open_to_players(self) -> None:
        """A player could not play a ship whose crew and weapons they may not see."""
        if self.secret and self.players:
            raise Refusal("players-aboard", ship=self.name)

    @property
    def active(self) -> bool:
        return self.dp > 0 and self.presence == "present" and self.visibility != "held"

    @property
    def status(self) -> Status:
        if self.visibility == "held":
            return "held"
        if self.presence != "present":
            return self.presence
        if self.dp > 0:
            return "active"
        return "destroyed" if self.destroyed else "wrecked"

    @property
    def fate(self) -> str:
        """The word for its status. A mob does not explode."""
        return "wiped_out" if self.mob and self.status == "destroyed" else self.status

    @property
    def secret(self) -> bool:
        return self.visibility != "open"

    @property
    def condition(self) -> Literal["intact", "damaged", "critical", "wrecked", "destroyed"]:
        """What the DP of a hidden ship looks like from outside."""
        if self.dp <= 0:
            return "destroyed" if self.destroyed else "wrecked"
        if self.dp == self.max_dp:
            return "intact"
        return "damaged" if self.dp * 2 > self.max_dp else "critical"

    @property
    def crew_damage(self) -> int:
        """Everyone aboard takes 3 points for each DP below -10."""
        return 0 if self.mob else max(0, DESTROYED_AT - self.dp) * CREW_DAMAGE_PER_DP

    @property
    def total_initiative(self) -> int:
        return self.initiative + self.pilot.dexterity // DEXTERITY_PER_INITIATIVE + self.bonus("initiative")

    @property
    def total_armor(self) -> int:
        return max(0, self.armor + self.bonus("armor"))

    @property
    def attacks_per_round(self) -> int:
        """Of a mob: one attack, plus one for every ten ships."""
        return self.dp // SHIPS_PER_EXTRA_ATTACK + 1

    @property
    def loaded_weapons(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.uses is None or weapon.spent < weapon.uses]

    @property
    def ready_weapons(self) -> list[Weapon]:
        """Each weapon fires once a round, except a mob's."""
        return [weapon for weapon in self.loaded_weapons if not weapon.reloading and (self.mob or not weapon.fired)]

    @property
    def yet_to_act(self) -> list[Crew]:
        return [member for member in self.crew if self.mob or not member.acted]

    def bonus(self, stat: Stat) -> int:
        return sum(getattr(effect.adds, stat) for effect in self.effects) if self.effects else 0
