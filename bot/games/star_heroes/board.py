"""The board: initiative order, DP bars, states and effects, the prompt, and the public controls."""

from collections.abc import Iterable
from itertools import groupby
from string import digits

from bot.games.game import Prompt
from bot.games.star_heroes.report import modifiers
from bot.games.star_heroes.sheets import effect_line, hit_points
from bot.ui.cards import Button, Card, Tone
from bot.ui.controls import tag
from bot.ui.markup import BOARD_BAR, Markup, bar, escape, short
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.game import Awaiting
from rules.star_heroes import plans
from rules.star_heroes.authority import awaiting, held_by_stunt
from rules.star_heroes.rounds import initiative_order
from rules.star_heroes.ships import (
    MAX_CREW,
    OTHER,
    Crew,
    Ship,
)
from rules.star_heroes.state import Battle

SIDE_MARKS = {"heroes": "🔹", "enemies": "🔸"}


def concealed(view: Viewpoint[Battle], ship: Ship) -> bool:
    return ship.secret and not view.viewer.gm


def _mob_strength(view: Viewpoint[Battle], ship: Ship) -> str:
    battle = view.state
    if ship.dp <= 0:
        return view.t.word("wiped_out")
    if not (battle.under_way and ship is battle.acting):
        return view.t("mob-strength", ships=ship.dp, count=ship.attacks_per_round)
    return view.t("mob-attacks-left" if battle.has_acted else "mob-strength", ships=ship.dp, count=battle.mob_attacks)


def _strength(view: Viewpoint[Battle], ship: Ship, *, compact: bool) -> str:
    t = view.t
    if concealed(view, ship) and not ship.mob:
        return f"❔ {t.word(ship.condition)}" if view.state.begun else "❔"
    if ship.mob:
        return _mob_strength(view, ship)
    return f"{ship.dp}/{ship.max_dp}" if compact else f"{bar(ship.dp / ship.max_dp, BOARD_BAR)} {ship.dp}/{ship.max_dp}"


def _seat(member: Crew, view: Viewpoint[Battle]) -> Markup:
    player = f" {view.name_of(member.player)}" if member.player else ""
    absent = ""
    if member.autopilot:
        absent = " 🤖"
    elif member.away:
        absent = f" {view.t('is-away')}"
    return Markup(f"{escape(member.name)}{player}{absent}")


def _turn_mark(battle: Battle, ship: Ship) -> str:
    if not (battle.under_way and ship.active and ship.key in battle.order) or ship.key in battle.missed:
        return "・"
    if ship.key == battle.queue[0]:
        return "▶"
    return "・" if ship.key in battle.queue else "✓"


def _initiative(view: Viewpoint[Battle], ship: Ship) -> str:
    if concealed(view, ship):
        return " ?"
    return f"{ship.round_initiative if ship.key in view.state.order else ship.total_initiative:>2}"


def _states(view: Viewpoint[Battle], ship: Ship, *, compact: bool) -> list[str]:
    states: list[str] = []
    said_already = ship.status == ship.condition and (ship.mob or concealed(view, ship))
    if not (ship.active or said_already):
        states.append(view.t.word(ship.status))
    if ship.visibility == "hidden" and view.viewer.gm:
        states.append("❔" if compact else view.t.word("hidden"))
    if ship.autopilot and view.state.has_gm:
        states.append("🤖")
    if compact and ship.effects:
        states.append(f"✦{len(ship.effects)}")
    return states


def _standing(view: Viewpoint[Battle], ship: Ship, *, compact: bool) -> str:
    """Its line, up to its name."""
    numbers = [f"`{_initiative(view, ship)}`", _strength(view, ship, compact=compact)]
    states = _states(view, ship, compact=compact)
    return " ".join([_turn_mark(view.state, ship), *numbers, *states, SIDE_MARKS[ship.side]])


