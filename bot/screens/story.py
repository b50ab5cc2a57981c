"""The report (リプレイ): a battle as a story in Markdown, which is safe to post."""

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


def _block(card: Card) -> str:
    title = f"## {card.title}\n" if card.tone in {Tone.ROUND, Tone.BOARD} else f"**{card.title}**"
    lines = filter(None, [card.title and title, *card.lines, card.footer])
    return "  \n".join(lines).replace("\n  \n", "\n\n").strip()


def markdown(history: History[S]) -> str:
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
    blocks.append(t(f"credit-{rules.system}"))
    return "\n\n".join(filter(None, blocks)).replace(JOINER, "") + "\n"


def is_report(content: bytes) -> bool:
    """Each ends with its game's credit."""
    endings = [translations_in(language)(f"credit-{system}") for language in LANGUAGES for system in GAMES]
    return content.rstrip().endswith(tuple(credit.encode() for credit in endings))
