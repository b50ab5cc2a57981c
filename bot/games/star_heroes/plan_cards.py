"""Actions that wait for their turn or their dice, in words, and the cards of a plan."""

from bot.games.star_heroes.report import working
from bot.ui.cards import MOST_OPTIONS, Button, Card, Field, Form, Message, Option, Tone, pages, select_rows
from bot.ui.controls import tag
from bot.ui.markup import Markup, escape
from bot.ui.viewpoint import Viewpoint
from data.store.arrangements import Stage
from rules.dice.source import ListedDice
from rules.game import MAX_LINE
from rules.intents import Intent, Plan
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.attack import take_aim
from rules.star_heroes.plans import finds_its_weapon_taken, waiting
from rules.star_heroes.state import Battle


def describe(view: Viewpoint[Battle], intent: Intent) -> Markup:
    """Ships go by their present names."""
    names = {ship.key: ship.name for ship in view.state.ships}
    step = intent.step | {field: names[key] for field, key in intent.ships.items() if key in names}
    words = {key: value for key, value in step.items() if isinstance(value, str)}
    kind = {("skill", True): "skill-on", ("attack", False): "area"}.get((step["do"], "target" in words), step["do"])
    return view.t(f"intent-{kind}", **words, who=intent.who)


def attack_total(view: Viewpoint[Battle], intent: Intent, stage: Stage) -> str | None:
    """So that a pilot knows what there is to beat."""
    step = intent.step
    if step["do"] != "attack" or stage.purpose != "intellect":
        return None
    ship = view.state.acting
    try:
        weapon = find(step["weapon"], ship.weapons, "weapon")
        aim = take_aim(view.state, ship, ship.member(step["crew"]), weapon, ListedDice(stage.faces))
    except Refusal:  # Only part of the check has been rolled.
        return None
    return view.t("attack-total", working=working(aim, "intellect", view.t))


ROOM_ON_THE_GMS_PANEL = 1200


def plan_lines(view: Viewpoint[Battle], plan: Plan) -> list[str]:
    said = plan.intent.step["say"]
    return [describe(view, plan.intent), *([f"> {escape(said)}"] if said else [])]


def plan_card(view: Viewpoint[Battle], plan: Plan) -> Card:
    t = view.t
    lines = plan_lines(view, plan)
    if plan.status == "waiting":
        if finds_its_weapon_taken(view.state, plan, view.arrangements.plans):
            return Card(t("plan-title", count=plan.round), [t("plan-weapon-taken"), *lines], Tone.BAD)
        return Card(t("plan-title", count=plan.round), lines, Tone.GOOD, t("plan-is-private"))
    if plan.status == "lapsed" and plan.cause:
        code, details = plan.cause
        return Card(t("plan-lapsed-title"), [t.refusal(Refusal(code, **details)), *lines], Tone.BAD)
    return Card(t("plan-undone-title"), lines, Tone.ROUND)


def plan_buttons(view: Viewpoint[Battle], plan: Plan) -> list[Button]:
    """At most two, which is all the room that eight weapons leave."""
    seat = plan.ship, tag(plan.crew)
    if plan.status == "waiting":
        return [view.button(verb, *seat, any_turn=True) for verb in ("plan-line", "drop-plan")]
    return [view.button("plan-again", *seat, any_turn=True)] if plan.status == "undone" else []


def line_form(view: Viewpoint[Battle], plan: Plan) -> Form:
    line = Field("say", view.t("field-say"), value=plan.intent.step["say"], required=False, longest=MAX_LINE)
    control = view.control("plan-lined", plan.ship, tag(plan.crew), any_turn=True)
    return Form(view.t("button-plan-line"), control, [line])


def offer(view: Viewpoint[Battle], refusal: Refusal, plan: Plan, *, had_dice: bool) -> Message:
    """For an action out of turn. Its button holds the names, and its footer the player's own words."""
    t = view.t
    step = plan.intent.step
    choice = step.get("weapon") or step.get("skill")
    thing = tag(choice) if choice else step.get("ability", "")
    other_ship = next(iter(plan.intent.ships.values()), 0)
    arguments = plan.ship, tag(plan.crew), step["do"], thing, other_ship, int(step.get("volley", False))
    lines: list[str] = [t.refusal(refusal), t("plan-offer", what=describe(view, plan.intent))]
    if had_dice:
        lines.append(t("plan-takes-no-dice"))
    footer = "\n".join(escape(step[key]) for key in ("text", "say") if step.get(key))
    button = view.button("make-plan", *arguments, style="primary", any_turn=True)
    return Message([Card(lines=lines, tone=Tone.BAD, footer=footer)], [[button]])


def option_value(plan: Plan) -> str:
    return f"{plan.ship}.{tag(plan.crew)}"


def for_the_gm(view: Viewpoint[Battle]) -> Message:
    t = view.t
    plans = [plan for _, _, plan in waiting(view.state, view.arrangements.plans)]
    if not (plans and view.state.under_way):
        return Message()
    entries = ["\n".join(plan_lines(view, plan)) for plan in plans]
    card = pages([Card(t("plans-title"), entries, Tone.GOOD)], ROOM_ON_THE_GMS_PANEL)[0][0]
    if len(card.lines) < len(plans):
        card.footer = t("and-others", count=len(plans) - len(card.lines))
    options = [Option(describe(view, plan.intent), option_value(plan)) for plan in plans[:MOST_OPTIONS]]
    return Message([card], select_rows(t("choose-plan-to-drop"), view.control("drop-plans", any_turn=True), options))
