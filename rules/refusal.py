"""The one way in which anything says no."""

from typing import Self

Place = dict[str, str | int]
"""Where in a file or form a fault is: `line`, `row`, `column`, `key`, `field`, `step`, `sheet`, or what was `typed`."""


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
