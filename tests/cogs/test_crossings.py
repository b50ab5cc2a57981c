"""Erasure, undo, real dice, plans, seats, sides, deleted channels and restarts, mixed, with two people at once."""

import os
import secrets
from collections import Counter, defaultdict
from random import Random

import pytest

from bot.hangar.loans import borrowed
from data.records import replay_all
from rules.dice.source import ListedDice
from rules.names import NOBODY
from rules.solomon.ships import OTHER
from tests.support.campaign import add, stored
from tests.support.evening import BOTS_FACES, EVERYBODYS, UPSETS, Starships, Warships
from tests.support.table import everything, open_table

STEPS = int(os.environ.get("EVENING_STEPS", "62"))
SEEDS = range(int(os.environ.get("EVENING_SEEDS", "1")))


class Watch:
    """Checks what must hold after every step. `rights` says who may roll each die, and `values` whose each value is."""

    def __init__(self, evening):
        self.evening, self.table = evening, evening.table
        self.entitled = defaultdict(set)
        """By die: the faces of all who have had the right to it since no roll was open."""

    async def step(self):
        table = self.table
        hangar, before = await stored(table), await table.battle()
        move, people = await self.evening.step()
        after = await table.battle()
        users = {user.id for user in people}
        await self.each_kept_thing_is_in_one_place(after)
        if move in {"open", "delete_channel"} or after.ended:
            self.entitled.clear()
            return
        self.nobody_changes_anothers_things(users, hangar, await stored(table))
        self.each_face_is_its_owners(before, after)
        if users.isdisjoint(before.arrangements.gms) and move != "undo":
            now = self.values(after.state)
            for key, (owners, value) in self.values(before.state).items():
                assert users & owners or now.get(key, (owners, value))[1] == value, (move, key)
        if move in UPSETS:
            record = table.env.bot.journal.history(after).record()
            assert replay_all(record, ListedDice()).state == after.state

    async def each_kept_thing_is_in_one_place(self, battle):
        lent = {(item.id, item.battle) for item in (await stored(self.table, "ship")).values() if item.battle}
        is_open = battle and not battle.ended
        assert lent == ({(ship.item, battle.id) for ship in borrowed(battle.state)} if is_open else set())
        crews = [getattr(ship, "crew", []) for ship in battle.state.ships] if is_open else []
        aboard = Counter(member.kept.id for crew in crews for member in crew if member.kept)
        assert set(aboard.values()) <= {1}

    def nobody_changes_anothers_things(self, users, before, after):
        """Somebody who is forgotten leaves their seats aboard."""
        for name, item in before.items():
            if item.owner not in users and self.table.gm.id not in users:
                assert (after[name].owner, after[name].revision) == (item.owner, item.revision)

    def each_face_is_its_owners(self, before, after):
        if not before.arrangements.rolls:
            self.entitled.clear()
        for battle in (before, after):
            for die, users in self.rights(battle):
                self.entitled[die] |= {self.evening.marks.get(user) for user in users}
        sql = "SELECT events FROM journal WHERE battle = ? AND number > ?"
        for (events,) in self.table.database.scan(sql, after.id, before.number):
            for die, faces in self.rolled(after.rules.events.validate_json(events)):
                typed = set(faces) - set(BOTS_FACES)
                assert typed <= self.entitled[die], die
                self.evening.seen["a player's face"] += bool(typed - {4})


class StarshipsWatch(Watch):
    def rights(self, battle):
        gm = self.table.gm.id
        for ship in battle.state.ships:
            yield ("evasion", ship.name), {gm, ship.pilot.player}
            for member in ship.crew:
                yield ("attack", ship.name, member.name), {gm, member.player}
            yield ("attack", ship.name, None), {gm, *ship.players}

    def rolled(self, events):
        for event in events:
            if event.kind == "attacked":
                renamed_in_mid_roll = (event.crew or "").startswith(NOBODY)
                for roll in filter(None, (event.attack, event.hit and event.hit.raw)):
                    yield ("attack", event.ship, None if renamed_in_mid_roll else event.crew), roll.faces
                yield ("evasion", event.target), event.evasion.faces if event.evasion else []

    def values(self, state):
        seats = [(ship, member) for ship in state.ships for member in ship.crew if member.player]
        sheet = {"intellect", "dexterity", "player", "away", "autopilot"}
        return {(ship.key, one.name): ({one.player}, one.model_dump(include=sheet)) for ship, one in seats}


class WarshipsWatch(Watch):
    def rights(self, battle):
        gm, sides = self.table.gm.id, battle.state.sides
        for ship in battle.state.ships:
            own, other = sides[ship.side], sides[OTHER[ship.side]]
            is_rival = own.players and gm in (*other.players, *other.former)
            yield ship.name, {*own.players, *([] if is_rival else [gm])}

    def rolled(self, events):
        for event in events:
            for shot in event.shots if event.kind == "salvo" else ():
                yield shot.ship, [shot.face, *shot.hit_faces]

    def values(self, state):
        """Orders last as long as their phase."""
        return {
            (side, state.turn, state.phase): (set(fleet.players), [one for one in state.orders if one.side == side])
            for side, fleet in state.sides.items()
            if fleet.players
        }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["starships", "warships", "warships against the GM"])
async def test_things_stay_in_one_place_and_values_and_dice_stay_their_owners(table, game, seed):
    if game == "starships":
        watch = StarshipsWatch(Starships(table, seed))
    else:
        watch = WarshipsWatch(Warships(table, seed, allies=table.gm if "GM" in game else table.jun))
    evening = watch.evening
    worth_seeing = {*evening.moves, *UPSETS, "a player's face", *(["plan"] if game == "starships" else [])}
    for number in range(10 * STEPS):
        await watch.step()
        if number >= STEPS and worth_seeing <= set(+evening.seen):
            break
    assert worth_seeing <= set(+evening.seen)


class Ambush(Starships):
    def __init__(self, table, seed, secret):
        super().__init__(table, seed)
        self.secret = secret

    async def open_battle(self):
        await super().open_battle()
        await add(self.table, self.secret, visibility="held")


def starships(table, seed, world):
    return Ambush(table, seed, ["frigate", "raider"][world])


def warships(table, seed, world):
    return Warships(table, seed, torpedoes=[37, 58][world])


async def all_that_rin_reads(path, evening_of, seed, world, monkeypatch):
    """The GM's panels show the secret, so the GM only types."""
    monkeypatch.setattr(secrets, "randbits", Random(seed).getrandbits)
    read = {}
    async with open_table(path) as table:
        evening = evening_of(table, seed, world)
        evening.monkey.users = evening.players
        for number in range(STEPS):
            move, _ = await evening.step()
            battle = await table.battle()
            if battle is None or battle.state.outcome:  # An outcome lays a night action open.
                continue
            if number % 20 == 0 and evening_of is warships:
                await evening.side(table.rin)
            if number % 10 == 0 or move not in EVERYBODYS:
                await table.slash(table.rin, "battle status", ship="Chicago" if evening_of is warships else "Frigate")
            if number % 50 == 0:
                read[number] = await table.download(await table.slash(table.rin, "battle export"))
            for place, message in enumerate(table.channel.history(viewer=table.rin)[-4:]):
                read[number, place] = everything(message)
    return read


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("evening_of", [starships, warships])
async def test_a_secret_makes_no_difference_whatever_happens(tmp_path, evening_of, seed, monkeypatch):
    one, other = [await all_that_rin_reads(tmp_path / f"{n}.db", evening_of, seed, n, monkeypatch) for n in (0, 1)]
    for key, read in one.items():
        assert read == other[key], key
