"""A result as the channel is told it. An attack that somebody chose keeps its working, and the rest is a line each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.star_heroes import report
from bot.games.star_heroes.board import together
from bot.ui.markup import Markup, escape
from bot.ui.translations import Translations
from rules.game import EventLike, Note
from rules.star_heroes.events import Affected, Attacked, Contest, Hit, Mended, RoundBegan


def _hit(event: Attacked, hit: Hit, t: Translations) -> list[str]:
    names = {"who": event.crew or event.ship, "target": event.target}
    line = t("brief-hit", points=hit.loss.damage, **names) if hit.loss else t("brief-hit-unseen", **names)
    return [line, *report.aftermath(hit, event.target, t)]


def _attacks(attacks: list[Attacked], t: Translations) -> Iterator[str]:
    """Of one gun. Misses in a row share a line if each is at another ship, as an area weapon's are."""
    who = attacks[0].crew or attacks[0].ship
    missed: list[str] = []
    for attack in attacks:
        if missed and (attack.hit or attack.target in missed):
            yield t("brief-miss", who=who, target=together(missed, t))
            missed = []
        if attack.hit:
            yield from _hit(attack, attack.hit, t)
        else:
            missed.append(attack.target)
    if missed:
        yield t("brief-miss", who=who, target=together(missed, t))


def _mended(event: Mended, t: Translations) -> str:
    title = t("mended-title", ship=event.ship)
    return f"{title} · {t('dp-left', before=event.dp[0], after=event.dp[1])}" if event.dp else title


def _cue_line(said: Note, t: Translations) -> str:
    """A card of its own would cut the result in three."""
    text = Markup("\n".join(map(escape, str(said.details["text"]).split("\n"))))
    who = said.details.get("who")
    return t("note-said", who=who, line=text) if who else f"📖 {text}"


def _is_the_skill_just_used(effect: Affected, before: EventLike | None) -> bool:
    return isinstance(before, Note) and before.code == "used-skill" and before.details["skill"] == effect.effect


def _gun(event: EventLike) -> tuple[str, str] | None:
    """Only a mob or an area weapon makes several attacks running with one."""
    return (event.crew or event.ship, event.weapon) if isinstance(event, Attacked) else None


def _others(events: Sequence[EventLike], t: Translations, *, by_hand: bool) -> Iterator[EventLike | str]:
    for before, event in zip([None, *events], events, strict=False):
        match event:
            case Note(code="passed") if "unattended" in event.details:
                pass
            case Note(code="spoke" | "narrated"):
                yield _cue_line(event, t)
            case Contest(over="detection", winner=None, rolls=[]):
                pass
            case Affected() if _is_the_skill_just_used(event, before):
                pass
            case Affected():
                yield t("brief-affected", effect=event.effect, ship=event.ship)
            case Mended() if not by_hand:
                yield _mended(event, t)
            case RoundBegan():
                yield f"⏱ **{report.round_title(event, t)}**"
            case _:
                yield event


def in_brief(events: Sequence[EventLike], t: Translations) -> list[EventLike | str]:
    """The board under it has the order, and what each effect does. A volley is many attacks, and so has lines too."""
    chosen = Counter(_gun(event) for event in events if isinstance(event, Attacked) and not event.unattended)
    by_hand = any(isinstance(event, Note) and event.code == "real-dice" for event in events)
    told: list[EventLike | str] = []
    for gun, run in groupby(events, _gun):
        own = list(run)
        attacks = [event for event in own if isinstance(event, Attacked)]
        if gun is None:
            told += _others(own, t, by_hand=by_hand)
        elif all(one.unattended for one in attacks) or (chosen[gun] > 1 and not by_hand):
            told += _attacks(attacks, t)
        else:
            told += attacks
    return told or list(events)
