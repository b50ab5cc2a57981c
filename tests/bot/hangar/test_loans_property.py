"""Three people change the hangar and play two battles in any order, with undo. What must hold is checked each time."""

import json
import os
from collections import Counter
from random import Random

import pytest

from rules.star_heroes.campaign import CampaignShip
from tests.support.battles import raider, starships
from tests.support.campaign import add, all_text, begin, edit, end, import_ships, lobby_with, rename, show, stored
from tests.support.table import controls, shown

STEPS = int(os.environ.get("CAMPAIGN_STEPS", "200"))
SEEDS = range(int(os.environ.get("CAMPAIGN_SEEDS", "1")))
NAMES = ["Falcon", "Osprey", "Heron"]
MAY_RESTORE_DP = {"correct", "repair", "import_over"}
WITHOUT_SHIPS = {"add": 3, "undo": 2}
WITH_SHIPS = {"add": 1, "undo": 1, "damage": 4, "refit": 3, "join": 2, "remove": 3, "keep": 1, "end": 4}
WORTH_SEEING = {"kept", "not kept", "hidden", "undo after the hangar moved on", "damage by crew", "refit by crew"}
"""A run goes on until it has met each of these, so that no check passes for want of a case."""
LOBBY = starships(raider(), raider("Frigate", side="heroes"))


