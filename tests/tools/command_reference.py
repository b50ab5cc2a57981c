"""Writes docs/commands.md from the bot's own commands."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.cli import app
from bot.interactions.command_list import SUBCOMMAND_TYPES, command_list
from tests.support.table import open_table

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

`make docs` generates this page from the bot. Options in brackets are optional, and Discord describes each as you type.
Names match whatever their case or width, and by a unique prefix. Command names are the same in Japanese; their options
and descriptions are translated.

## In Discord

| command | options | does |
|---|---|---|"""
TERMINAL = """
## In the terminal

The exit status is 0 when done, 1 when refused, with the cause on standard error, and 2 for wrong usage.

| command | does |
|---|---|"""


def _rows(command, path):
    options, name = command.get("options", []), f"{path}{command['name']}"
    if options and options[0]["type"] in SUBCOMMAND_TYPES:
        return [row for option in options for row in _rows(option, f"{name} ")]
    usage = " ".join(option["name"] if option["required"] else f"[{option['name']}]" for option in options)
    return [f"| `{name}` | {usage} | {command['description']} |"]


def _terminal_row(name, command):
    words = [
        p.name.upper() if p.param_type_name == "argument" else f"[{(p.secondary_opts or p.opts)[0]}]"
        for p in command.params
    ]
    return f"| `{' '.join(['cannonade', name, *words])}` | {command.help} |"


def reference(bot):
    slash = sorted(row for command in command_list(bot.tree) for row in _rows(command, "/"))
    terminal = [_terminal_row(*pair) for pair in typer.main.get_command(app).commands.items()]
    return "\n".join([INTRODUCTION, *slash, TERMINAL, *terminal]) + "\n"


async def main():
    with TemporaryDirectory() as folder:
        async with open_table(Path(folder) / "bot.db") as table:
            PAGE.write_text(reference(table.env.bot), "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
