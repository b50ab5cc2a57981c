"""A campaign ship's credits, and the ledger that says who changed them and why."""

from typing import Literal

from pydantic import Field

from rules.game import Model, TypedLine, UserId, is_unset
from rules.refusal import Refusal
from rules.star_heroes.outcomes import MAX_CREDITS, Credits

LEDGER_LENGTH = 20
MAX_REASON = 80


class Entry(Model):
    amount: int = Field(ge=-MAX_CREDITS, le=MAX_CREDITS)
    kind: Literal["by_hand", "dock", "reward"] = "by_hand"
    why: TypedLine = Field("", max_length=MAX_REASON)
    """For a reward, the battle's name."""
    player: UserId | None = Field(None, exclude_if=is_unset)


class Purse(Model):
    credits: Credits = 0
    ledger: list[Entry] = Field(default_factory=list, max_length=LEDGER_LENGTH)
    """The latest entries, the newest last."""

    def book(self, entry: Entry) -> None:
        if self.credits + entry.amount < 0:
            raise Refusal("cannot-afford", has=f"{self.credits:,}", wanted=f"{-entry.amount:,}")
        if self.credits + entry.amount > MAX_CREDITS:
            raise Refusal("purse-is-full", most=f"{MAX_CREDITS:,}")
        self.credits += entry.amount
        self.ledger = [*self.ledger, entry][-LEDGER_LENGTH:]

    def reward(self, credits_: int, battle: str) -> int:
        """As much as the purse has room for, so that a battle can always be ended."""
        paid = min(credits_, MAX_CREDITS - self.credits)
        self.book(Entry(amount=paid, kind="reward", why=battle[:MAX_REASON]))
        return paid
