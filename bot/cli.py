"""The `cannonade` command. Each subcommand loads only what it needs, so that the small ones start quickly."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import wraps
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated, ParamSpec

import typer

from bot.ui.cards import as_text
from bot.ui.markup import plain
from bot.ui.translations import Translations, translations_in
from rules.dice.source import ListedDice, RandomDice, read_faces
from rules.refusal import Refusal

if TYPE_CHECKING:
    from data.records import Record, Replayed
    from rules.game import State

app = typer.Typer(
    help="A Discord bot that referees tabletop ship battles.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
P = ParamSpec("P")


class LanguageOption(StrEnum):
    en = "en"
    ja = "ja"


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
InLanguage = Annotated[
    LanguageOption | None, typer.Option("--language", help="Default: CANNONADE_LANGUAGE, else the system's.")
]
Scenario = Annotated[str, typer.Argument(help="A YAML or JSON file, or a bundled id such as first-contact.")]


def _translations(language: object = None) -> Translations:
    if language:
        return translations_in("ja" if language == LanguageOption.ja else "en")
    from bot.app.settings import load_settings, system_language

    try:
        return translations_in(load_settings().language)
    except Refusal:
        return translations_in(system_language())


def command(function: Callable[P, None]) -> Callable[P, None]:
    """A refusal is one sentence on standard error, and exit status 1."""

    @wraps(function)
    def refusing(*arguments: P.args, **options: P.kwargs) -> None:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            function(*arguments, **options)
        except Refusal as refusal:
            typer.echo(plain(_translations(options.get("language")).refusal(refusal)), err=True)
            raise typer.Exit(1) from None

    return app.command()(refusing)


def _print_json(value: object) -> None:
    typer.echo(json.dumps(value, ensure_ascii=False, indent=2))


def _read(file: Path) -> bytes:
    from data.files.encoding import MAX_FILE_BYTES

    try:
        with file.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal("unreadable-file", path=str(file), cause=error.strerror or "") from None


def _record(scenario: str, t: Translations) -> "Record[State]":
    from bot.screens.story import is_report
    from data import catalog, records

    if Path(scenario).exists() or Path(scenario).suffix:
        content = _read(Path(scenario))
        if is_report(content):
            raise Refusal("report-is-not-a-record")
        return records.read_record(content, language=t.language)
    if scenario not in catalog.scenario_ids():
        raise Refusal("unknown-name", kind="scenario", name=scenario, names=", ".join(catalog.scenario_ids()))
    return records.bundled_record(scenario, t.language)


@command
def run(
    or_sandbox: Annotated[bool, typer.Option("--or-sandbox", help="Without a token, open the sandbox.")] = False,
) -> None:
    """Run the bot. Settings come from the environment or from .env."""
    from bot import logs
    from bot.app import service
    from bot.app.settings import load_settings

    settings = load_settings()
    if or_sandbox and not settings.token.get_secret_value():
        typer.echo(plain(_translations()("no-token-so-sandbox")))
        sandbox()
        return
    logs.configure(settings.log_level, settings.token.get_secret_value())
    service.run(settings, lambda link: typer.echo(f"{plain(_translations()('invite'))} {link}"))


def _sandboxs_own_file() -> Path:
    from bot.app.settings import load_settings

    bots = load_settings().database
    with suppress(OSError):  # The sandbox then says that the folder is missing.
        bots.parent.mkdir(parents=True, exist_ok=True)
    return bots.with_name(f"{bots.stem}-sandbox.db")


@command
def sandbox(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: any free port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open it in the browser.")] = True,
    language: InLanguage = None,
    database: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to keep its battles and hangar. Default: beside the bot's."),
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start clean. What was kept is set aside.")] = False,
) -> None:
    """Play against an offline Discord in the browser."""
    import asyncio
    import threading
    import webbrowser

    from bot import logs

    try:
        from bot.sandbox.launch import serve
    except ModuleNotFoundError:
        raise Refusal("no-sandbox") from None
    t = _translations(language)

    def opened(address: str) -> None:
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    logs.configure("WARNING")
    file = database or _sandboxs_own_file()
    asyncio.run(serve(t.language, port, file, fresh=fresh, opened=opened, tell=typer.echo))


def _write_page(page: Path, record: "Record[State]", replayed: "Replayed[State]", t: Translations) -> None:
    from bot.screens.replay.page import of_a_record

    try:
        page.write_bytes(of_a_record(record, replayed, t))
    except OSError as error:
        raise Refusal("unwritable-file", path=str(page), cause=error.strerror or "") from None


@command
def replay(
    file: Scenario,
    as_json: AsJson = False,
    html: Annotated[Path | None, typer.Option(metavar="PAGE", help="Write the replay page to this file.")] = None,
    language: InLanguage = None,
) -> None:
    """Play a record, and print the battle report."""
    from data.records import replay_all

    t = _translations(language)
    if html and html.exists() and Path(file).exists() and html.samefile(file):
        raise Refusal("page-over-record", path=str(html))
    record = _record(file, t)
    record.start.require_whole()
    replayed = state, played, refusal = replay_all(record, RandomDice(SystemRandom()))
    if html and not refusal:
        _write_page(html, record, replayed, _translations(language or (record.settings and record.settings.language)))
    if as_json:
        _print_json(record.rules.summary(state) | ({"refused_step": refusal.place["step"]} if refusal else {}))
    else:
        from bot.screens.battle_report import transcript

        typer.echo(as_text(transcript(record.rules, [event for one in played for event in one.events], state, t)))
    if refusal:
        raise refusal
    if html:
        typer.echo(plain(t("page-written", path=str(html))), err=True)


@command
def roll(
    expression: list[str],
    dice: Annotated[str | None, typer.Option(help="Faces to use instead of rolling, such as 3,4.")] = None,
    language: Annotated[
        LanguageOption | None, typer.Option(help="Default: a Japanese verdict, as BCDice prints it.")
    ] = None,
) -> None:
    """Roll dice, in BCDice's notation."""
    from bot.screens.dice import in_full
    from rules.dice import command as dice_commands

    source = ListedDice(rest=RandomDice(SystemRandom())) if dice is None else ListedDice(read_faces(dice))
    line = dice_commands.read_command(" ".join(expression))
    rolled = dice_commands.roll(line, source)
    source.require_used_up()
    typer.echo(f"{in_full(rolled, _translations(language or LanguageOption.ja))} {line.comment}".rstrip())


