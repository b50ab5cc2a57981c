"""The cards of repair, the dock and the purse."""

from collections.abc import Mapping

from bot.games.star_heroes.report import working
from bot.ui.cards import MOST_ROWS, ROW_WIDTH, Button, Card, Field, Form, Message, Row, Tone
from bot.ui.controls import handle, lasting
from bot.ui.markup import bar, escape, person
from bot.ui.translations import Translations
from rules.star_heroes.campaign import CampaignShip, Quote, Repaired, affordable_days, dock_quote, may_dock, needs_dock
from rules.star_heroes.purse import MAX_REASON, Entry, Purse


def _credits(purse: Purse, t: Translations) -> str:
    return t("credits", credits=f"{purse.credits:,}")


def _state(kept: CampaignShip, t: Translations) -> str:
    ship = kept.ship
    lost = "wiped_out" if ship.mob else "destroyed"
    fate = f"{t.word(lost if ship.destroyed else 'wrecked')} " if ship.dp <= 0 else ""
    purse = f" · {_credits(kept.purse, t)}" if kept.purse else ""
    return f"{bar(ship.dp / ship.max_dp)} {ship.dp}/{ship.max_dp} {fate}{escape(ship.name)}{purse}"


def ship_buttons(item: int, kept: CampaignShip, t: Translations) -> list[Button]:
    ship = kept.ship
    verbs = ["dock"] if may_dock(ship) else []
    if verbs and not (needs_dock(ship) or kept.field_repaired):
        verbs.insert(0, "repair")
    return [Button(t(f"button-{verb}", ship=ship.name), lasting(verb, handle(item))) for verb in (*verbs, "purse")]


def repair_offer(ships: Mapping[int, CampaignShip], t: Translations) -> Message:
    """Each ship's state, and buttons for those that are damaged or have a purse. The keys are their ids."""
    rows: list[Row] = [ship_buttons(item, kept, t) for item, kept in ships.items() if may_dock(kept.ship) or kept.purse]
    footer = t("more-repairs") if len(rows) > MOST_ROWS else ""
    lines = [_state(kept, t) for kept in ships.values()]
    return Message([Card(lines=lines, tone=Tone.BOARD, footer=footer)] if ships else [], rows[:MOST_ROWS])


def repaired(item: int, kept: CampaignShip, result: Repaired, t: Translations) -> Message:
    ship = kept.ship
    lines = [
        t("check-total", working=working(result.check, "dexterity", t)),
        t("repair-result", half=result.restores, before=result.before, after=ship.dp),
        _state(kept, t),
    ]
    rows: list[Row] = [ship_buttons(item, kept, t)] if may_dock(ship) else []
    return Message([Card(t("repair-title", who=result.who, ship=ship.name), lines, Tone.GOOD)], rows)


def dock_offer(item: int, kept: CampaignShip, quote: Quote, t: Translations) -> Message:
    """The controls carry the DP that was quoted for, so that a quote is paid once and only as given."""
    ship = kept.ship
    lines: list[str] = [t("dock-quote", count=quote.days, credits=f"{quote.credits:,}", before=ship.dp, after=quote.dp)]
    card = Card(t("dock-title", ship=ship.name), lines, Tone.BOARD)

    def pay(label: str, days: int) -> Button:
        return Button(label, lasting("pay-dock", handle(item), ship.dp, days), "primary")

    if kept.purse is None:
        card.footer = t("money-is-yours")
        return Message([card], [[pay(t("button-pay-dock"), quote.days)]])
    days = min(quote.days, affordable_days(kept.purse))
    lines.append(
        t("purse-holds" if days == quote.days else "purse-affords", credits=f"{kept.purse.credits:,}", count=days)
    )
    stays = [dock_quote(ship, count) for count in range(1, days + 1) if count < ROW_WIDTH - 1 or count == days]
    buttons = [
        pay(t("button-dock-for", count=one.days, credits=f"{one.credits:,}", dp=one.dp), one.days) for one in stays
    ]
    return Message([card], [[*buttons, ship_buttons(item, kept, t)[-1]]])


def docked(kept: CampaignShip, quote: Quote, t: Translations) -> Message:
    lines = [t("docked", count=quote.days, credits=f"{quote.credits:,}"), _state(kept, t)]
    return Message(
        [Card(t("dock-title", ship=kept.ship.name), lines, Tone.GOOD, "" if kept.purse else t("money-is-yours"))]
    )


def _entry(entry: Entry, names: Mapping[int, str], t: Translations) -> str:
    why = escape(entry.why) if entry.kind == "by_hand" else t(f"ledger-{entry.kind}", battle=entry.why)
    who = person(entry.player, names) if entry.player else ""
    return " · ".join(filter(None, [f"`{entry.amount:+,}`", why, who]))


def purse_panel(item: int, kept: CampaignShip, names: Mapping[int, str], t: Translations) -> Message:
    purse = kept.purse
    lines: list[str] = [t("purse-is-unused")]
    if purse:
        lines = [f"**{_credits(purse, t)}**", *(_entry(entry, names, t) for entry in reversed(purse.ledger))]
    buttons = [Button(t(f"button-{verb}"), lasting(verb, handle(item))) for verb in ("earn", "spend")]
    return Message([Card(t("purse-title", ship=kept.ship.name), lines, Tone.BOARD)], [buttons])


def purse_form(item: int, verb: str, t: Translations) -> Form:
    fields = [
        Field("amount", t("field-credits"), hint="2,500", longest=12),
        Field("why", t("field-why"), required=False, longest=MAX_REASON),
    ]
    return Form(t(f"button-{verb}"), lasting("booked", handle(item), verb), fields)


def booked(kept: CampaignShip, purse: Purse, names: Mapping[int, str], t: Translations) -> Message:
    lines = [_entry(purse.ledger[-1], names, t), f"**{_credits(purse, t)}**"]
    return Message([Card(t("purse-title", ship=kept.ship.name), lines, Tone.GOOD)])
