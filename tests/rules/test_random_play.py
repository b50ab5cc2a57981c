"""Random legal and illegal actions, by random people."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.screens import battle_report
from bot.ui.translations import translations_in
from data.files.validation import validate
from data.records import Record, bundled_record, read_record, replay_all, write_record
from rules.dice.source import ListedDice, RandomDice
from rules.game import PUBLIC, TIMER, UMPIRE, Actor, as_step
from rules.refusal import Refusal
from tests.support.battles import cruiser, raider

ACTORS = [UMPIRE, UMPIRE, UMPIRE, Actor(1), Actor(2), Actor(3, gm=True)]


def starship_steps(state, random):
    ship, other = random.choices(state.ships or [None], k=2)
    if ship is None:
        return [{"do": "add", "ship": raider()}]
    acting = state.acting if state.under_way else ship
    weapon, member = (
        random.choice([w.name for w in acting.weapons + ship.weapons] or ["x"]),
        random.choice(ship.crew).name,
    )
    edits = {
        "dp": random.randint(-15, 30),
        "mob": True,
        "side": "heroes",
        "presence": "fled",
        "visibility": random.choice(["open", "hidden", "held"]),
        "autopilot": True,
        "weapons": [],
        "lead": True,
        "max_dp": 5,
    }
    return [
        *({"do": do} for do in ("begin", "pass", "withdraw", "break_through", "hold_fire", "skip_stunts", "declare")),
        {"do": "attack", "weapon": weapon, "target": other.name, "volley": True, "say": "!"},
        {"do": "parting_shot", "ship": ship.name, "weapon": weapon, "target": other.name},
        {"do": "delay", "after": other.name},
        {"do": "stunt", "text": "Roll"},
        {"do": "verdict", "success": True},
        {"do": "skill", "skill": random.choice("TESJ"), "target": other.name},
        {
            "do": "join",
            "player": random.randint(1, 2),
            "ship": ship.name,
            "crew": random.choice([member, {"name": "New"}]),
        },
        *({"do": do, "ship": ship.name, "crew": member} for do in ("away", "hand_over", "pilot", "remove_crew")),
        {"do": "away", "ship": ship.name, "crew": member, "autopilot": True},
        {"do": "seat_autopilot", "ship": ship.name, "crew": member, "on": random.random() < 0.7},
        {"do": "add_crew", "ship": ship.name, "character": {"name": random.choice(["New", "#2"])}},
        {"do": "edit_crew", "ship": ship.name, "crew": member, "character": {"name": "Ace", "skills": ["front_break"]}},
        {"do": "add", "ship": raider(visibility="held"), "count": 2},
        {"do": "add", "ship": raider(side=ship.side)},
        {"do": "remove", "ship": ship.name},
        {
            "do": "effect",
            "ship": ship.name,
            "name": "Fog",
            "adds": random.choice([None, {"armor": -9, "initiative": 9}]),
        },
        *({"do": "edit", "ship": ship.name, key: value} for key, value in random.sample(sorted(edits.items()), 3)),
        {"do": "declare", "outcome": "heroes_withdrew"},
        {"do": "drop_cue", "number": 1},
        {"do": "skill", "skill": random.choice(["Snap", "Damage"]), "target": ship.name},
        {
            "do": "cue",
            "cue": {
                "when": random.choice([{"round": state.round + 1}, {"ship": ship.name, "dp": random.randint(0, 30)}]),
                "do": random.sample(
                    [
                        {"do": "add", "ship": raider(visibility=edits["visibility"])},
                        {"do": "effect", "ship": other.name, "name": "Fog", "adds": {"evasion": 1}, "lingers": True},
                        {"do": "declare", "outcome": "enemies_withdrew"},
                        *({"do": "edit", "ship": other.name, key: value} for key, value in edits.items()),
                    ],
                    2,
                ),
            },
        },
    ]


def warship_steps(state, random):
    ship, other = random.choices(state.ships or [None], k=2)
    if ship is None:
        return [{"do": "add", "ship": cruiser("New", "japan")}]
    side, place = random.choice(["japan", "allies"]), {"hex": [5, 5]} if state.plot else {}
    edits = {
        "damage": random.randint(0, 20),
        "burning": True,
        "hull": 2,
        "speed": random.randint(0, 7),
        "shocked": True,
        "hex": [9, 9],
        "size": "large",
        "id": "CA1",
        "torpedoes": 1,
        "torpedo": "53cm",
    }
    return [
        *({"do": do} for do in ("begin", "advance", "advance", "declare")),
        *({"do": do, "side": side} for do in ("cancel", "ready", "fire_again", "autopilot")),
        *[
            {"do": "fire", "ships": [ship.name], "target": other.name, "say": "!"}
            | ({} if place else {"range": random.randint(0, 20), "arc": "fore"})
        ]
        * 4,
        {"do": "move", "ships": [ship.name]}
        | ({"path": random.choice(["0", "2 P 3", "P", "7"])} if place else {"speed": 2}),
        {"do": "launch", "ships": [ship.name], "beam": "starboard", "count": random.choice([None, 0, 3])},
        {"do": "ready", "side": side, "rest_of_turn": True},
        {"do": "join", "player": random.randint(1, 3), "side": random.choice([side, None])},
        {"do": "add", "ship": cruiser("New", side, gun=random.choice([None, "8inch"]), **place)},
        {"do": "remove", "ship": ship.name},
        {"do": "points", "side": side, "cp": random.randint(0, 9)},
        {"do": "rulings", "gunnery_only": random.random() < 0.5, "turns": 2},
        *({"do": "edit", "ship": ship.name, key: value} for key, value in random.sample(sorted(edits.items()), 2)),
    ]


@pytest.mark.parametrize("scenario", ["blockade-run", "swarm", "dead-beacon", "destroyer-action", "published-example"])
@settings(max_examples=25)
@given(seed=st.integers(0, 2**32))
def test_only_refusals_are_raised_and_the_export_replays(scenario, seed):
    random, record = Random(seed), bundled_record(scenario, "en")
    rules, stored, steps = record.rules, record.start.model_dump_json(), []
    offered = starship_steps if rules.system == "star-heroes" else warship_steps
    for _ in range(40):
        state, actor = rules.state.model_validate_json(stored), random.choice(ACTORS)
        dice = ListedDice(rest=RandomDice(random))
        try:
            if random.random() < 0.4:
                action = rules.due(state) or rules.choose(state, random.choice([actor, TIMER])) or rules.skip(state)[0]
            else:
                action = validate(rules.actions, random.choice(offered(state, random)))
            action = rules.authorize(state, actor, action)
            events = rules.play(state, action, dice)
        except Refusal as refusal:
            translations_in("ja").refusal(refusal)  # Saying it must not fail either.
            continue
        stored = state.model_dump_json()
        steps.append(as_step(action, dice.rolled))
        battle_report.transcript(
            rules, events, rules.seen_by(state, PUBLIC).state, translations_in(random.choice(["en", "ja"]))
        )
    exported = read_record(write_record(Record(rules, record.start, steps, rules.state.model_validate_json(stored))))
    replayed = replay_all(exported, ListedDice())
    assert replayed.refusal is None
    assert replayed.state == exported.state