class World:
    """The GM owns Falcon, on which Rin has a seat. Rin owns Osprey. Jun starts with nothing, and Mika only looks."""

    def __init__(self, table, seed):
        self.table = table
        self.random = Random(seed)
        self.channels = [table.channel, table.guild.create_text_channel("other")]
        self.people = {user.id: user for user in (table.gm, table.rin, table.jun)}
        self.seen = Counter()
        self.kept_over = {}

    async def set_up(self):
        table = self.table
        await import_ships(table, "Falcon")
        await import_ships(table, "Osprey", user=table.rin)
        await table.slash(table.rin, "hangar character", name="Aya")
        await lobby_with(table, "Falcon")
        await table.press(table.rin, "join")
        await end(table)

    async def ships(self):
        items = (await stored(self.table, "ship")).values()
        return {item.id: (item, CampaignShip.model_validate_json(item.body).ship) for item in items}

    async def battle(self, channel):
        battle = await self.table.battle(channel)
        return None if battle is None or battle.ended else battle

    async def in_the_hangar(self, user):
        table, random, slash = self.table, self.random, self.table.slash
        name = random.choice(NAMES)
        move = random.choice(["correct", "recall", "repair", "import_over", "rename", "delete", "grow"])
        if move == "rename" and controls(shown(await slash(user, "hangar show", name=name)), "rename"):
            await rename(table, user, name, random.choice(NAMES))
        elif move == "delete" and shown(asked := await slash(user, "hangar delete", name=name)).components:
            await table.press(user, "delete", asked)
        elif move == "import_over":
            await import_ships(table, name, user=user, replace=True)
        elif move == "correct":
            await slash(user, "hangar correct", ship=name, dp=random.randint(40, 80))
        elif move == "recall":
            await slash(user, "hangar correct", ship=name, recall=True)
        elif move == "repair":
            await slash(user, "hangar repair", ship=name)
        elif move == "grow":
            await slash(user, "hangar character", name="Aya", intellect=random.randint(10, 50))
        return move

    async def in_a_battle(self, channel, battle):
        """By its GM, who never raises DP by hand."""
        table, random = self.table, self.random
        user = self.people[battle.arrangements.gms[0]]
        ships = [ship for ship in battle.state.ships if ship.name not in {"Raider", "Frigate"}]
        weights = WITH_SHIPS if ships else WITHOUT_SHIPS
        (move,) = random.choices(list(weights), list(weights.values()))
        if not battle.state.begun and random.random() < 0.6:
            move = "begin"
        ship = random.choice(ships) if ships else None
        result = None
        if move == "add":
            visibility = random.choice(["open"] * 4 + ["hidden", "held"])
            await add(
                table,
                f"ship:{random.choice(list(await stored(table, 'ship')) or NAMES)}",
                channel,
                user,
                visibility=visibility,
            )
        elif move == "begin":
            await begin(table, channel, user)
        elif move == "undo":
            result = await table.slash(user, "battle undo", channel)
        elif move == "end":
            result = await end(table, channel, user)
        elif move == "damage":
            await edit(table, ship.name, "dp", f"-{random.randint(1, 9)}", channel, user)
        elif move == "refit":
            changes = [("max_dp", "+5"), ("armor", "+1"), ("side", "enemies"), ("name", random.choice(NAMES))]
            await edit(table, ship.name, *random.choice(changes), channel, user)
        elif move == "join":
            guest = table.gm if user is table.rin else table.rin
            await table.slash(guest, "crew join", channel, character=f"Guest {guest.id}", ship=ship.name, intellect=20)
        elif move == "remove":
            await table.slash(user, "ship remove", channel, ship=ship.name)
        else:
            await table.slash(user, "hangar keep", channel, ship=ship.name, replace=True)
        return user, move, result

    async def step(self):
        table, random = self.table, self.random
        channel = random.choice(self.channels)
        battle = await self.battle(channel)
        before = await self.ships()
        user, result = random.choice([table.gm, table.gm, table.rin, table.rin, table.jun]), None
        if random.random() < 0.2:
            move = await self.in_the_hangar(user)
        elif battle is None:
            move, user = "start", random.choice([table.gm, table.rin])
            await table.slash(user, "battle start", channel, file=("a.json", json.dumps(LOBBY).encode()))
        else:
            user, move, result = await self.in_a_battle(channel, battle)
        after = await self.ships()
        self.nobody_changes_what_is_not_theirs(user, before, after)
        self.no_damage_is_lost(move, battle, before, after)
        if move == "end":
            self.the_closing_report_is_true(battle, result, before, after)
        if move == "undo" and "has changed since" in all_text(result):
            self.seen["undo after the hangar moved on"] += 1
        await self.nothing_hidden_is_shown(after)

    def nobody_changes_what_is_not_theirs(self, user, before, after):
        for key, (item, ship) in before.items():
            if item.owner == user.id:
                continue
            item_now, ship_now = after[key]
            assert (item_now.owner, item_now.name) == (item.owner, item.name)
            free = {"dp", "crew"} if user.id in ship.players else set()
            assert ship_now.model_dump(exclude=free) == ship.model_dump(exclude=free)
            self.seen["damage by crew"] += ship_now.dp < ship.dp

    def no_damage_is_lost(self, move, battle, before, after):
        """Only a deliberate act restores DP. `/hangar keep replace:True` is one, and takes effect at the end."""
        steps = self.kept_over.setdefault(battle.id if battle else 0, set())
        for key in before.keys() & after.keys():
            if move == "keep" and after[key][0].battle and not before[key][0].battle:
                steps.add(key)
            if move not in MAY_RESTORE_DP and not (move == "end" and key in steps):
                assert after[key][1].dp <= before[key][1].dp

    def the_closing_report_is_true(self, battle, result, before, after):
        told = all_text(result)
        self.seen["refit by crew"] += "Only damage and crew" in told
        not_kept = "".join(line for line in told.splitlines() if line.startswith("Not kept"))
        for ship in battle.state.ships:
            if ship.loan and ship.name in not_kept:
                self.seen["not kept"] += 1
            elif ship.loan:
                self.seen["kept"] += 1
                assert after[ship.loan.id][1].dp in {ship.dp, min(ship.dp, before[ship.loan.id][1].dp)}
                assert f"{after[ship.loan.id][1].dp}/{after[ship.loan.id][1].max_dp} " in told

    async def nothing_hidden_is_shown(self, ships):
        table = self.table
        battles = [battle for channel in self.channels if (battle := await self.battle(channel))]
        hidden = [
            ships[ship.loan.id][0].name
            for battle in battles
            for ship in battle.state.ships
            if ship.secret and ship.loan and ship.loan.id in ships and ships[ship.loan.id][0].battle == battle.id
        ]
        if hidden:
            self.seen["hidden"] += 1
            exported = await table.download(await table.slash(table.mika, "hangar export", kind="ship", format="csv"))
            offered = await table.mika.autocomplete(table.channel, "hangar show", "name", "")
            visible = f"{await show(table, user=table.mika)} {exported} {offered}"
            assert not [name for name in hidden if name in visible]


@pytest.mark.parametrize("seed", SEEDS)
async def test_hangar_changes_two_battles_and_undo_in_any_order(table, seed):
    world = World(table, seed)
    await world.set_up()
    for number in range(10 * STEPS):
        await world.step()
        if number >= STEPS and set(+world.seen) == WORTH_SEEING:
            break
    assert set(+world.seen) == WORTH_SEEING
