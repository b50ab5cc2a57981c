"""The files that come with the program."""

from importlib.resources.abc import Traversable


def files_in(folder: Traversable, suffix: str) -> list[Traversable]:
    """By name, without what a file manager or an editor leaves beside them, such as `.DS_Store` or `._table.ftl`."""
    own = (file for file in folder.iterdir() if file.name.endswith(suffix) and not file.name.startswith("."))
    return sorted(own, key=lambda file: file.name)
