"""The private panels on which a turn is played."""

from bot.games.game import word_options
from bot.games.star_heroes.board import concealed
from bot.games.star_heroes.plan_cards import plan_buttons, plan_card
from bot.games.star_heroes.sheets import skill_summary, specials
from bot.ui.cards import (
    Button,
    Card,
    Field,
    Form,
    Message,
    Option,
    Select,
    Tone,
    button_rows,
    notice,
    select_rows,
    with_menu,
)
from bot.ui.controls import tag
from bot.ui.markup import Markup, bar, escape, percent
from bot.ui.viewpoint import Viewpoint
from rules.dice.source import read_faces
from rules.game import MAX_LINE
from rules.intents import Plan
from rules.star_heroes.checks import ABILITIES
from rules.star_heroes.odds import Odds, odds
from rules.star_heroes.options import has_volley, may_delay, may_try_breaking_through, may_withdraw, other_members
from rules.star_heroes.plans import plan_of, seats_of
from rules.star_heroes.rolls import who
from rules.star_heroes.rounds import later_ships
from rules.star_heroes.ships import MAX_CREW, Crew, Ship, Skill, Weapon
from rules.star_heroes.skills import skill_targets
from rules.star_heroes.state import Battle

FORMS = {"speak", "single", "stunt"}
MOST_FACES = 8
"""More than a withdrawal can use, and few enough for a control."""


def ship_options(view: Viewpoint[Battle], ships: list[Ship], chosen: Ship | None = None) -> list[Option]:
    def described(ship: Ship) -> str:
        if concealed(view, ship):
            return view.t.word(ship.condition)
        return view.t("target-summary", dp=ship.dp, most=ship.max_dp, maneuver=ship.maneuver, armor=ship.total_armor)

    return [Option(escape(ship.name), str(ship.key), described(ship), ship is chosen) for ship in ships]


def odds_line(view: Viewpoint[Battle], weapon: Weapon, chances: Odds | None) -> Markup:
    if chances is None:
        return view.t("odds-unknown", weapon=weapon.name, dice=weapon.damage)
    hit = percent(chances.hit)
    wreck = percent(chances.wreck)
    mean = f"{chances.mean_damage:.1f}"
    return view.t("odds-line", weapon=weapon.name, dice=weapon.damage, hit=hit, mean=mean, wreck=wreck)


def _weapon_label(weapon: Weapon, chances: Odds | None) -> str:
    uses = "" if weapon.uses is None else f" ({weapon.uses_left}/{weapon.uses})"
    return f"{escape(weapon.name)}{uses}{f' · {escape(percent(chances.hit))}' if chances else ''}"


def _more(view: Viewpoint[Battle], member: Crew) -> list[Option]:
    battle = view.state
    t = view.t
    ship = battle.acting
    offered = {
        "speak": bool(ship.ready_weapons),
        "single": has_volley(battle) and bool(ship.ready_weapons),
        "stunt": battle.has_gm,
        "delay": may_delay(battle),
        "withdraw": may_withdraw(battle),
        "break-through": may_try_breaking_through(battle),
        "pass": True,
    }
    others = other_members(battle, view.viewer, member)
    if view.looks_ahead:
        others = [other for _, other in seats_of(battle, view.viewer.user) if other.name != member.name][:MAX_CREW]
    return [
        *(Option(escape(s.name), f"skill.{tag(s.name)}", skill_summary(s, t)) for s in member.usable_skills),
        *(Option(t(f"more-{choice}"), choice) for choice, possible in offered.items() if possible),
        *(Option(t("more-as", who=other.label), f"as.{tag(other.name)}") for other in others),
    ]


def _plan_to_show(view: Viewpoint[Battle], member: Crew) -> Plan | None:
    """One that failed matters only until they have acted in its place."""
    plan = plan_of(view.state.acting, member, view.arrangements.plans)
    if plan is None or plan.status == "played":
        return None
    return plan if plan.status == "waiting" or plan.round >= view.state.round else None


