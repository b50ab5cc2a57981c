"""One language's sentences, read into Fluent."""

from collections.abc import Callable
from importlib.resources import files
from types import SimpleNamespace
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from data.packaged import files_in


class Sentences(FluentBundle):
    """It is given nothing but text, so it can do without Babel's 5 MiB of data on numbers, calendars and currencies."""

    def __init__(self, language: str, functions: dict[str, Callable[..., Any]]) -> None:
        super().__init__([language], functions, use_isolating=False)
        for file in files_in(files("bot") / "locales" / language, ".ftl"):
            self.add_resource(FluentParser(with_spans=False).parse(file.read_text("utf-8")))

    def _get_babel_locale(self) -> Any:
        return SimpleNamespace(plural_form={})
