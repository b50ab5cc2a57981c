"""The welcome and `/help`: three ways to start, and behind buttons the rules, and the commands by what they are for."""

from bot.ui.cards import Button, Card, Message, Row, Tone, button_rows
from bot.ui.controls import lasting
from bot.ui.translations import Translations
from rules.systems import SYSTEMS

HOME = "home"
COMMANDS = {
    "turn": (
        "attack, odds, auto, act skill, act stunt, act pass, act delay, act withdraw, act break-through, "
        "act parting-shot, crew join, crew edit, crew pilot, crew away, crew give, battle status"
    ),
    "fleet": (
        "order side, order move, order fire, order launch, order illuminate, order cancel, order ready, order points"
    ),
    "prepare": (
        "battle start, ship add, ship paste, ship import, gm rulings, battle settings, battle forecast, battle save, "
        "gm appoint"
    ),
    "run": (
        "battle begin, gm detection, gm panel, gm autopilot, gm verdict, ship edit, ship effect, ship remove, "
        "battle advance, battle undo, gm declare, battle end"
    ),
    "story": "say, roll, check, battle log, battle export",
    "campaign": (
        "hangar show, hangar character, hangar skill, hangar keep, hangar repair, hangar dock, hangar correct, "
        "hangar import, hangar export, hangar delete"
    ),
    "server": "server settings, server rulings, server tables, server export, server import, server erase",
}


def _ways_to_start(t: Translations) -> list[Button]:
    buttons = [Button(t(f"button-{verb}"), lasting(verb)) for verb in ("play-now", "play-night", "play-gm")]
    buttons[0].style = "success"
    return buttons


def _topic(topic: str, t: Translations) -> Button:
    return Button(t(f"topic-{topic}"), lasting("help", topic))


def welcome(t: Translations) -> Message:
    """It has no card, so that it needs no permission beyond sending a message."""
    text = "\n".join([t("welcome"), t("ways-to-start")])
    return Message(rows=[_ways_to_start(t), [_topic(HOME, t)]], content=text)


def _home(t: Translations, *, in_a_server: bool) -> Message:
    topics = [_topic(topic, t) for topic in (*SYSTEMS, *COMMANDS)]
    rows: list[Row] = button_rows([*topics, Button(t("button-privacy"), lasting("privacy"))])
    if not in_a_server:
        return Message([Card("Cannonade", [t("help-outside-a-server")], Tone.BOARD)], rows)
    card = Card("Cannonade", [t("ways-to-start"), "", t("help-topics")], Tone.BOARD)
    return Message([card], [_ways_to_start(t), *rows])


def _command_line(command: str, t: Translations) -> str:
    """The page's heading has said which game it is for."""
    description: str = t(f"command-{command.replace(' ', '-')}")
    for system in SYSTEMS:
        description = description.removeprefix(f"{t.word(system)}:").strip()
    return f"`/{command}` {description[:1].upper()}{description[1:]}"


def page(topic: str, t: Translations, *, in_a_server: bool) -> Message:
    if topic in SYSTEMS:
        card = Card(t.word(topic), t(f"help-{topic}").split("\n"), Tone.BOARD, t(f"credit-{topic}"))
    elif topic in COMMANDS:
        commands = [_command_line(command, t) for command in COMMANDS[topic].split(", ")]
        card = Card(t(f"topic-{topic}"), [t(f"topic-{topic}.first"), "", *commands], Tone.BOARD)
    else:
        return _home(t, in_a_server=in_a_server)
    back = Button(t("button-back"), lasting("help", HOME))
    return Message([card], [_ways_to_start(t), [back]] if in_a_server and topic in SYSTEMS else [[back]])
