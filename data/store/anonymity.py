"""Taking one person out of what others keep. It works on plain JSON, so that it also reaches a damaged battle."""

import hashlib
import json
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, Field

from rules.names import JOINER, NOBODY, SEPARATOR, fold

NAMES_ITS_AUTHOR = {"undid", "undo-asked", "cancel-asked", "roll-cancelled", "real-dice"}
NAMES_A_PERSON = {*NAMES_ITS_AUTHOR, "gm-added", "gm-removed", "took-side", "left-side"}
"""The notes whose `who` is somebody's name on Discord, rather than a character's."""
TALK = {"say", "roll", "spoke", "narrated", "rolled"}
NAMES_A_CHARACTER = {"crew", "crew.name", "character.name", "who", "subject", "scouts", "names"}
"""Keys that hold a character's name, some only inside another key."""
MENTIONS_A_CHARACTER = {"what", "claims"}
DAMAGED = (ValueError, LookupError, TypeError, AttributeError)


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _rewritten(stored: str | None, *changes: Callable[[Any], Any]) -> str | None:
    """Each change takes the value and returns it. What is damaged, or does not change, stays as it was written."""
    with suppress(*DAMAGED):
        value = json.loads(stored or "")
        for change in changes:
            value = change(value)
        return stored if value == json.loads(stored or "") else _dumped(value)
    return stored


def _mappings_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _mappings_in(item)


def _mappings(stored: str | None) -> list[dict[str, Any]]:
    with suppress(ValueError):
        return list(_mappings_in(json.loads(stored or "")))
    return []


class Leaver(BaseModel):
    """Somebody whose data is being removed. All is found out before anything changes, since that cuts the trail."""

    user: int
    guild: int
    """Where they asked."""
    names: set[str]
    """All that they have been called on Discord."""
    played: set[str] = Field(default_factory=set)
    """The names of the characters that they have brought."""
    ships: set[int] = Field(default_factory=set)
    """The campaign ships that have carried a character who is named after them."""
    battles: list[tuple[int, int]] | None = None
    """With the channel of each. None until the search is over."""
    salt: int = Field(default_factory=lambda: secrets.randbits(64))

    @property
    def namesakes(self) -> set[str]:
        """Their characters who have their own name, as the Join form suggests."""
        return self.played & self.names

    def learn(self, stored: str | None, *, own: bool = False) -> None:
        """From a start, a kept thing, or a row's steps, events or arrangements. `own` says that the row is theirs."""
        for found in _mappings(stored):
            with suppress(*DAMAGED):
                if found.get("player") == self.user:
                    self._learn_seat(found)
                if "gms" in found:
                    self._learn_name(found["names"][str(self.user)])
                if found.get("user") == self.user:
                    self._learn_name(found["who"])
                if own and found.get("code") in NAMES_ITS_AUTHOR:
                    self._learn_name(found["details"]["who"])

    def _learn_seat(self, seat: dict[str, Any]) -> None:
        if "do" not in seat:
            self.played.add(seat["name"])
        elif "name" in seat:
            self._learn_name(seat["name"])
        else:
            self.played.add(seat["crew"]["name"])

    def _learn_name(self, name: str) -> None:
        if name not in {"", NOBODY} and SEPARATOR not in name:
            self.names.add(name)

    def learn_ships(self, state: str | None, arrangements: str | None) -> None:
        """From a battle as it stands. They may have left the character aboard for others to play."""
        homes = {home["key"]: home["item"] for home in _mappings(arrangements) if "item" in home}
        for ship in _mappings(state):
            with suppress(*DAMAGED):
                if any(member["name"] in self.namesakes for member in ship["crew"]):
                    self.ships.add(homes.get(ship["key"]) or ship["loan"]["id"])

    def without_namesakes(self, value: Any, key: str = "", inside: str = "") -> Any:
        """Each gets a name of its own, which is the same everywhere, so that records still replay."""
        if isinstance(value, list):
            return [self.without_namesakes(item, key, inside) for item in value]
        if isinstance(value, dict):
            renaming = {"before": "who", "value": "who"} if value.get("field") == "name" else {}
            return {own: self.without_namesakes(item, renaming.get(own) or own, key) for own, item in value.items()}
        if not isinstance(value, str):
            return value
        if key == "written":
            return _rewritten(value, self.without_namesakes)
        for number, name in enumerate(sorted(self.namesakes), 100 + self.salt % 800):
            if {key, f"{inside}.{key}"} & NAMES_A_CHARACTER and fold(value) == fold(name):
                return f"{NOBODY}{number}"
            if key in MENTIONS_A_CHARACTER:
                value = value.replace(name, f"{NOBODY}{number}")
        return value

    def _without_seats(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._without_seats(item) for item in value if item != self.user]
        if isinstance(value, dict):
            kept = {key: item for key, item in value.items() if (key, item) != ("player", self.user)}
            return {key: self._without_seats(item) for key, item in kept.items()}
        return value

    def in_kept_thing(self, item: int, body: str) -> str:
        """Their places aboard are freed."""
        if item in self.ships or any(str(tie) in body for tie in (self.user, *self.ships)):
            return _rewritten(body, self._without_seats, self.without_namesakes) or body
        return body


