"""How a report opens and closes: who was there, and who did what."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.games.star_heroes.board import concealed
from bot.games.star_heroes.sheets import character_line
from bot.ui.cards import Card
from bot.ui.markup import escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.game import EventLike, Note
from rules.star_heroes.events import Attacked, Checked, Stunted
from rules.star_heroes.ships import OTHER, Ship
from rules.star_heroes.state import Battle


def _ship_lines(view: Viewpoint[Battle], ship: Ship) -> list[str]:
    t = view.t
    if concealed(view, ship):
        return [f"- **{escape(ship.name)}**"]
    size = t("cast-mob", count=ship.max_dp) if ship.mob else f"{t('edit-max_dp')} {ship.max_dp}"
    lines = [f"- **{escape(ship.name)}** · {size}"]
    for member in ship.crew:
        if not member.nameless:
            player = view.arrangements.names.get(member.player or 0)
            who = t("played-by", who=member.name, player=player) if player else escape(member.name)
            lines.append(f"  - {who} · {character_line(member, t)}")
    return lines


def cast(view: Viewpoint[Battle]) -> list[Card]:
    cards = []
    for side in OTHER:
        lines = [line for ship in view.state.ships if ship.side == side for line in _ship_lines(view, ship)]
        cards.append(Card(view.t(f"cast-{side}"), lines))
    return cards


@dataclass
class _Deeds:
    shots: int = 0
    hits: int = 0
    damage: int = 0
    """To ships whose numbers are shown."""
    wrecked: list[str] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)
    tries: Counter[str] = field(default_factory=Counter)

    def fire(self, event: Attacked) -> None:
        self.shots += 1
        if event.hit is None:
            return
        self.hits += 1
        if event.hit.loss:
            self.damage += event.hit.loss.damage
        if event.hit.changed:
            self.wrecked.append(event.target)

    def parts(self, t: Translations) -> list[str]:
        parts: list[str] = []
        if self.shots:
            parts.append(t("tally", hits=self.hits, shots=self.shots))
        if self.damage:
            parts.append(t("deed-damage", points=self.damage))
        if self.wrecked:
            parts.append(t("deed-wrecked", ships=t.join(dict.fromkeys(self.wrecked))))
        if self.skills:
            parts.append(t("deed-skills", skills=t.join(dict.fromkeys(self.skills))))
        return parts + [t(f"deed-{kind}", count=count) for kind, count in self.tries.items()]


def deeds(events: Sequence[EventLike], t: Translations) -> list[str]:
    by_name: defaultdict[str, _Deeds] = defaultdict(_Deeds)
    for event in events:
        if isinstance(event, Attacked):
            by_name[event.crew or event.ship].fire(event)
        elif isinstance(event, Stunted | Checked):
            by_name[event.who].tries[event.kind] += 1
        elif isinstance(event, Note) and event.code == "used-skill":
            by_name[str(event.details["who"])].skills.append(str(event.details["skill"]))
    return [" · ".join([f"- **{escape(name)}**", *done.parts(t)]) for name, done in by_name.items()]
