"""The replay page."""

import re
from contextlib import asynccontextmanager
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.async_api import async_playwright, expect
from typer.testing import CliRunner

from bot.cli import app
from bot.screens.replay import page as replay_page
from bot.ui.markup import escape, plain, spans
from tests.support.battles import HIT, kestrel, raider, starships
from tests.support.browser import DESKTOP, PHONE, needs_chromium, system_chromium
from tests.support.campaign import begin, edit, end, import_ships, lobby_with, rename
from tests.support.heavy import as_file, volleys
from tests.support.situations import fight, from_help, play_it_out, two_sides
from tests.support.table import controls, refused, shown, text

HOSTILE = "<img src=x onerror=f()>&lt;{{1}}**`\"'\\"


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.source = content.decode()
        self.tags = []
        self.text = ""
        self.feed(re.sub("(?s)<style>.*?</style>", "", self.source, count=1))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, tag, attribute):
        return [attributes.get(attribute) for name, attributes in self.tags if name == tag]


async def page_of(table, user=None):
    return Page(await table.export(user, format="html"))


def saved(content, name):
    Path(name).write_bytes(content)
    return Path(name).absolute()


def by_the_command_line(record):
    assert CliRunner().invoke(app, ["replay", str(saved(record, "battle.json")), "--html", "page.html"]).exit_code == 0
    return Page(Path("page.html").read_bytes())


async def night(table, scenario="vella-gulf"):
    await table.start(scenario)
    await table.slash(table.gm, "gm autopilot", who="both")
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "battle end")


async def test_the_option_the_button_and_the_command_line_give_one_story(table):
    await table.slash(table.admin, "say", text="Cast off!", **{"as": "Harbour master"})
    await from_help(table, user=table.rin)
    await play_it_out(table, table.rin)
    await table.restart()
    (pressed,) = (await table.download(await table.press(table.mika, "replay"))).values()
    assert pressed == await table.export(table.rin, format="html")
    page = Page(pressed)
    order = ["You owe", "The cast", "Noa (rin)", "Harbour master", "Cast off!", "Round 1", "Evasion", "Round 2", "🏁"]
    assert sorted(order, key=page.text.index) == order
    from_the_file = by_the_command_line(await table.export(table.rin))
    assert from_the_file.all("polyline", "points") == page.all("polyline", "points") != []
    assert from_the_file.text.split("The cast")[1].split("Round 1")[1:] == page.text.split("Round 1")[1:]
    refused(await table.slash(table.gm, "battle start", file=("battle-1.html", pressed)), "for reading")


@pytest.mark.parametrize(
    ("page", "cause"), [("battle.json", "the record itself"), ("nowhere/page.html", "Cannot write")]
)
def test_a_page_that_cannot_be_written_is_refused(page, cause):
    name, content = as_file(starships(kestrel(), raider()))
    Path(name).write_bytes(content)
    result = CliRunner().invoke(app, ["replay", name, "--html", page], catch_exceptions=False)
    assert (result.exit_code, cause in result.stderr, Path(name).read_bytes()) == (1, True, content)


async def test_the_chart_follows_the_rounds_and_neither_it_nor_the_story_has_what_was_undone(table):
    await fight(table, raider(dp=40))
    for dp in (30, 10):
        await edit(table, "Raider", "dp", 1)
        await table.slash(table.gm, "battle undo")
        await edit(table, "Raider", "dp", dp)
        await table.slash(table.gm, "battle advance")
        await table.slash(table.gm, "battle advance")
    page = await page_of(table)
    assert [points.split() for points in page.all("polyline", "points")] == [["0,0", "1,25", "2,75", "3,75"]]
    assert "At full strength: Kestrel" in page.text
    assert not re.search("→ 1\\b", page.text)


async def test_even_the_gms_page_has_no_secret(table):
    await fight(table, raider("Shadow", dp=777, visibility="hidden"), raider("Lurker", visibility="held"))
    table.dice.next = [*HIT, 6, 5]
    await table.press(table.rin, "auto")
    page = await page_of(table)
    assert page.source == (await page_of(table, table.mika)).source
    assert "Shadow" in page.text
    assert not re.search("777|Lurker", page.text)
    assert not page.all("polyline", "points")


@pytest.mark.parametrize("change", ["hidden", "removed"])
async def test_a_ship_whose_numbers_are_no_longer_shown_has_a_curve_that_stops(table, change):
    await fight(table, raider(), raider("Shadow", dp=40))
    if change == "hidden":
        await edit(table, "Shadow", "visibility", "hidden")
    await edit(table, "Shadow", "dp", 3)
    if change == "removed":
        await table.slash(table.gm, "ship remove", ship="Shadow")
    chart = (await page_of(table)).text.rpartition("DP over time")[2]
    assert "?/40" in chart
    assert "At full strength: Kestrel, Raider\n" in chart


async def test_users_text_stays_text_and_the_page_fetches_nothing(table):
    ship = kestrel(name=HOSTILE, crew=[{"name": HOSTILE}], weapons=[{"name": HOSTILE, "damage": "1d"}])
    await table.start(starships(ship, raider(), name=HOSTILE, briefing=f"- {HOSTILE}\n> {HOSTILE}"))
    await table.slash(table.gm, "say", text=f"</p></style><script>{HOSTILE}", **{"as": HOSTILE})
    await table.slash(table.gm, "roll", expression="choice[<i>**a**\\b,<i>**a**\\b] <u>")
    await begin(table)
    await table.slash(table.gm, "attack", weapon=HOSTILE, target="Raider", say=HOSTILE)
    await edit(table, HOSTILE, "dp", 1)
    page = await page_of(table)
    assert not {tag for tag, _ in page.tags} & {"script", "img", "i", "u", "link", "iframe", "style"}
    assert all(value.startswith("#") for _, all_ in page.tags for key, value in all_.items() if key in {"href", "src"})
    assert page.text.count("<img") == page.text.count(HOSTILE) > 12
    assert f"- {HOSTILE}" in page.text
    assert "＞ <i>**a**\\b <u>" in page.text