class Stranger:
    """Stands in for the person throughout one battle, whose record then still replays."""

    def __init__(self, leaver: Leaver, battle: int) -> None:
        self._leaver = leaver
        digest = hashlib.sha256(f"{leaver.salt} {battle}".encode()).digest()
        self.id = 10**6 + int.from_bytes(digest[:4])  # Far below any id that Discord gives out.

    def _with_own_id(self, text: str | None) -> str | None:
        return text and re.sub(rf"(?<![0-9]){self._leaver.user}(?![0-9])", str(self.id), text)

    def is_named_in(self, text: str) -> bool:
        unescaped = text.replace("\\", "").replace(JOINER, "")
        names = (name.replace("\\", "") for name in self._leaver.names)
        return str(self._leaver.user) in text or any(name in unescaped for name in names)

    def in_state(self, state: str | None) -> str | None:
        return self._with_own_id(_rewritten(state, self._leaver.without_namesakes))

    def in_row(self, row: dict[str, Any]) -> dict[str, Any]:
        """One of the journal's. Their talk and rolls go altogether."""
        own = row["user"] == self._leaver.user
        renamed = self._leaver.without_namesakes
        steps: str | None
        events: str | None
        if row["aside"] and own:
            steps = events = "[]"
        elif row["aside"]:
            steps = _rewritten(row["steps"], renamed, self._without_mentions)
            events = _rewritten(row["events"], renamed, self._without_mentions)
        else:
            steps = _rewritten(row["steps"], self._in_steps, renamed, self._without_mentions)
            events = _rewritten(row["events"], self._in_events, renamed, self._without_mentions)
        return row | {
            "user": self.id if own else row["user"],
            "steps": self._with_own_id(steps),
            "events": self._with_own_id(events),
            "seating": self._with_own_id(_rewritten(row["seating"], self._in_arrangements, renamed)),
            "state": self.in_state(row["state"]),
        }

    def _in_arrangements(self, arrangements: dict[str, Any]) -> dict[str, Any]:
        user = self._leaver.user
        if str(user) in arrangements.get("names", {}):
            arrangements["names"][str(user)] = NOBODY
        if plans := arrangements.get("plans"):
            arrangements["plans"] = [plan for plan in plans if plan["player"] != user]
        for roll in arrangements.get("rolls", ()):
            roll["entered_by"] = [self._called(name) for name in roll["entered_by"]]
        return arrangements

    def _in_steps(self, steps: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Talk from an older record has no author, so it only loses their name."""
        for step in steps:
            if step.get("player") == self._leaver.user and "name" in step:
                step["name"] = NOBODY
            if step["do"] in TALK and step.get("who"):
                step["who"] = self._called(step["who"])
        return steps

    def _in_events(self, events: list[dict[str, Any]]) -> list[dict[str, Any]]:
        for event in events:
            code = event.get("code")
            details = event.get("details", {})
            if code in NAMES_A_PERSON | TALK and "who" in details:
                details["who"] = SEPARATOR.join(map(self._called, details["who"].split(SEPARATOR)))
            if code == "undone-result" and self.is_named_in(details["line"]):
                details["line"] = NOBODY
        return events

    def _without_mentions(self, told: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Others' words stay theirs, apart from the name that the bot put in place of a mention."""
        for found in _mappings_in(told):
            for key in found.keys() & {"text", "say", "line"}:
                for name in self._leaver.names:
                    found[key] = re.sub(rf"@{re.escape(name)}(?![A-Za-z0-9])", f"@{NOBODY}", found[key])
        return told

    def _called(self, name: str) -> str:
        return NOBODY if name in self._leaver.names else name
