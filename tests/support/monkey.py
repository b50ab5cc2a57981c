"""Random users press whatever they can see."""

from tests.support.table import components, shown, verb_of

AVOIDED = {"forecast", "end-now", "end-keeping", "end-discarding"}
TYPED = [
    "",
    "0",
    "3",
    "12",
    "-4",
    "２",
    "あ",
    "`*_`",
    "1 P 2",
    "2d+2",
    "3 4",
    "5分",
    "【あ】\nDP10\nい 2d +20",
    "あ 1d +3",
]


class Monkey:
    def __init__(self, table, random, users, language="en", marks=None):
        """`marks` are by user: the one face that their real dice always show."""
        self.table, self.random, self.users, self.language = table, random, users, language
        self.marks = marks
        self.user, self.panel = None, None

    def faces(self, user):
        """Often more than are theirs to roll."""
        return " ".join([str(self.marks[user.id])] * self.random.choice([1, 1, 2, 2, 2, 3, 4, 6]))

    async def _fill_in(self, opened):
        random, values = self.random, {}
        for field in (row["component"] for row in opened.modal["components"]):
            key = field["custom_id"]
            if "options" in field:
                values[key] = [self.language if key == "language" else random.choice(field["options"])["value"]]
            elif key == "dice" and self.marks:
                values[key] = self.faces(self.user)
            else:
                typed = random.choice([field.get("value") or random.choice(TYPED)] * 3 + [random.choice(TYPED)])
                values[key] = typed[: field["max_length"]] or "1" * field["required"]
        return await self.user.submit_modal(opened, values)

    def _controls(self):
        return [one for one in components(self.panel) if verb_of(one) not in AVOIDED] if self.panel else []

    async def press(self, user=None):
        """Mostly on the private panel that the last press opened, unless a user is given. Returns the answer."""
        random = self.random
        if user or not self._controls() or random.random() < 0.15:
            self.user, self.panel = user or random.choice(self.users), self.table.live
        control = random.choice(self._controls())
        if "options" in control:
            count = random.randint(control["min_values"], min(control["max_values"], 3))
            values = [option["value"] for option in random.sample(control["options"], count)]
            result = await self.user.select(self.panel, values, custom_id=control["custom_id"])
        else:
            result = await self.user.click(self.panel, custom_id=control["custom_id"])
        answer = shown(await self._fill_in(result) if result.modal else result)
        self.panel = answer if answer.ephemeral else None
        return answer
