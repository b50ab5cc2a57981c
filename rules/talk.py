"""What the table says and rolls beside the fight, in any game."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, StringConstraints

from rules.game import Aside, Note, TypedName, note

MAX_SPEECH = 1500
MAX_WORKING = 3000
MAX_COMMENT = 500


def _tidy_lines(text: object) -> object:
    if not isinstance(text, str):
        return text
    return "\n".join(re.sub("[\t\x1f]", " ", line).strip() for line in text.splitlines())


Speech = Annotated[
    str,
    StringConstraints(min_length=1, max_length=MAX_SPEECH, pattern=r"^(?:\n|\P{Cc})*$"),
    BeforeValidator(_tidy_lines),
]


class Say(Aside):
    """Without `who`, it is narration."""

    do: Literal["say"] = "say"
    who: TypedName | None = None
    text: Speech


class ShowRoll(Aside):
    """A `/roll`. Its working is in BCDice's form and words, with a line for each repeat."""

    do: Literal["roll"] = "roll"
    who: TypedName
    working: Annotated[str, StringConstraints(min_length=1, max_length=MAX_WORKING, pattern=r"^(?:\n|[^`\p{Cc}])*$")]
    success: bool | None = None
    comment: Annotated[str, StringConstraints(max_length=MAX_COMMENT)] = ""


Talk = Say | ShowRoll
TALK_STEPS = ("say", "roll")


def tell(talk: Talk) -> Note:
    if isinstance(talk, ShowRoll):
        return note("rolled", who=talk.who, working=talk.working, success=str(talk.success), comment=talk.comment)
    if talk.who is None:
        return note("narrated", text=talk.text)
    return note("spoke", who=talk.who, text=talk.text)
