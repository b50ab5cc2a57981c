"""The report: a battle as a story in Markdown, which is safe to post."""

from collections.abc import Iterable
from contextlib import suppress

from bot.games.registry import GAMES, game_of
from bot.screens.battle_report import report
from bot.screens.board import board
from bot.ui.cards import Card, Tone
from bot.ui.markup import EMOJI, escape
from bot.ui.translations import translations_in
from bot.ui.viewpoint import Viewpoint, public_viewpoint
from data.catalog import LANGUAGES
from data.records import Record, replay
from data.store.history import History
from rules.dice.source import ListedDice
from rules.game import PUBLIC, S, ShipLike
from rules.names import JOINER
from rules.refusal import Refusal

CREDIT_OPENING = 20


def _block(card: Card) -> str:
    title = f"## {card.title}\n" if card.tone in {Tone.ROUND, Tone.BOARD} else f"**{card.title}**"
    lines = filter(None, [card.title and title, *card.lines, card.footer])
    return "  \n".join(lines).replace("\n  \n", "\n\n").strip()


def _outside_discord(block: str) -> str:
    return EMOJI.sub(lambda emoji: escape(emoji[1]), block.replace(JOINER, ""))


def _gone(record: Record[S], view: Viewpoint[S]) -> list[ShipLike]:
    """The ships that took part and were then removed or put out of sight, as the table last saw them."""
    rules = record.rules
    game = game_of(rules)
    partings = {n for n, step in enumerate(record.steps) if step["do"] == "remove" or "visibility" in step}
    state = record.start.model_copy(deep=True)
    replaying = replay(record, state, ListedDice())
    seen: dict[int, ShipLike] = {}
    with suppress(Refusal):  # A corrected rule can stop an old record.
        for number in range(max(partings, default=-1) + 1):
            if number in partings and state.begun:
                seen |= {
                    ship.key: ship for ship in game.ships(rules.seen_by(state, PUBLIC).state.model_copy(deep=True))
                }
            next(replaying)
    present = {ship.key for ship in game.ships(view.state)}
    return [ship for key, ship in seen.items() if key not in present]


def cast(record: Record[S], view: Viewpoint[S]) -> list[Card]:
    """A card for each side, from the table's viewpoint."""
    game = game_of(record.rules)
    everyone = sorted([*game.ships(view.state), *_gone(record, view)], key=lambda ship: ship.key)
    return game.cast(view.supposing(lambda state: state.model_copy(update={"ships": everyone})))


def files(history: History[S]) -> dict[str, bytes]:
    """The report, and then any picture that it ends with."""
    battle = history.battle
    chart = game_of(battle.rules).chart(public_viewpoint(battle))
    pictures = {f"battle-{battle.id}-{chart.filename}": chart.content} if chart else {}
    return {f"battle-{battle.id}.md": markdown(history, pictures).encode(), **pictures}


def markdown(history: History[S], pictures: Iterable[str] = ()) -> str:
    """As the table saw it, in its language, without the undone results and the notices of undoing them."""
    battle = history.battle
    rules = battle.rules
    game = game_of(rules)
    view = public_viewpoint(battle)
    t = view.t
    events = [event for result in history.story() for event in result]
    blocks = [f"# {escape(battle.state.name) or t.word(rules.system)}", f"## {t('story-cast')}"]
    for side in cast(history.record(), view):
        blocks += [f"**{side.title}**", "\n".join(side.lines)]
    blocks.append(f"## {t('story-opening')}")
    blocks += map(_block, report(rules, battle.state, events, PUBLIC, t))
    if battle.state.outcome:
        blocks += map(_block, board(game, view, prompted=False).cards)
    if deeds := game.deeds(rules.events_seen_by(battle.state, events, PUBLIC), t):
        blocks += [f"## {t('story-deeds')}", "\n".join(deeds)]
    for filename in pictures:
        blocks += [f"## {t('map-tracks')}", f"![{t('map-tracks')}]({filename})"]
    blocks.append(t(f"credit-{rules.system}"))
    return "\n\n".join(map(_outside_discord, filter(None, blocks))) + "\n"


def is_report(content: bytes) -> bool:
    """Or a replay page. A report ends with its game's credit, whose first words are the same in every release."""
    credits_ = [translations_in(language)(f"credit-{system}") for language in LANGUAGES for system in GAMES]
    last_line = content.rstrip().rpartition(b"\n")[2]
    return last_line == b"</html>" or last_line.startswith(
        tuple(credit[:CREDIT_OPENING].encode() for credit in credits_)
    )
