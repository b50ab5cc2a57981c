"""The closing report, from what the end of the battle really wrote."""

from collections.abc import Sequence

from bot.games.registry import game_of
from bot.games.star_heroes.repairs import repair_offer
from bot.ui.cards import MOST_ROWS, ROW_WIDTH, Button, Card, Message, Tone, button_rows
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.arrangements import Homecoming
from data.store.battles import StoredBattle
from rules.game import S
from rules.names import listed
from rules.star_heroes.campaign import CampaignShip
from rules.star_heroes.state import Battle


def _remarks(homecomings: Sequence[Homecoming], t: Translations) -> list[str]:
    """One sentence for each kind, however many ships it is true of."""
    kinds = dict.fromkeys(remark for home in homecomings for remark in home.remarks)
    return [
        t(f"home-{kind}", ships=listed(home.name for home in homecomings if kind in home.remarks)) for kind in kinds
    ]


def homecomings(homes: Sequence[Homecoming], t: Translations) -> Message:
    """The ships as they were written, with Repair and Dock, and then whatever was not written."""
    written = {home.item: CampaignShip.model_validate_json(home.written).ship for home in homes if home.written}
    message = repair_offer(written, t)
    if written:
        message.cards[0].title = t("damage-kept")
    if lines := _remarks(homes, t):
        message.cards.append(Card(lines=lines, tone=Tone.ROUND))
    return message


def _offer_to_keep(message: Message, battle: StoredBattle[S], view: Viewpoint[S]) -> None:
    """These buttons come first, since repair can also be reached from the hangar."""
    t = view.t
    starships = view.state.ships if isinstance(view.state, Battle) else []
    kept = {home.key for home in battle.arrangements.homecomings if "deleted" not in home.remarks}
    ships = [ship for ship in starships if ship.players and ship.key not in kept]
    if not ships:
        return
    buttons = [
        Button(t("button-keep", ship=ship.name), view.control("keep", ship.key, any_turn=True), "success")
        for ship in ships[: MOST_ROWS * ROW_WIDTH]
    ]
    rows = button_rows(buttons) + message.rows
    message.rows = rows[:MOST_ROWS]
    footer = t("more-repairs") if len(rows) > MOST_ROWS else ""
    message.cards.append(Card(lines=[t("not-kept-yet", ships=listed(ship.name for ship in ships))], footer=footer))


def closing(battle: StoredBattle[S], view: Viewpoint[S]) -> Message:
    t = view.t
    outcome = view.state.outcome
    lines: list[str] = [t.word(outcome, "outcome")] if outcome else []
    if view.state.under_way:
        lines.append(t("ended-undecided"))
    message = homecomings([home for home in battle.arrangements.homecomings if not home.secret], t)
    message.cards.insert(0, Card(t("battle-ended"), lines, Tone.ROUND, t("after-the-end")))
    if chart := game_of(battle.rules).chart(view):
        chart.add_to(message, 0)
    _offer_to_keep(message, battle, view)
    return message


def for_the_gm(battle: StoredBattle[S], t: Translations) -> Message:
    """What became of the ships that the closing report must not mention. It has no cards if there were none."""
    return homecomings([home for home in battle.arrangements.homecomings if home.secret], t)
