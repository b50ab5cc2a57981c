"""What happened, with the working of every total."""

from typing import assert_never

from bot.ui.cards import Card, Tone
from bot.ui.markup import Markup, escape, faces, signed
from bot.ui.translations import Translations
from rules.refusal import Refusal
from rules.star_heroes.checks import check_dice
from rules.star_heroes.events import (
    Affected,
    Attacked,
    Checked,
    Contest,
    CueSkipped,
    Decided,
    Hit,
    Mended,
    OwnEvent,
    Roll,
    RoundBegan,
    Stunted,
    Wound,
)
from rules.star_heroes.ships import Modifiers

ORDER_SHOWN = 20


def _plain_dice(formula: str, ability: int) -> str | None:
    """`2d6`, for a formula that only adds a number to its dice."""
    expression = check_dice(formula, ability)
    if not expression.pools or expression.added is None:
        return None
    return "+".join(pool.text().lower() for pool in expression.pools)


def _added(bonuses: dict[str, int], t: Translations) -> str:
    terms = ((signed(value), t.word(name)) for name, value in bonuses.items() if value)
    return "".join(f" {value[0]} {t('term', value=value[1:], name=name)}" for value, name in terms)


def working(roll: Roll, ability: str, t: Translations) -> Markup:
    """`**32** = 2d6 [4, 4] + 5 intellect + 15 weapon + 4 detection`."""
    dice = _plain_dice(roll.formula, roll.ability)
    shown = f"{dice or escape(roll.formula)} {faces(roll.faces)}"
    if roll.fumble:
        return Markup(f"**0** = {shown} {t('fumble')}")
    own = _added({ability: roll.result - sum(roll.faces)}, t) if dice else f" → {roll.result}"
    return Markup(f"**{roll.total}** = {shown}{own}{_added(roll.bonuses, t)}")


def modifiers(adds: Modifiers, t: Translations) -> Markup:
    stats = adds.model_dump(exclude={"duration"}, exclude_defaults=True)
    return t.join(t("term", value=signed(value), name=t.word(stat)) for stat, value in stats.items())


def _wound_line(wound: Wound, t: Translations) -> str:
    down = f" {t.word('down')}" if wound.after <= 0 else ""
    return f"🩹 HP {wound.before} → **{wound.after}**{down} · {escape(wound.who)}"


def aftermath(hit: Hit, target: str, t: Translations) -> list[str]:
    lines: list[str] = [t("mob-wiped-out" if hit.mob else f"now-{hit.status}", ship=target)] if hit.changed else []
    if hit.loss and hit.loss.crew_damage:
        lines.append(t("crew-damage", points=hit.loss.crew_damage))
        lines += [_wound_line(wound, t) for wound in hit.loss.wounds]
    return lines


def _hit_lines(hit: Hit, target: str, t: Translations) -> list[str]:
    raw = hit.raw
    loss = hit.loss
    added = _added(raw.bonuses | ({"armor": -loss.armor} if loss else {}), t)
    rolled = f"{escape(raw.formula)} {faces(raw.faces)}" if raw.faces else str(raw.result)
    sums = Markup(f"{raw.result} ({rolled}){added}" if added and raw.faces else rolled + added)
    if loss is None:
        lines: list[str] = [t("raw-damage", total=raw.total, working=sums)]
        if not hit.changed:
            lines.append(t("note-looks", ship=target, condition=hit.condition))
    else:
        left = t("ships-left" if hit.mob else "dp-left", before=loss.before, after=loss.after)
        lines = [t("damage", total=loss.damage, working=sums), left]
    return lines + aftermath(hit, target, t)


def _attack_title(event: Attacked) -> str:
    if event.parting:
        return "parting-title"
    if event.hit:
        return "hit-title"
    return "fumbled-title" if event.attack and event.attack.fumble else "miss-title"


def attacked(event: Attacked, t: Translations) -> Card:
    lines: list[str] = []
    if event.attack:
        lines.append(t("attack-total", working=working(event.attack, "intellect", t)))
    if event.evasion:
        lines.append(t("evasion-total", working=working(event.evasion, "dexterity", t)))
    elif event.helpless:
        lines.append(t("helpless"))
    if event.hit:
        lines += _hit_lines(event.hit, event.target, t)
    title = t(_attack_title(event), who=event.crew or event.ship, weapon=event.weapon, target=event.target)
    if event.hit is None:
        return Card(title, lines)
    return Card(title, lines, Tone.GOOD if event.side == "heroes" else Tone.BAD)


