"""An evening at which anything can happen in any order.

Each person's real dice always show a face of their own, which the bot never rolls, so every face tells whose it is.
"""

from collections import Counter
from itertools import cycle
from random import Random

from bot.play.calls import needed
from tests.support.campaign import add, import_ships
from tests.support.monkey import AVOIDED, Monkey
from tests.support.situations import forget
from tests.support.solomon import armed, night
from tests.support.table import components, controls, verb_of

BOTS_FACES = [1, 5, 6]
EVERYBODYS = {"press": 24, "dice": 2, "undo": 4, "together": 4}
UPSETS = ["restart", "forget", "restart", "forget", "delete_channel"]
STEPS_AN_UPSET = 20


class Evening:
    """The GM, Rin and Jun. A subclass opens a game's battles, and adds its moves."""

    moves = EVERYBODYS

    def __init__(self, table, seed):
        self.table = table
        self.random = Random(seed)
        self.players = [table.rin, table.jun]
        self.people = [table.gm, *self.players]
        self.marks = {table.rin.id: 2, table.jun.id: 3, table.gm.id: 4}
        self.monkey = Monkey(table, self.random, self.people, marks=self.marks)
        self.seen = Counter()
        self.upsets = cycle([upset for one in UPSETS for upset in [None] * (STEPS_AN_UPSET - 1) + [one]])
        table.knows_everybody = False  # Somebody who is forgotten plays on.

    async def step(self):
        """Returns the move, and those who made it."""
        table, random = self.table, self.random
        table.dice.next = random.choices(BOTS_FACES, k=500)
        battle = await table.battle()
        if battle is None or battle.ended or battle.state.outcome or table.gm.id not in battle.arrangements.gms:
            self.monkey.panel = None
            await table.slash(table.admin, "gm appoint", user=table.gm)
            await table.slash(table.gm, "battle end", keep_damage=True)
            await self.open_battle()
            await table.slash(table.gm, "battle settings", real_dice=True)
            await self.begin()
            return "open", self.people
        (move,) = random.choices(list(self.moves), list(self.moves.values()))
        called = [user for user in self.people if any(call.user == user.id for call in needed(battle))]
        user = random.choice(called if called and random.random() < 0.7 else self.people)
        if random.random() < 0.6:  # Or hardly a roll would ever be finished.
            move = "dice" if battle.arrangements.rolls else random.choice(self.usual)
        move = next(self.upsets) or move
        self.seen[move] += 1
        return move, await getattr(self, move)(user) or [user]

    async def press(self, _user):
        monkey = self.monkey
        await monkey.press(None if monkey.panel else self.random.choice(monkey.users))
        return [monkey.user]

    async def dice(self, user):
        table = self.table
        if controls(table.live, "enter-dice") and (form := await table.press(user, "enter-dice")).modal:
            await table.submit(user, form, dice=self.monkey.faces(user))

    async def undo(self, user):
        await self.table.slash(user, "battle undo")

    async def together(self, _user):
        live = self.table.live
        buttons = [one for one in components(live) if "label" in one and verb_of(one) not in AVOIDED]
        pair = self.random.sample(self.monkey.users, 2)
        await self.table.press_together(*((user, live, self.random.choice(buttons)["custom_id"]) for user in pair))
        return pair

    async def restart(self, _user):
        await self.table.restart()

    async def forget(self, _user):
        user = self.random.choice(self.players)
        self.monkey.panel = None
        await forget(self.table, user)
        return [user]

    async def delete_channel(self, _user):
        table = self.table
        table.env.backend.delete_channel(table.channel.id)
        table.channel = table.guild.create_text_channel("next")
        await table.env.settle()
        return self.people


class Starships(Evening):
    """Rin keeps Osprey and the GM Falcon. Both fight two raiders."""

    moves = Evening.moves | {"attack": 6, "give": 1.5, "join": 4, "hurry": 3}
    usual = ("attack",)

    async def open_battle(self):
        table = self.table
        await import_ships(table, "Falcon")
        await import_ships(table, "Osprey", user=table.rin)
        await table.slash(table.gm, "battle start")
        for ship in ("Falcon", "Osprey"):
            await table.slash(table.admin, "hangar correct", ship=ship, dp=80)
            await table.slash(table.admin, "gm appoint")
            await add(table, ship, user=table.admin)
        await add(table, "raider", count=2)
        for user in self.players:
            await self.join(user)

    async def begin(self):
        await self.table.slash(self.table.gm, "gm detection", winner="heroes")

    async def join(self, user):
        name = f"Captain {user.name}"
        await self.table.slash(user, "hangar character", name=name, intellect=25)
        await self.table.slash(user, "crew join", character=name, ship=self.random.choice(["Falcon", "Osprey"]))

    async def give(self, user):
        to = self.random.choice([{}, {"user": self.random.choice(self.players)}])
        await self.table.slash(user, "crew give", **to)

    async def attack(self, user):
        """Out of turn, it becomes a plan."""
        table, random = self.table, self.random
        state = await table.state()
        for_the_enemy = user is table.gm and state.under_way and state.acting.side == "enemies"
        options = {"weapon": "Gun", "target": random.choice(["Raider 1", "Raider 2"])}
        if for_the_enemy and state.acting.weapons:
            options = {"weapon": state.acting.weapons[0].name, "target": random.choice(["Falcon", "Osprey"])}
        if random.random() < 0.5:
            options["dice"] = self.monkey.faces(user)
        answer = await table.slash(user, "attack", **options)
        if answer.response and controls(answer.response, "make-plan"):
            await table.press(user, "make-plan", answer)
            self.seen["plan"] += 1

    async def hurry(self, _user):
        await self.table.slash(self.table.gm, "auto")
        return [self.table.gm]


class Warships(Evening):
    """Rin starts with Japan. The Allies are Jun's, or the GM's."""

    moves = Evening.moves | {"side": 8, "fire": 2, "ready": 2}
    usual = ("fire", "ready")

    def __init__(self, table, seed, allies=None, torpedoes=20):
        super().__init__(table, seed)
        self.allies = allies or table.jun
        self.torpedoes = torpedoes

    async def open_battle(self):
        table = self.table
        chicago = armed("Chicago", "allies", [7, 10], torpedoes=self.torpedoes, hull=60)
        await table.start(night(armed("Aoba", "japan", [4, 10], hull=60), chicago, phase="gunnery"))
        await table.slash(table.rin, "order side", side="japan")
        await table.slash(self.allies, "order side", side="allies")

    async def begin(self):
        await self.table.press(self.table.gm, "begin")

    async def side(self, user):
        """They leave theirs, and try for the other first."""
        sides = ["allies", "japan"] if user is self.table.rin else ["japan", "allies"]
        for side in ["none", *sides[: self.random.choice([0, 1, 2, 2])]]:
            await self.table.slash(user, "order side", side=side)

    async def fire(self, user):
        for ships, target in (("Aoba", "Chicago"), ("Chicago", "Aoba")):
            await self.table.slash(user, "order fire", ships=ships, target=target)

    async def ready(self, user):
        await self.table.slash(user, "order ready")
