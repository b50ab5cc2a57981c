"""The one way in which anything says no."""

from typing import Self

Place = dict[str, str | int]
"""Where a fault is: `file`, `sheet`, `step`, `line`, `row`, `column`, `key`, `field`, or `typed`."""


class Refusal(ValueError):
    """A request that changes nothing. The code names a translated sentence, and the arguments fill it.

    It is a ValueError so that pydantic reports it with the place of the field that raised it.
    """

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
        self.place: Place = {}

    def at(self, **place: str | int) -> Self:
        """Say where the fault is. What is known already stands."""
        self.place = place | self.place
        return self
