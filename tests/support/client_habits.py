"""What real Discord clients would trip over in an exchange that is otherwise valid."""

import re
from collections import Counter, defaultdict

UPDATE = 7
FORM = 9
TURNS_THE_TEXT = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def _check_message(body, *, knows_everybody):
    embeds = body.get("embeds") or []
    cards = "".join(f"{embed.get('title', '')}{embed.get('description', '')}" for embed in embeds)
    content = body.get("content") or ""
    assert not knows_everybody or not re.search(r"(?<!\\)<@\d", cards), f"a mention in a card: {cards}"
    assert not TURNS_THE_TEXT.search(content + cards)
    if (body.get("allowed_mentions") or {}).get("users"):
        assert re.sub(r"<@\d+>", "", content).strip(), "a ping without words"


def _check_exchange(requests, *, of_a_select, moved_on):
    """All that was sent for one interaction."""
    first = requests[0].json
    to_the_original = [request.method for request in requests if request.path.endswith("@original")]
    assert not (first.get("data") or {}).get("attachments"), "an upload in the first response"
    if any(request.method == "POST" for request in requests[1:]):
        assert "DELETE" not in to_the_original, "a follow-up to a deleted message"
    if of_a_select:
        assert first["type"] != FORM, "a form from a select"
        assert first["type"] == UPDATE or to_the_original or moved_on, "a select that was not redrawn"


def check_habits(requests, selects, posts, *, knows_everybody):
    """`selects` has the tokens of the interactions that were selects, and `posts` those answered in the channel."""
    exchanges = defaultdict(list)
    forms = Counter()
    for request in requests:
        body = request.json if isinstance(request.json, dict) else {}
        if found := re.match(r"/(?:interactions|webhooks)/\d+/([^/]+)", request.path):
            exchanges[found[1]].append(request)
        if request.path.endswith("/callback") and body["type"] == FORM:
            forms[body["data"]["custom_id"]] += 1
        _check_message(body.get("data") or body, knows_everybody=knows_everybody)
    assert max(forms.values(), default=1) == 1, "a form's id was used twice"
    for token, exchange in exchanges.items():
        _check_exchange(exchange, of_a_select=token in selects, moved_on=token in posts)