def act_panel(view: Viewpoint[Battle], member: Crew, target: Ship) -> Message:
    battle = view.state
    t = view.t
    ship = battle.acting
    crew = tag(member.name)
    lines: list[str] = []
    buttons = []
    for weapon in ship.ready_weapons:
        chances = None if concealed(view, target) else odds(battle, ship, member, weapon, target)
        lines.append(odds_line(view, weapon, chances))
        lines += [f"　↳ {special}" for special in specials(weapon, t)]
        fire = view.control("fire", crew, target.key, tag(weapon.name))
        buttons.append(Button(_weapon_label(weapon, chances), fire, "primary"))
    for weapon in ship.loaded_weapons:
        if weapon.reloading:
            lines.append(t("weapon-ready-in", weapon=weapon.name, count=battle.round + weapon.reloading))
    if free := [skill.name for skill in member.usable_skills if skill.free]:
        lines.append(t("free-skills-first", skills=t.join(free)))
    if has_volley(battle):
        lines.append(t("volley", count=battle.mob_attacks))
    targets = ship_options(view, battle.targets(ship.side), target) if buttons else []
    cards = []
    if plan := _plan_to_show(view, member):
        cards.append(plan_card(view, plan))
        buttons += plan_buttons(view, plan)
    rows = [*select_rows(t("choose-target"), view.control("aim", crew), targets), *button_rows(buttons)]
    more = Select(t("more"), view.control("more", crew, target.key), _more(view, member))
    title = t("planning-title" if view.looks_ahead else "panel-title", who=who(ship, member), target=target.name)
    footer = t("planning-hint") if view.looks_ahead else ""
    if not ship.ready_weapons:
        lines.insert(0, t("no-weapon-ready"))
    return Message([*cards, Card(title, lines, Tone.BOARD, footer)], with_menu(rows, more, FORMS))


def odds_card(view: Viewpoint[Battle], ship: Ship, gunner: Crew, weapon: Weapon, target: Ship) -> Message:
    t = view.t
    chances = odds(view.state, ship, gunner, weapon, target)
    shares = {
        "odds-hit": chances.hit,
        "odds-damage": chances.damage,
        "odds-wreck": chances.wreck,
        "odds-destroy": chances.destroy,
    }
    lines = [f"{bar(share)} {escape(percent(share))} {t(key)}" for key, share in shares.items()]
    title = t("odds-title", who=who(ship, gunner), weapon=weapon.name, target=target.name)
    lines += [t("odds-mean", mean=f"{chances.mean_damage:.2f}"), *specials(weapon, t)]
    return Message([Card(title, lines, Tone.BOARD)])


def parting_panel(view: Viewpoint[Battle], gunners: list[Ship], ship: Ship, target: Ship) -> Message:
    t = view.t
    targets = view.state.active(target.side)
    buttons = [
        Button(
            f"{escape(w.name)} · {escape(w.damage)}",
            view.control("parting", ship.key, target.key, tag(w.name)),
            "danger",
        )
        for w in ship.loaded_weapons
    ]
    rows = [
        *select_rows(t("choose-ship"), view.control("parting-from", target.key), ship_options(view, gunners, ship)),
        *select_rows(t("choose-target"), view.control("parting-at", ship.key), ship_options(view, targets, target)),
        *button_rows(buttons),
    ]
    return notice(t("parting-panel", ship=ship.name, target=target.name), Tone.BOARD, *rows)


def skill_panel(view: Viewpoint[Battle], member: Crew, skill: Skill) -> Message:
    options = ship_options(view, skill_targets(view.state, view.state.acting, skill))
    rows = select_rows(view.t("choose-target"), view.control("skill", tag(member.name), tag(skill.name)), options)
    return notice(f"**{escape(skill.name)}** · {skill_summary(skill, view.t)}", Tone.BOARD, *rows)


def delay_panel(view: Viewpoint[Battle], member: Crew) -> Message:
    later = ship_options(view, later_ships(view.state))
    rows = select_rows(view.t("choose-ship"), view.control("delay", tag(member.name)), later)
    return notice(view.t("delay-panel"), Tone.BOARD, *rows)


def confirmation(
    view: Viewpoint[Battle], verb: str, *, crew: str = "", dice: str | None = None, say: str = ""
) -> Message:
    """Leaving takes the whole ship's turn, and may end the battle. The line waits in the card's footer."""
    faces = ".".join(map(str, read_faces(dice or "")[:MOST_FACES]))
    buttons = [view.button(verb, faces, crew, style="danger"), view.button("act-instead")]
    return Message([Card(lines=[view.t(f"confirm-{verb}")], tone=Tone.BAD, footer=escape(say))], [buttons])


def shot_form(view: Viewpoint[Battle], member: Crew, target: Ship, *, speaks: bool) -> Form:
    """One attack, with a line of the player's own."""
    t = view.t
    weapons = view.state.acting.ready_weapons
    options = [Option(escape(w.name), tag(w.name), escape(w.damage), w is weapons[0]) for w in weapons]
    line = Field("say", t("field-say"), required=speaks, longest=MAX_LINE)
    fields = [Field("weapon", t.word("weapon"), options=options), line]
    return Form(t("fire-at", target=target.name), view.control("shot", tag(member.name), target.key), fields)


def stunt_form(view: Viewpoint[Battle], member: Crew) -> Form:
    t = view.t
    ability = Field("ability", t("field-ability"), options=word_options(t, list(ABILITIES), "dexterity"))
    return Form(
        t("more-stunt"),
        view.control("stunt", tag(member.name)),
        [Field("text", t("field-stunt"), longest=MAX_LINE), ability],
    )
