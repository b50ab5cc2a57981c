"""The closing report, from what the end of the battle really wrote."""

from collections.abc import Sequence

from bot.games.registry import game_of
from bot.games.star_heroes.repairs import repair_offer
from bot.ui.cards import MOST_ROWS, Button, Card, Message, Tone, button_rows
from bot.ui.controls import Control
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.arrangements import Arrangements, Homecoming
from data.store.battles import StoredBattle
from rules.game import S
from rules.names import listed
from rules.star_heroes.campaign import CampaignShip
from rules.star_heroes.state import Battle

MOST_HURT = 12


def _remarks(homecomings: Sequence[Homecoming], t: Translations) -> list[str]:
    """One sentence for each kind, however many ships it is true of."""
    kinds = dict.fromkeys(remark for home in homecomings for remark in home.remarks)
    return [
        t(f"home-{kind}", ships=listed(home.name for home in homecomings if kind in home.remarks)) for kind in kinds
    ]


def homecomings(homes: Sequence[Homecoming], t: Translations) -> Message:
    """The ships as they were written, with Repair and Dock, and then whatever was not written."""
    written = {home.item: CampaignShip.model_validate_json(home.written) for home in homes if home.written}
    message = repair_offer(written, t)
    if written:
        is_unchanged = all("discarded" in home.remarks for home in homes)
        message.cards[0].title = t("as-before-the-battle" if is_unchanged else "damage-kept")
        rewarded = (home for home in homes if home.reward)
        message.cards[0].lines += [t("reward-paid", credits=f"{home.reward:,}", ship=home.name) for home in rewarded]
    if lines := _remarks(homes, t):
        message.cards.append(Card(lines=lines, tone=Tone.ROUND))
    return message


def _offer_to_keep(message: Message, battle: StoredBattle[S], view: Viewpoint[S]) -> None:
    """These buttons come first, since repair can also be reached from the hangar."""
    t = view.t
    starships = view.state.ships if isinstance(view.state, Battle) and view.state.has_gm else []
    kept = {home.key for home in battle.arrangements.homecomings if "deleted" not in home.remarks}
    ships = [ship for ship in starships if ship.players and ship.key not in kept]
    if not ships:
        return
    buttons = [
        Button(t("button-keep", ship=ship.name), view.control("keep", ship.key, any_turn=True), "success")
        for ship in ships
    ]
    message.rows[:0] = button_rows(buttons)
    message.cards.append(Card(lines=[t("not-kept-yet", ships=listed(ship.name for ship in ships))]))


def _stakes(battle: Battle, arrangements: Arrangements, t: Translations) -> list[str]:
    lines: list[str] = [
        t("went-home-hurt", who=one.who, hp="{}/{}".format(*one.hp), mp="{}/{}".format(*one.mp))
        for one in arrangements.hurt[:MOST_HURT]
    ]
    if more := len(arrangements.hurt[MOST_HURT:]):
        lines.append(t("and-others", count=more))
    if battle.earned and not any(home.reward for home in arrangements.homecomings):
        key = "reward-was-paid" if arrangements.was_rewarded_before else "reward-unpaid"
        lines.append(t(key, credits=f"{battle.earned:,}"))
    return lines


def _next_battle(battle: StoredBattle[S]) -> int:
    """The id of the battle that the story goes on from, if it does. After a rematch, that is the one that counted."""
    state = battle.state
    if not (isinstance(state, Battle) and state.next):
        return 0
    if battle.arrangements.rematch:
        return battle.arrangements.rematch_of
    return battle.id if state.begun and (state.has_gm or state.won) else 0


def _offer_more(message: Message, battle: StoredBattle[S], view: Viewpoint[S]) -> None:
    """A GM may go on after any outcome. Players without one try again until they win."""
    state = battle.state
    t = view.t
    game = game_of(battle.rules)
    goes_on_from = _next_battle(battle)
    buttons = [view.button("play-again", style="secondary" if goes_on_from else "success", any_turn=True)]
    if goes_on_from:
        buttons.insert(0, Button(t("button-next-battle"), str(Control("next-battle", battle=goes_on_from)), "success"))
    if game.swaps_sides and game.players(state):
        buttons.append(Button(t("button-swap-sides"), view.control("play-again", 1, any_turn=True)))
    if state.begun:
        buttons.append(view.button("replay", style="primary", any_turn=True))
    if battle.arrangements.rematch:
        message.cards[0].lines.append(t("is-a-rematch"))
    elif goes_on_from:
        message.cards[0].lines.append(t("offer-next-battle"))
    elif isinstance(state, Battle) and state.no_gm and not state.won:
        message.cards[0].lines.append(t("offer-try-again"))
    if len(message.rows) >= MOST_ROWS:
        message.cards[-1].footer = t("more-repairs")
    message.rows = [*message.rows[: MOST_ROWS - 1], buttons]


def closing(battle: StoredBattle[S], view: Viewpoint[S]) -> Message:
    t = view.t
    outcome = view.state.outcome
    lines: list[str] = [t.word(outcome, "outcome")] if outcome else []
    if view.state.under_way and view.state.has_gm:
        lines.append(t("ended-under-fog" if view.state.is_one_sided else "ended-undecided"))
    message = homecomings([home for home in battle.arrangements.homecomings if not home.secret], t)
    message.cards.insert(0, Card(t("battle-ended"), lines, Tone.ROUND))
    if chart := game_of(battle.rules).chart(view):
        chart.add_to(message)
    if isinstance(battle.state, Battle) and not battle.arrangements.rematch:
        _offer_to_keep(message, battle, view)
        message.cards[0].lines += _stakes(battle.state, battle.arrangements, t)
    _offer_more(message, battle, view)
    return message


def for_the_gm(battle: StoredBattle[S], t: Translations) -> Message:
    """What became of the ships that the closing report must not mention. It has no cards if there were none."""
    return homecomings([home for home in battle.arrangements.homecomings if home.secret], t)
