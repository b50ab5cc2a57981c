"""Secret by default: a game lists what everyone may see, and whatever it has not listed is left out of a view."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Generic, TypeVar

from rules.game import Actor, Model, Note, Step, without_keys

M = TypeVar("M", bound=Model)


@cache
def _unlisted(model: type[Model], listed: frozenset[str]) -> frozenset[str]:
    return frozenset(model.model_fields) - listed


class PublicFields(Generic[M]):
    """The fields of one model that everyone may see."""

    def __init__(self, model: type[M], names: str) -> None:
        self._names = frozenset(names.split())
        if unknown := self._names - model.model_fields.keys():
            raise TypeError(f"{model.__name__} has no field {min(unknown)}")
        self.secret = _unlisted(model, self._names)

    def only(self, value: M, **shown: object) -> M:
        """The value with every other field at its default, except that `shown` says what some fields hold."""
        model = type(value)
        if not (shown or _unlisted(model, self._names)):
            return value
        blanks = {
            name: model.model_fields[name].get_default(call_default_factory=True)
            for name in _unlisted(model, self._names)
            if name not in shown
        }
        changes = {name: new for name, new in (blanks | shown).items() if getattr(value, name) != new}
        return value.model_copy(update=changes) if changes else value


def may_read(note: Note, viewer: Actor, sides: Collection[str]) -> bool:
    """For a viewer who commands these sides."""
    if note.secret and not viewer.gm:
        return False
    return note.only_for is None or note.only_for in sides


def public_step(step: Step, secret_keys: Mapping[str, Collection[str]]) -> Step:
    """`secret_keys` has the secret fields that each kind of step can set."""
    keys = secret_keys.get(step["do"])
    return without_keys(step, keys) if keys else step
