"""A lobby's ships that are new, though the hangar has a campaign ship of the same name."""

from collections.abc import Sequence

from bot.games.registry import game_of
from bot.games.star_heroes.repairs import repair_offer
from bot.hangar.loans import borrowed
from bot.ui.cards import MOST_ROWS, Button, Card, Message, Tone, button_rows
from bot.ui.controls import Control, handle
from bot.ui.translations import Translations
from data.store.battles import StoredBattle
from data.store.hangar import Access, Item
from rules.game import S
from rules.names import loosely


def twins_offer(battle: StoredBattle[S], hangar: Sequence[Item], access: Access, t: Translations) -> Message | None:
    """For the GM, a few at a time. None if there are no twins."""
    game = game_of(battle.rules)
    loans = borrowed(battle.state)
    ships = [item for item in hangar if item.kind == "ship" and all(loan.item != item.id for loan in loans)]
    kept = {loosely(item.name): item for item in ships}
    new = [ship for ship in game.ships(battle.state) if all(loan.key != ship.key for loan in loans)]
    twins = [(ship, kept[loosely(ship.name)]) for ship in new if loosely(ship.name) in kept][:MOST_ROWS]
    if not twins:
        return None
    lines = repair_offer({item.id: item.campaign_ship.ship for _, item in twins}, t).cards[0].lines[: len(twins)]
    buttons = []
    for ship, item in twins:
        if item.channel:
            lines.append(t("refused-ship-in-battle", ship=item.name, channel=item.channel))
        elif not access.may_fly(item):
            lines.append(t("twin-not-yours", ship=item.name))
        else:
            control = Control("use-kept", (str(ship.key), handle(item.id)), battle.id)
            buttons.append(Button(t("button-use-kept", ship=item.name), str(control), "primary"))
    return Message([Card(t("twins-title"), [*lines, "", t("twins")], Tone.ROUND)], button_rows(buttons))