def contest(event: Contest, t: Translations) -> Card:
    rolled = zip(event.names, event.rolls, strict=True)
    lines = [f"{working(roll, 'intellect', t) if roll else '❔'} · {escape(name)}" for name, roll in rolled]
    lines.append(t(f"{event.over}-won", side=event.winner) if event.winner else t(f"{event.over}-tied"))
    return Card(t(f"{event.over}-title"), lines)


def stunted(event: Stunted, t: Translations) -> Card:
    check = [t("check-total", working=working(event.check, event.ability, t))] if event.check else []
    return Card(t("stunt-title", who=event.who), [f"> {escape(event.text)}", *check])


def checked(event: Checked, t: Translations) -> Card:
    title = t("check-title", who=event.who, ability=event.ability)
    lines: list[str] = [t("check-total", working=working(event.check, event.ability, t))]
    if event.success is None:
        return Card(title, lines)
    verdict = t("roll-success" if event.success else "roll-failure")
    lines.append(t("check-against", target=event.target, verdict=verdict))
    return Card(title, lines, Tone.GOOD if event.success else Tone.BAD)


def affected(event: Affected, t: Translations) -> Card:
    line = t("affected", ship=event.ship, effect=event.effect, count=event.until)
    return Card(lines=[line, modifiers(event.adds, t)] if event.adds else [line])


def mended(event: Mended, t: Translations) -> Card:
    lines: list[str] = []
    if event.roll:
        lines.append(t("repair-total", total=event.roll.total, dice=event.roll.formula, faces=faces(event.roll.faces)))
    if event.dp:
        lines.append(t("dp-left", before=event.dp[0], after=event.dp[1]))
    return Card(t("mended-title", ship=event.ship), lines, Tone.GOOD)


def cue_skipped(event: CueSkipped, t: Translations) -> Card:
    cause = t.refusal(Refusal(event.cause, **event.details))
    return Card(t("cue-skipped", step=event.do), [cause], Tone.BAD)


def round_title(event: RoundBegan, t: Translations) -> Markup:
    return t("round-title", round=event.round, count=event.round - 1) if event.round else t("first-strike-title")


def round_began(event: RoundBegan, t: Translations) -> Card:
    places = [f"`{'?' if p.initiative is None else p.initiative}` {escape(p.ship)}" for p in event.order[:ORDER_SHOWN]]
    if more := len(event.order) - len(places):
        places.append(t("and-more", count=more))
    lines = [" → ".join(places)]
    lines += [
        t("round-losses", ships=t.join(event.losses[start : start + 10])) for start in range(0, len(event.losses), 10)
    ]
    lines += [t("effect-ended", ship=ship, effect=effect) for ship, effect in event.ended]
    return Card(round_title(event, t), lines, Tone.ROUND)


def decided(event: Decided, t: Translations) -> Card:
    lines: list[str] = [t("battle-length", count=event.round) if event.round else t("decided-at-once")]
    for tally in event.tallies:
        fate = [] if tally.status == "active" else [t.word("wiped_out" if tally.wiped_out else tally.status)]
        fate += [t("crew-took", points=tally.crew_damage)] if tally.crew_damage else []
        lines.append(" · ".join([t("tally", hits=tally.hits, shots=tally.shots), *fate, escape(tally.ship)]))
    return Card(f"🏁 {t(f'outcome-{event.outcome}')}", lines, Tone.ROUND)


def card(event: OwnEvent, t: Translations) -> Card:
    match event:
        case Attacked():
            return attacked(event, t)
        case Contest():
            return contest(event, t)
        case Stunted():
            return stunted(event, t)
        case Checked():
            return checked(event, t)
        case Affected():
            return affected(event, t)
        case Mended():
            return mended(event, t)
        case CueSkipped():
            return cue_skipped(event, t)
        case RoundBegan():
            return round_began(event, t)
        case Decided():
            return decided(event, t)
        case _:
            assert_never(event)
