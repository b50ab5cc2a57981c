"""Cues: what the GM has prepared to happen as a round starts, or when a ship's DP falls. All of it is house rules."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from rules.game import is_advice, note
from rules.names import fold, named, numbered, pick
from rules.refusal import Refusal
from rules.star_heroes import edits, skills
from rules.star_heroes.actions import Add, AddCue, ApplyEffect, Cue, CueStep, Declare, DropCue, Edit, When
from rules.star_heroes.events import CueSkipped, Event
from rules.star_heroes.state import MAX_CUES, MAX_SHIPS, Battle, require_few_reinforcements
from rules.talk import Say, tell

Path = tuple[str | int, ...]


def add(battle: Battle, action: AddCue) -> list[Event]:
    if len(battle.cues) >= MAX_CUES:
        raise Refusal("too-many-cues", most=MAX_CUES)
    when = action.cue.when
    if battle.begun and when.round is not None and when.round <= battle.round:
        raise Refusal("round-has-started", count=when.round)
    battle.cues.append(action.cue.model_copy(deep=True))
    require_few_reinforcements(battle.cues)
    return [note("cue-added", secret=True)]


def drop(battle: Battle, action: DropCue) -> list[Event]:
    if action.number > len(battle.cues):
        raise Refusal("cue-is-gone")
    del battle.cues[action.number - 1]
    return [note("cue-dropped", secret=True)]


def _naming_a_ship(cue: Cue) -> Iterator[tuple[Path, When | Edit | ApplyEffect]]:
    if cue.when.ship:
        yield ("when", "ship"), cue.when
    for index, step in enumerate(cue.do):
        if isinstance(step, Edit | ApplyEffect):
            yield ("do", index, "ship"), step


def ship_names(battle: Battle) -> dict[int, str]:
    """By key, for `follow_names`."""
    return {ship.key: ship.name for ship in battle.ships} if battle.cues else {}


def follow_names(battle: Battle, before: Mapping[int, str]) -> None:
    """A cue follows its ships through a change of name."""
    renamed = {fold(before[s.key]): s.name for s in battle.ships if before.get(s.key, s.name) != s.name}
    for cue in battle.cues if renamed else ():
        for _, part in _naming_a_ship(cue):
            part.ship = renamed.get(fold(part.ship or ""), part.ship or "")


def faults(battle: Battle) -> Iterator[tuple[Path, Refusal]]:
    """Each name that is no ship's, and that no cue would give to one."""
    names = [ship.name for ship in battle.ships]
    for step in (step for cue in battle.cues for step in cue.do):
        if isinstance(step, Add):
            count = 1 if step.mob else min(step.count, MAX_SHIPS)
            names += [*numbered(step.ship.name, count, battle.ships), *numbered(step.ship.name, count, [])]
        elif isinstance(step, Edit) and step.name:
            names.append(step.name)
    known = {fold(name): name for name in names}
    for index, cue in enumerate(battle.cues):
        for path, part in _naming_a_ship(cue):
            if fold(typed := part.ship or "") not in known:
                yield ("cues", index, *path), _unknown(typed, list(known.values()))


def _unknown(typed: str, names: list[str]) -> Refusal:
    """The start of a name will not do, since it could come to mean another ship."""
    try:
        meant = pick(typed, [(name, name) for name in names], "ship")
    except Refusal as refusal:
        return refusal
    return Refusal("near-name", kind="ship", name=typed, suggestion=meant)


def _is_due(battle: Battle, when: When, *, round_starts: bool) -> bool:
    if when.ship is None or when.dp is None:
        return round_starts and when.round == battle.round
    ship = named(when.ship, battle.ships)
    return ship is not None and ship.dp <= when.dp


def _apply(battle: Battle, step: CueStep) -> list[Event]:
    """A step that is refused has changed nothing."""
    if isinstance(step, Edit | ApplyEffect) and not named(step.ship, battle.ships):
        raise Refusal("is-gone", name=step.ship)
    match step:
        case Say():
            return [tell(step)]
        case Add():
            return edits.add(battle, step.model_copy(update={"discreet": True}))
        case Edit():
            edits.edit(battle.model_copy(update={"cues": []}).model_copy(deep=True), step)  # It can refuse halfway.
            return edits.edit(battle, step)
        case ApplyEffect():
            return skills.apply_effect(battle, step)
        case Declare():
            return edits.declare(battle, step)
        case _:
            assert_never(step)


def _fire(battle: Battle, cue: Cue) -> list[Event]:
    """Advice is left out, since it would go to whichever player had set the cue off."""
    events: list[Event] = []
    for step in cue.do:
        before = ship_names(battle)
        try:
            done = _apply(battle, step)
        except Refusal as refusal:
            battle.skipped += 1
            events.append(CueSkipped(do=step.do, cause=refusal.code, details=refusal.details))
            continue
        follow_names(battle, before)
        if step.say:
            events.append(note("narrated", text=step.say))
        events += [event for event in done if not is_advice(event)]
        if battle.outcome:
            break
    return events


def fire(battle: Battle, *, round_starts: bool = False) -> list[Event]:
    """Of those that are due, the first listed fires, and then the list is looked at again."""
    events: list[Event] = []
    while battle.cues and battle.under_way and not battle.breaking:
        due = next((cue for cue in battle.cues if _is_due(battle, cue.when, round_starts=round_starts)), None)
        if due is None:
            break
        battle.cues.remove(due)
        events += _fire(battle, due)
    return events
