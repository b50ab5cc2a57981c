"""Actions that are yet to be played, in words."""

from bot.games.star_heroes.report import working
from bot.ui.markup import Markup
from bot.ui.viewpoint import Viewpoint
from data.store.open_rolls import Stage
from rules.dice.source import ListedDice
from rules.intents import Intent
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.attack import take_aim
from rules.star_heroes.state import Battle


def describe(view: Viewpoint[Battle], intent: Intent) -> Markup:
    """Ships go by their present names."""
    names = {ship.key: ship.name for ship in view.state.ships}
    step = intent.step | {field: names[key] for field, key in intent.ships.items() if key in names}
    words = {key: value for key, value in step.items() if isinstance(value, str)}
    kind = "skill-on" if step["do"] == "skill" and "target" in words else step["do"]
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