@given(st.text("*`\\_>-<@1 あ\n"))
def test_whatever_was_escaped_comes_back_as_it_was(typed):
    pieces = list(spans(f"**{escape(typed)}** `[1]`"))
    assert "".join(span.text for span in pieces if span.bold) == plain(escape(typed))
    assert [span.text for span in pieces if span.code] == ["[1]"]


async def test_until_a_battle_under_fog_is_decided_it_has_no_map(table):
    await two_sides(table, "vella-gulf")
    for player in (table.rin, table.jun) * 3:
        await table.slash(player, "auto")
    assert not (await page_of(table)).all("image", "id")
    await table.slash(table.gm, "gm declare", outcome="draw")
    views = [name.rpartition("-")[2] for name in (await page_of(table)).all("image", "id")]
    assert views[:6] == ["whole", "japan", "allies"] * 2


@pytest.mark.parametrize("painted", [True])
@pytest.mark.parametrize("language", ["ja"])
async def test_the_largest_bundled_battle_is_under_2_mb(table):
    await night(table, "guadalcanal")
    assert 500_000 < len(await table.export(format="html")) < 2_000_000


@pytest.mark.parametrize("limit", ["LONGEST", "MAX_FILE_BYTES"])
async def test_one_that_would_not_fit_discord_is_refused(table, monkeypatch, limit):
    await table.slash(table.gm, "battle start", file=as_file(volleys(1)))
    monkeypatch.setattr(replay_page, limit, 100_000)
    refused(await table.slash(table.gm, "battle export", format="html"), "10 MB")


async def fly(table, words, channel=None, **edits):
    await table.slash(table.gm, "say", channel, text=words)
    await lobby_with(table, "Swift", channel)
    await begin(table, channel)
    for field, value in edits.items():
        await edit(table, "Swift", field, value, channel)
    await end(table, channel)


async def story_of(table, user, name="Swift"):
    sheet = await table.slash(user, "hangar show", name=name)
    (content,) = (await table.download(await table.press(user, "ships-story", sheet))).values()
    return re.findall("`?#(\\d+)", text(sheet)), Page(content).text


async def test_a_campaign_ship_lists_the_battles_that_its_reader_may_read_and_exports_them_as_one(table):
    await import_ships(table, "Swift")
    assert not controls(shown(await table.slash(table.gm, "hangar show", name="Swift")), "ships-story")
    await fly(table, "First night")
    await fight(table)
    await end(table)
    await fly(table, "Behind closed doors", table.guild.create_text_channel("private"))
    await fly(table, "Second night")
    await lobby_with(table, "Swift")
    await end(table)
    await rename(table, table.gm, "Swift", "Swallow")
    battles, story = await story_of(table, table.gm, "Swallow")
    assert battles == ["1", "3", "4"]
    assert story.index("First night") < story.index("closed doors") < story.index("Second night")
    battles, story = await story_of(table, table.mika, "Swallow")
    assert (battles, "closed doors" in story) == (["1", "4"], False)


async def test_the_battle_at_whose_end_a_ship_was_first_kept_is_among_them(table):
    await fight(table)
    await end(table)
    await table.press(table.gm, "keep")
    assert (await story_of(table, table.rin, "Kestrel"))[0] == ["1"]


@asynccontextmanager
async def opened(content):
    """From a file, with scripts off and no network."""
    with system_chromium():
        async with async_playwright() as playwright:
            page = await (await playwright.chromium.launch()).new_page(java_script_enabled=False, offline=True)
            asked_for = []
            page.on("request", lambda request: asked_for.append(request.url.partition(":")[0]))
            await page.goto(saved(content, "page.html").as_uri())
            yield page
            assert set(asked_for) <= {"file", "data"}
            assert asked_for.count("file") == 1


@needs_chromium
@pytest.mark.parametrize("painted", [True])
@pytest.mark.parametrize("language", ["en", "ja"])
async def test_in_a_browser_the_map_steps_and_switches_sides_and_the_page_fits_and_prints(table):
    await table.slash(table.rin, "say", text="a" * 300)
    await night(table)
    async with opened(await table.export(format="html")) as page:
        figure = page.locator(".stepper figure:visible")
        shown_map = figure.locator(".map:visible")
        for size in (DESKTOP, PHONE):
            await page.set_viewport_size(size)
            assert await page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        await figure.locator("label").last.click()
        await figure.locator("label").last.click()
        await figure.locator("label").first.click()
        pictures = set()
        for number, view in reversed(list(enumerate(["whole", "japan", "allies"]))):
            await page.locator("label.view").nth(number).click()
            await expect(shown_map.locator("use")).to_have_attribute("href", f"#b1-1-{view}")
            await expect(shown_map).to_be_in_viewport()
            pictures.add(await shown_map.screenshot())
        assert len(pictures) == 3
        await expect(page.locator(".card .dice").first).to_be_visible()
        await page.locator("#dice").uncheck()
        await expect(page.locator(".dice:visible")).to_have_count(0)
        await page.emulate_media(media="print", color_scheme="dark")
        await expect(page.locator(".chapter .map:visible")).to_have_count((await table.state()).turn)
        await expect(page.locator("input:visible, label:visible")).to_have_count(0)
        await expect(page.locator("body")).to_have_css("color", "rgb(29, 35, 48)")
