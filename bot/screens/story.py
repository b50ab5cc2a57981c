"""The report (リプレイ): a battle as a story in Markdown, which is safe to post."""

from collections.abc import Iterable

from bot.games.board import board
from bot.games.registry import GAMES, game_of
from bot.screens.battle_report import report
from bot.ui.cards import Card, Tone
from bot.ui.markup import escape
from bot.ui.translations import translations_in
from bot.ui.viewpoint import public_viewpoint
from data.catalog import LANGUAGES
from data.store.history import History
from rules.game import PUBLIC, S
from rules.names import JOINER

CREDIT_OPENING = 20


def _block(card: Card) -> str:
    title = f"## {card.title}\n" if card.tone in {Tone.ROUND, Tone.BOARD} else f"**{card.title}**"
    lines = filter(None, [card.title and title, *card.lines, card.footer])
    return "  \n".join(lines).replace("\n  \n", "\n\n").strip()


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
    for side in game.cast(view):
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
    return "\n\n".join(filter(None, blocks)).replace(JOINER, "") + "\n"


def is_report(content: bytes) -> bool:
    """Each ends with its game's credit, of which only the first words are the same in every release."""
    credits_ = [translations_in(language)(f"credit-{system}") for language in LANGUAGES for system in GAMES]
    last_line = content.rstrip().rpartition(b"\n")[2]
    return last_line.startswith(tuple(credit[:CREDIT_OPENING].encode() for credit in credits_))
