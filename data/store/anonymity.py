"""Taking one person out of what others keep. It works on plain JSON, so that it also reaches a damaged battle."""

import json
import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from rules.names import NOBODY, SEPARATOR

NAMES_ITS_AUTHOR = {"undid", "undo-asked", "roll-cancelled", "real-dice"}
NAMES_A_PERSON = {*NAMES_ITS_AUTHOR, "gm-added", "gm-removed", "took-side", "left-side"}
"""The notes whose `who` is somebody's name on Discord, rather than a character's."""
TALK = {"say", "roll", "spoke", "narrated", "rolled"}


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def without_player(body: str, user: int) -> str:
    """A kept ship or encounter in which their places are free."""

    def freed(value: Any) -> Any:
        if isinstance(value, list):
            return [freed(item) for item in value if item != user]
        if isinstance(value, dict):
            return {key: freed(item) for key, item in value.items() if (key, item) != ("player", user)}
        return value

    return _dumped(freed(json.loads(body)))


class Stranger:
    """Stands in for the person throughout one battle, whose record then still replays."""

    def __init__(self, user: int, names: Collection[str]) -> None:
        self.user = user
        self._names = set(filter(None, names))
        self._id = 10**6 + secrets.randbelow(10**9)  # Far below any id that Discord gives out.

    def in_text(self, text: str) -> str:
        return re.sub(rf"(?<![0-9]){self.user}(?![0-9])", str(self._id), text)

    def is_named_in(self, text: str) -> bool:
        unescaped = text.replace("\\", "")
        return str(self.user) in text or any(name.replace("\\", "") in unescaped for name in self._names)

    def in_row(
        self, user: int, aside: bool, steps: str, events: str, arrangements: str | None, state: str | None
    ) -> tuple[object, ...] | None:
        """The same values without `aside`, or None if they stay as they are. Their talk and rolls go altogether."""
        own = user == self.user
        after = [steps, events, arrangements, state]
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            after[2] = arrangements and self._in_arrangements(arrangements)
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            if not aside:
                after[:2] = self._in_steps(steps), self._in_events(events, own=own)
            elif own:
                after[:2] = "[]", "[]"
        after = [text and self.in_text(text) for text in after]
        if not own and after == [steps, events, arrangements, state]:
            return None
        return self._id if own else user, *after

    def _in_arrangements(self, stored: str) -> str:
        arrangements = json.loads(stored)
        if name := arrangements.get("names", {}).get(str(self.user)):
            self._learn(name)
            arrangements["names"][str(self.user)] = NOBODY
        if plans := arrangements.get("plans"):
            arrangements["plans"] = [plan for plan in plans if plan["player"] != self.user]
        if rolls := arrangements.get("rolls"):
            arrangements["rolls"] = [roll for roll in rolls if roll["actor"][0] != self.user]
        for roll in arrangements.get("rolls", ()):
            roll["entered_by"] = [self._called(name) for name in roll["entered_by"]]
        return _dumped(arrangements) if arrangements != json.loads(stored) else stored

    def _in_steps(self, stored: str) -> str:
        """Talk that a battle was resumed with has no author, so it only loses their name."""
        steps = json.loads(stored)
        for step in steps:
            if step.get("player") == self.user and "name" in step:
                self._learn(step["name"])
                step["name"] = NOBODY
            if step["do"] in TALK and step.get("who") in self._names:
                step["who"] = NOBODY
        return _dumped(steps) if steps != json.loads(stored) else stored

    def _in_events(self, stored: str, *, own: bool) -> str:
        events = json.loads(stored)
        for event in events:
            code = event.get("code")
            details = event.get("details", {})
            by_themselves = own and code in NAMES_ITS_AUTHOR and SEPARATOR not in details["who"]
            if by_themselves or details.get("user") == self.user:
                self._learn(details["who"])
            if code in NAMES_A_PERSON | TALK and "who" in details:
                details["who"] = SEPARATOR.join(map(self._called, details["who"].split(SEPARATOR)))
            if code == "undone-result" and self.is_named_in(details["line"]):
                details["line"] = NOBODY
        return _dumped(events) if events != json.loads(stored) else stored

    def _learn(self, name: object) -> None:
        """People change their names."""
        if isinstance(name, str) and name not in {"", NOBODY}:
            self._names.add(name)

    def _called(self, name: str) -> str:
        return NOBODY if name in self._names else name