@command
def ships(file: Path, as_json: AsJson = False, language: InLanguage = None) -> None:
    """Read a ship list: CSV, TSV, xlsx, YAML, JSON or stat blocks."""
    from bot.games.registry import GAMES
    from bot.screens.hangar_cards import passed_over
    from data.files.ship_lists import read_ship_list

    t = _translations(language)
    found = read_ship_list(_read(file), file.name)
    for line in passed_over(found, t):
        typer.echo(plain(line), err=True)
    if as_json:
        _print_json([ship.model_dump(mode="json") for ship in found.ships])
    else:
        typer.echo(as_text(GAMES[found.system].class_sheet(ship, t) for ship in found.ships))


@command
def forecast(
    scenario: Scenario,
    runs: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many times to play it out.")] = 2000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same forecast.")] = None,
    as_json: AsJson = False,
    language: InLanguage = None,
) -> None:
    """Play a scenario out many times on autopilot, and print the odds."""
    import asyncio

    from rich.console import Console
    from rich.progress import Progress

    from bot.forecast.runner import play_in_processes, usable_cores
    from bot.games.registry import game_of
    from bot.screens.forecast import forecast_cards
    from data.records import resume
    from rules.forecast import require_playable

    t = _translations(language)
    generator = Random(seed)  # noqa: S311
    dice = RandomDice(generator)
    record = _record(scenario, t)
    for line in [] if record.steps or record.state else game_of(record.rules).fill_gaps(record.start, t):
        typer.echo(plain(line), err=True)
    state, _ = resume(record, dice)
    require_playable(record.rules, state, dice)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        bar = progress.add_task(t("forecast"), total=runs)

        def go_on(_so_far: object) -> bool:
            progress.advance(bar)
            return True

        counted = asyncio.run(play_in_processes(record.rules, state, runs, generator, usable_cores(), go_on))
    if as_json:
        _print_json(counted.model_dump(mode="json"))
    else:
        typer.echo(as_text(forecast_cards(counted, record.rules.system, t)))


@command
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy. It must not exist yet.")]) -> None:
    """Copy the database. It is safe while the bot runs."""
    from bot.app.settings import load_settings
    from data.store.backup import back_up

    back_up(load_settings().database, file)
    typer.echo(plain(_translations()("backed-up", path=str(file))))


@command
def restore(file: Annotated[Path, typer.Argument(help="A copy that `cannonade backup` made.")]) -> None:
    """Put a backup in place of the database, which is kept beside it. Stop the bot first."""
    from bot.app.settings import load_settings
    from data.store.restore import restore_from

    kept = restore_from(file, load_settings().database)
    typer.echo(plain(_translations()("restored", path=str(kept or "—"))))


@command
def adopt() -> None:
    """Move the database to the application of DISCORD_TOKEN. Stop the bot first."""
    from bot.app import service
    from bot.app.settings import load_settings
    from bot.app.upkeep import GRACE_DAYS

    servers = service.adopt(load_settings())
    typer.echo(plain(_translations()("adopted", count=servers, days=GRACE_DAYS)))


@command
def health() -> None:
    """Exit 0 if the bot is connected, can post, and has a database that answers."""
    from bot.app.health import require_healthy
    from bot.app.settings import load_settings

    require_healthy(load_settings())
    typer.echo(plain(_translations()("healthy")))
