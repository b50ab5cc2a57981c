"""Places in a battle to which several tests bring a table."""

from tests.support.battles import kestrel, raider, starships
from tests.support.table import controls, shown

SHEET = """船団リスト

船名,ＤＰ,先制値,機動値,装甲点,武器,命中修正,攻撃力,備考
はやぶさ,４０,8,16,5,主砲,+20,2d+2,旗艦
,,,,,機銃,+18,1d,
""".replace("\n", "\r\n").encode("cp932")
PIRATES = b"name,dp,maneuver,weapon,accuracy,damage\nPirate,9,5,Gun,30,2d+20"
EXAMPLE = ["9", "2 0 4 1", "1 2 2 3 4 6 6 9 10", "2 3 5 6 7 8", "9", "3"]
ENDLESS_JAMMING = {"name": "Jamming", "target": "enemy", "effect": {"attack": -3}}


async def with_a_ship(table):
    await table.slash(table.gm, "hangar import", file=("船.csv", SHEET), kind="ship")
    await table.slash(table.gm, "battle start")
    await table.slash(table.gm, "ship add", **{"class": "はやぶさ"})
    await table.slash(table.gm, "ship add", **{"class": "raider"})


async def under_way(table, **settings):
    await table.start()
    if settings:
        await table.slash(table.gm, "battle settings", **settings)
    await table.slash(table.gm, "gm detection", winner="heroes")


def press_of(table, user, verb):
    return user, table.live, controls(table.live, verb)[0]["custom_id"]


async def declare_the_example(table):
    await table.start("published-example")
    await table.slash(table.gm, "battle begin")
    await table.slash(table.gm, "order fire", ships="Chokai", target="CA1", range="5", arc="side")
    await table.slash(
        table.gm, "order fire", ships="CA2 CA3, Kinugasa、Furutaka", target="Chicago", range="short range", arc="side"
    )


async def two_sides(table, scenario="destroyer-action", japan=None):
    await table.start(scenario)
    await table.press(japan or table.rin, "take-side")
    await table.slash(table.jun, "order side", side="allies")
    await table.press(table.gm, "begin")


async def fight(table, *enemies, skills=(), **changes):
    crew = [
        {"name": "Rin", "intellect": 25, "player": table.rin.id},
        {"name": "Jun", "dexterity": 30, "player": table.jun.id, "skills": list(skills)},
    ]
    await table.start(starships(kestrel(crew=crew, **changes), *(enemies or [raider(dp=30)])))
    return await table.slash(table.gm, "gm detection", winner="none")


async def more(table, user, choice):
    return await table.choose(user, "more", await table.press(user, "act"), choice)


async def enter(table, user, faces, on=None):
    return await table.submit(user, await table.press(user, "enter-dice", on), dice=faces)


async def raiders_turn(table, *enemies, **options):
    """The heroes have passed, so what they choose now is a plan for round 2."""
    await fight(table, *enemies, **options)
    await table.press(table.gm, "pass")
    table.pings()


async def plan(table, user, command, **options):
    return await table.press(user, "make-plan", await table.slash(user, command, **options))


async def forget(table, user):
    page = await table.press(user, "privacy", await table.slash(user, "help"))
    return await table.press(user, "forget", await table.press(user, "ask-forget", page))


async def erase(table):
    await table.press(table.admin, "erase", await table.slash(table.admin, "server erase"))


async def from_help(table, verb="play-now", user=None):
    user = user or table.gm
    return await table.press(user, verb, await table.slash(user, "help"))


async def take_a_turn(table, user=None):
    """By a weapon's button where there is one, since an attack that a person chose takes the most room."""
    user = user or table.gm
    await table.env.advance_time(11)  # The same press twice running would be a double click.
    if controls(table.live, "act") and controls(panel := shown(await table.press(user, "act")), "fire"):
        return await table.press(user, "fire", panel)
    return await table.press(user, "auto")


async def play_it_out(table, user=None):
    """Up to the closing report."""
    while not (await table.state()).outcome:
        await take_a_turn(table, user)
    await table.slash(user or table.gm, "battle end")
    return table.live