def _wounds(ship: Ship, t: Translations) -> list[str]:
    hurt = [member for member in ship.crew if member.hp is not None and not member.nameless]
    return [f"　　🩹 {hit_points(member, t)} · {escape(member.name)}" for member in hurt]


def _ship_lines(view: Viewpoint[Battle], ship: Ship, *, compact: bool) -> list[str]:
    t = view.t
    name: str = short(ship.name) if compact else escape(ship.name)
    if _turn_mark(view.state, ship) == "▶":
        name = f"**{escape(ship.name)}**"
    own = [_standing(view, ship, compact=compact) + name]
    if not compact:
        own += [f"　　{effect_line(effect, t)}" for effect in ship.effects]
        own += _wounds(ship, t)
        if not view.state.begun and (seats := [_seat(member, view) for member in ship.crew if not member.nameless]):
            own.append(f"　　{t.join(seats)}")
    return own


def _in_order(battle: Battle) -> list[Ship]:
    """This round's order, then the ships that are not in it."""
    by_key = {ship.key: ship for ship in battle.ships}
    back_too_late = [key for key in battle.missed if key in by_key and by_key[key].active]
    ordered = [by_key.pop(key) for key in battle.order if key in by_key and key not in back_too_late]
    return ordered + sorted(initiative_order(list(by_key.values())), key=lambda ship: not ship.active)


def lines(view: Viewpoint[Battle], *, compact: bool) -> list[str]:
    return [line for ship in _in_order(view.state) for line in _ship_lines(view, ship, compact=compact)]


def together(ships: Iterable[str], t: Translations) -> Markup:
    """`Raider 1, 2, 3`."""
    names: list[str] = []
    for stem, series in groupby(ships, key=lambda name: name.rstrip(digits)):
        first, *others = series
        names += [first, *(name.removeprefix(stem) or name for name in others)]
    return t.join(names)


def _effects(view: Viewpoint[Battle], ship: Ship) -> list[str]:
    """One that ends with this round does not say so."""
    t = view.t
    return [
        f"　{effect_line(effect, t)}"
        if effect.until > view.state.round
        else f"　✦ {escape(effect.name)} {modifiers(effect.adds, t)}".rstrip()
        for effect in ship.effects
    ]


def folded_lines(view: Viewpoint[Battle]) -> list[str]:
    """Neighbors in the order share a line if it is true of each, and so do ships that are out of the fight."""
    t = view.t
    ships = _in_order(view.state)
    out = [ship for ship in view.state.ships if not (ship.active or _wounds(ship, t))]

    def all_but_the_name(ship: Ship) -> tuple[str, list[str]]:
        return _standing(view, ship, compact=False), _effects(view, ship) + _wounds(ship, t)

    shown: list[str] = []
    for (standing, under), alike in groupby((ship for ship in ships if ship not in out), all_but_the_name):
        names = together((ship.name for ship in alike), t)
        shown += [standing + (f"**{names}**" if standing.startswith("▶") else names), *under]
    for side, fate in dict.fromkeys((ship.side, ship.fate) for ship in out):
        names = together((ship.name for ship in out if (ship.side, ship.fate) == (side, fate)), t)
        shown.append(f"✕ {t.word(fate)} {SIDE_MARKS[side]}{names}")
    return shown


def _named(view: Viewpoint[Battle], members: list[Crew]) -> Markup:
    return view.t.join(short(member.name) for member in members[:MAX_CREW] if not member.nameless)


def _who_acts(view: Viewpoint[Battle], waiting: Awaiting) -> str:
    battle = view.state
    t = view.t
    if not (waiting.players or waiting.gm):
        return ""
    if held_by_stunt(battle):
        return t("held-by-stunt")
    players = t.join(map(view.name_of, waiting.players[:MAX_CREW]))
    if battle.breaking:
        return t("parting-prompt", who=players or t("gm"))
    crew = [m for m in battle.acting.yet_to_act if waiting.gm or (m.present and m.player in waiting.players)]
    names = _named(view, crew)
    if waiting.gm and names:
        return t("gm-acts-for", who=names)
    return t("to-act", who=names or players or t("gm"))


