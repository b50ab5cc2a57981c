"""Writing the page. It has no scripts and fetches nothing, and the template escapes all that it is given."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from bot.screens.replay.telling import Speech, Telling, tell
from bot.ui.markup import escape, plain, spans
from bot.ui.translations import Translations, translations_in
from data.files.encoding import MAX_FILE_BYTES
from data.records import Record, Replayed
from data.store.arrangements import Arrangements
from data.store.battles import StoredBattle
from data.store.history import History
from rules.game import S, State
from rules.refusal import Refusal

if TYPE_CHECKING:
    from jinja2 import Template

LONGEST = 2 * MAX_FILE_BYTES
"""Characters of stored events. A page has about half as many, so more could not be uploaded, and is not tried."""


@cache
def _template() -> "Template":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"plain": plain, "spans": spans, "base64": lambda content: b64encode(content).decode()}
    environment.tests["speech"] = lambda passage: isinstance(passage, Speech)
    return environment.get_template("page.html")


def write(title: str, battles: Sequence[Telling], t: Translations) -> bytes:
    passages = (passage for battle in battles for chapter in battle.chapters for passage in chapter.passages)
    speakers = dict.fromkeys(passage.who for passage in passages if isinstance(passage, Speech) and passage.who)
    voices = {who: number for number, who in enumerate(speakers)}
    return _template().render(title=title, battles=battles, voices=voices, t=t).encode()


def _told(history: History[S]) -> Telling:
    return tell(history.battle, history.record(), [event for result in history.story() for event in result])


def _uploadable(histories: Sequence[History[State]], title: str, too_long: str) -> bytes:
    """In the language of the last battle."""
    if sum(history.length for history in histories) > LONGEST:
        raise Refusal(too_long)
    battles = [_told(history) for history in histories]
    page = write(title or battles[0].title, battles, translations_in(histories[-1].battle.arrangements.language))
    if len(page) > MAX_FILE_BYTES:
        raise Refusal(too_long)
    return page


def of_a_battle(history: History[State]) -> bytes:
    return _uploadable([history], "", "story-too-long")


def of_a_campaign(ship: str, histories: Sequence[History[State]]) -> bytes:
    return _uploadable(histories, escape(ship), "campaign-too-long")


def of_a_record(record: Record[S], replayed: Replayed[S], t: Translations) -> bytes:
    """For a file, which may be as long as it likes. Only a server's export says what its players are called."""
    arrangements = Arrangements(gms=[], language=t.language, names=record.table.names if record.table else {})
    battle = StoredBattle(0, 0, 0, record.rules, arrangements, replayed.state)
    as_rolled = Record(record.rules, record.start, [played.step for played in replayed.played])
    telling = tell(battle, as_rolled, [event for played in replayed.played for event in played.events])
    return write(telling.title, [telling], t)
