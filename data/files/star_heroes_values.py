"""A Star Heroes ship's numbers and notes as people write them, in a cell or in a stat block."""

import re
import unicodedata

from rules.names import fold

UNITS = "点|名|人|隻|機"
NUMBER = re.compile(rf"(?:±|\+/?-)?([-+]?[0-9]+) ?(?:{UNITS}|pts?|points?)?(?: ?※[0-9]?)?")
KANJI_DIGITS = "一二三四五六七八九"
ENGLISH_DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS = {word: str(count) for count, word in enumerate(ENGLISH_DIGITS, 1)}
COUNTS |= {
    "once": "1 time",
    "twice": "2 times",
    "thrice": "3 times",
    "single": "1",
    "使い捨て": "1回",
    "使い切り": "1回",
}
COUNT_WORD = re.compile(
    rf"(?<![a-z])({'|'.join(COUNTS)})(?![a-z])|([{KANJI_DIGITS}]?十)?([{KANJI_DIGITS}])?(?=[回発度戦ラタシ])"
)

ROUND = r"(?:ラウンド|ターン|rounds?\b|turns?\b|(?<![a-z])[rt](?![a-z]))"
BATTLE = "(?:戦闘|シナリオ|セッション|シーン|battle|fight|combat|encounter|scenario|session|scene)"
TIMES = r"(?:回|発|度|本|-?(?:uses?|shots?|times?|charges?)\b|[x×](?![a-z0-9]))"
EACH = r"(?:/|に?つき|ごとに?|毎に?|あたり|中に?|に|で|(?:a|per|each|every|in a)\b)"
ONCE_A_ROUND = re.compile(
    rf"(?:(?<![0-9])1 ?|毎|各|(?<![0-9 ])){ROUND} ?{EACH}? ?1 ?{TIMES}|(?<![0-9])1 ?{TIMES}? ?{EACH} ?1? ?{ROUND}"
)
"""Every weapon fires once a round, so this is no limit on its uses."""
LIMIT = re.compile(
    rf"(?:(?:1 ?|毎|各)?{BATTLE} ?{EACH}? ?)?(?<![0-9])(\d+) ?{TIMES}(?: ?{EACH} ?1? ?{BATTLE})?"
    r"(?= ?(?:$|まで|のみ|だけ|限|しか|きり|使|撃て|可能|装填|搭載|発射|only|max|left))"
    rf"|(?:uses?|shots?|ammo|charges?|使用回数|回数|弾数|残弾数?|装弾数)[ :は]*(\d+)(?: ?{TIMES})?$"
    rf"|^(?:[x×] ?)?(\d+)(?:\.0| ?/ ?1? ?{BATTLE})?$"
)
FILLER = re.compile(
    r"まで|のみ|だけ|限[り定]|きり|しか|最大|計|使用|使え[るな]い?|撃て[るな]い?|発射|装填|搭載|可能?|でき[るな]い?|無制限|無限|制限なし|特?に?なし"
    r"|\b(?:can|be|used?|usable|fire[sd]?|up to|only|max|left|limit|unlimited|no|none)\b|[-—–ー∞※*: ]"
)
CLAUSES = re.compile(r"[,;、。()]|\.(?![0-9])")


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip()


def number(cell: str) -> str:
    """`±0` and `3名`. Anything else is left for validation to read or refuse."""
    found = NUMBER.fullmatch(plain(cell).lower())
    return found[1] if found else cell


def _in_digits(found: re.Match[str]) -> str:
    word, tens, units = found.groups("")
    count = KANJI_DIGITS.find(units) + 1 if units else 0
    if tens:
        count += 10 * max(1, KANJI_DIGITS.find(tens[0]) + 1)
    return COUNTS.get(word) or str(count or "")


def uses_in(note: str) -> tuple[str | None, bool]:
    """How often a weapon can fire in a battle, if its note says, and whether all of the note was understood."""
    counts = set()
    understood = len(note) <= 300
    for whole in CLAUSES.split(COUNT_WORD.sub(_in_digits, fold(note[:300]))):
        clause = ONCE_A_ROUND.sub("", whole).strip()
        if not re.search(ROUND, clause) and (found := LIMIT.search(clause)):
            counts.add(found[1] or found[2] or found[3])
            clause = clause.replace(found[0], "")
        understood &= not FILLER.sub("", clause)
    return (next(iter(counts), None), understood) if len(counts) < 2 else (None, False)