def _who_need_not(view: Viewpoint[Battle]) -> list[str]:
    """Those who have a plan, and the seats that are on autopilot."""
    battle = view.state
    planned = [member for _, member, _ in plans.waiting(battle, view.arrangements.plans)]
    seats = [member for ship in battle.ships if ship.active for member in ship.crew if member.autopilot]
    lines: list[str] = []
    for key, members in (("who-has-planned", planned), ("who-is-on-autopilot", seats)):
        names = [member.label if member.nameless else short(member.name, 24) for member in members[:MAX_CREW]]
        if len(members) > MAX_CREW:
            names.append("…")
        if names:
            lines.append(view.t(key, who=view.t.join(names)))
    return lines


def call(view: Viewpoint[Battle], *, gm: bool) -> str:
    battle = view.state
    t = view.t
    ship = battle.acting
    if held_by_stunt(battle):
        return t("call-to-rule", text=battle.stunts[0])
    if battle.breaking:
        return t("call-to-part", ship=ship.name)
    absent = _named(view, [member for member in ship.yet_to_act if ship.players])
    if gm and absent:
        return t("call-to-act-for", count=battle.round, ship=ship.name, who=absent)
    return t("call-to-act", count=battle.round, ship=ship.name)


def prompt(view: Viewpoint[Battle]) -> Prompt:
    battle = view.state
    t = view.t
    button = view.button
    waiting = awaiting(battle)
    if waiting is None:
        line = t("lobby-ready" if all(map(battle.active, OTHER)) else "lobby-empty")
        buttons = [button("join", style="success"), button("begin", style="primary"), button("prepare")]
        if battle.no_gm:
            line = t("lobby-no-gm")
            buttons.pop()
        footer: str = t("is-a-rematch") if view.arrangements.rematch else ""
        if battle.no_gm and view.arrangements.rematch:
            buttons.append(Button(t("button-call-off"), view.control("end-now")))
        title = t("lobby-title", name=battle.name or t.word("star-heroes"))
        return Prompt(title, "" if view.arrangements.rolls else line, [buttons], footer)
    ship = battle.acting
    turn = [button("act", style="primary"), button("pass"), button("auto")]
    table = [button("crew"), button("gm")] if battle.has_gm else [button("crew")]
    if (battle.briefing or battle.rewards) and not battle.stunts:
        table.insert(1, button("briefing", any_turn=True))
    if not battle.breaking and (ship.secret or any(member.last_weapon for member in ship.yet_to_act)):
        turn.insert(1, button("repeat"))
    footer = ""
    if battle.stunts:
        stunt = tag(battle.stunts[0])
        table.append(button("stunt-works", 1, stunt, style="success"))
        table.append(button("stunt-fails", 0, stunt, style="danger"))
        table.append(button("skip-stunts"))
        footer = t("stunt-waiting", text=battle.stunts[0])
    title = t("turn-title" if battle.round else "first-strike-turn-title", round=battle.round, ship=ship.name)
    lines = [_who_acts(view, view.arrangements.apart_from_rolls(waiting)), *_who_need_not(view)]
    return Prompt(title, "\n".join(filter(None, lines)), [turn, table], footer)


def briefing(view: Viewpoint[Battle]) -> list[Card]:
    battle = view.state
    t = view.t
    lines: list[str] = [escape(line) for line in (battle.briefing or "").splitlines()]
    if isinstance(battle.reward, dict):
        for outcome, credits_ in battle.rewards.items():
            lines.append(t("reward-for", credits=f"{credits_:,}", outcome=t.word(outcome, "outcome")))
    elif battle.reward:
        lines.append(t("reward-for-winning", credits=f"{battle.reward:,}"))
    return [Card(t("briefing-title"), lines, Tone.ROUND)] if lines else []
