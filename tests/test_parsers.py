"""Whatever is typed, a parser gives a value or a refusal in both languages. `make fuzz` runs this for long."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.app.settings import read_env_file
from bot.games.solomon.order_screen.choice import Choice
from bot.screens.dice import stages, working
from bot.ui.controls import Control, read_control
from bot.ui.durations import read_duration
from bot.ui.markup import escape, plain, short
from bot.ui.translations import translations_in
from data.files.grids import Grid, Merge
from data.files.headers import find_header
from data.files.sheets import read_ships
from data.files.ship_lists import read_ship_list
from data.files.star_heroes_values import uses_in
from data.files.stat_block import read_stat_blocks
from data.records import read_record, replay_all
from rules.dice.choice import ChoiceRoll
from rules.dice.command import read_command, roll
from rules.dice.notation import MAX_DICE, parse
from rules.dice.odds import distribution, require_tractable
from rules.dice.repeat import RepeatRoll
from rules.dice.source import ListedDice, RandomDice, read_faces
from rules.names import require_distinct
from rules.refusal import Refusal
from rules.solomon.hexes import read_path, run
from rules.talk import ShowRoll

DICE = RandomDice(Random(0))


def pieces(*words):
    return st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=14).map("".join)


def clean_of(*words):
    return st.lists(st.sampled_from(words), max_size=14).map("".join)


DICE_WORDS = [*"dDS+-*/()×><=URCF?0126 ", "66", "d66", "2d", "d6", "999999999", "２", "≧", "²", "kh", "dl", "max", "x"]
COMMAND_WORDS = [*"bru@[](),+-<>= 0136`{}、\n", ">=4", "[6]", "[<2]", "@5", "+1b4", "+1r4", "+1u4", "a-f", "a,b]", "2)"]
BLOCK_WORDS = [
    "【A】\n",
    "【",
    "DP",
    "DP10\n",
    "先制値",
    "armor ",
    "crew",
    "İnitiative",
    "/",
    "Gun ",
    "2d",
    " +1",
    "|",
    "\t",
    "\n",
    "3回",
    "名称\t命中\t攻撃力\n",
    "。",
    "※",
    "٣",
    "9" * 20,
]
CELLS = [
    "",
    "A",
    "A",
    "1",
    "2",
    "2d",
    "〃",
    "※",
    "名称",
    "武器2",
    "攻撃力",
    "備考",
    "知力",
    "DP(最大)",
    "2回",
    "-",
    "1/2",
]
FILE_WORDS = [
    "name,dp,weapon,damage\n",
    "name,hull,armor,hex\n",
    "A",
    "1",
    ",",
    "\n",
    '"',
    "- ",
    "{",
    "}",
    "[",
    "]",
    "name: A",
    "dp: 1",
    "hull: 1",
    "crew: ",
    "weapons: ",
    ": ",
    ", ",
    "&a ",
    "*a",
    "<<: ",
    "? ",
    "!!x ",
    "%YAML 1.9\n---\n",
    '"\\ud800"',
    '"\\U99999999"',
    "1e999",
]
RECORD_START = (
    "format: 1\nsystem: star-heroes\nships: [{name: A, side: heroes, dp: 1}, {name: B, side: enemies, dp: 1}]\n"
)


def outcome(parser, *arguments):
    try:
        return parser(*arguments)
    except Refusal as refusal:
        said = [translations_in(language).refusal(refusal).encode() for language in ("en", "ja")]
    assert all(said)
    return None


@given(pieces(*DICE_WORDS) | clean_of(*DICE_WORDS))
def test_an_expression_prints_as_one_that_means_the_same(typed):
    if expression := outcome(parse, typed):
        assert parse(expression.term.text()) == expression


@given(
    st.sampled_from(["", "", "s", "x2 ", "rep100 ", "x3 s"]),
    st.sampled_from(["", "2d6", "3b6", "2r6", "4u6", "9ty6", "9tz6", "c(", "choice[", "choice2 ", "choice("]),
    pieces(*COMMAND_WORDS) | st.lists(st.sampled_from(COMMAND_WORDS), max_size=4).map("".join),
)
def test_a_roll_can_be_kept_and_prints_a_command_that_rolls_the_same(front, start, rest):
    dice = ListedDice(rest=DICE)
    if (line := outcome(read_command, front + start + rest)) and (rolled := outcome(roll, line, dice)):
        assert len(dice.rolled) <= MAX_DICE
        assert ShowRoll(who="A", working=working(rolled), comment=line.comment)
        if not isinstance(rolled, RepeatRoll | ChoiceRoll):
            asked = stages(rolled)[0]
            again = read_command(asked if asked.startswith("c") else asked[1:-1])
            assert stages(roll(again, ListedDice(dice.rolled))) == stages(rolled)


@given(clean_of(*DICE_WORDS))
def test_what_is_tractable_has_odds_and_always_rolls(typed):
    expression = outcome(parse, typed)
    if expression and outcome(lambda: require_tractable(expression) or True):
        chances = distribution(expression)
        assert abs(sum(chance for _, _, chance in chances) - 1) < 1e-9
        assert expression.roll(DICE, "", "")[0] in {total for total, _, _ in chances}


@given(pieces(*BLOCK_WORDS) | clean_of(*BLOCK_WORDS).map("【A】\n".__add__))
def test_stat_blocks(typed):
    assert all(ship.name for ship in outcome(read_stat_blocks, typed) or [])


@given(pieces("1", "二", "十", "回", "ラウンド", "に", "まで", "once", " a ", "round", "battle", "/", "x", "、", "²"))
def test_notes(typed):
    uses, _ = uses_in(typed)
    assert uses is None or uses.isdecimal()


@given(
    st.lists(st.lists(st.sampled_from(CELLS), min_size=4, max_size=4), min_size=1, max_size=5),
    st.lists(st.tuples(st.integers(0, 5), st.integers(1, 3), st.integers(0, 4), st.integers(1, 3)), max_size=2),
)
def test_sheets(rows, merges):
    grid = Grid(
        [["船名", "DP", *rows[0][2:]], *rows[1:]], [Merge(range(r, r + h), range(c, c + w)) for r, h, c, w in merges]
    )
    for either in (grid, grid.on_its_side()):
        if (header := find_header(either)) and (found := outcome(read_ships, header, {}, [].append)):
            require_distinct(found[0])


@given(
    pieces("DISCORD_TOKEN", "=", "＝", '"', "'", "\\", "\n", "#", "${A}", "set "), st.sampled_from(["utf-8", "utf-16"])
)
def test_env_files(tmp_path_factory, typed, encoding):
    file = tmp_path_factory.getbasetemp() / ".env"
    file.write_bytes(typed.encode(encoding))
    assert all((outcome(read_env_file, file) or {}).values())


@given(pieces(*"0123 PSps左右,９"))
def test_paths(typed):
    if legs := outcome(read_path, typed):
        assert all(leg.hexes for leg in legs[:-1])
        assert run((0, 0), "N", legs)


@given(pieces(*"019:.#-=af", "fire", "1:2:fire"))
def test_custom_ids(typed):
    if control := read_control(typed):
        assert read_control(str(control)) == control
    if choice := outcome(Choice.read, typed):
        assert Choice.read(str(choice)) == choice


def test_the_longest_custom_id_fits():
    choice = Choice("allies", frozenset(range(1, 161)), 160, "long", "aft", frozenset(["turned", "smoke", "fast"]))
    assert len(str(Control("helm", (str(choice), "1-P-1-P-97", "50"), 10**11, 10**7))) <= 100


@given(pieces(*"0159mhd分, ", "時間", "off"))
def test_durations_and_faces(typed):
    assert 60 <= (outcome(read_duration, typed) or 60) <= 14 * 86_400
    assert all(face >= 0 for face in outcome(read_faces, typed) or [])


@given(clean_of(*FILE_WORDS).map(str.encode) | st.binary(max_size=40), st.sampled_from(["a.csv", "a.yaml", "a"]))
def test_ship_lists(raw, filename):
    assert (found := outcome(read_ship_list, raw, filename)) is None or found.ships


@given(
    clean_of(
        *FILE_WORDS[2:],
        "steps: ",
        "state: ",
        "rulings: ",
        "do: ",
        "begin",
        "edit",
        "dice: ",
        "queue: ",
        "begun: true\n",
    )
)
def test_records(typed):
    if record := outcome(read_record, (RECORD_START + typed).encode()):
        assert record.rules.summary(replay_all(record, DICE).state)


@given(pieces(*"\\*_~`|[]<>#-1. :/@", "http://", "<@1>", "**").filter(str.isprintable))
def test_escaped_text_shows_as_typed(typed):
    assert plain(escape(typed)) == typed
    assert len(short(typed)) <= 40
