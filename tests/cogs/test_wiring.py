from tests.support.battles import raider
from tests.support.situations import fight, press_of
from tests.support.table import refused


async def test_last_turns_button_and_the_last_battles_are_refused(table):
    await fight(table, raider(dp=99))
    old = press_of(table, table.gm, "auto")
    await table.slash(table.gm, "battle advance")
    await table.slash(table.gm, "battle undo")
    before = await table.battle()
    refused(*await table.press_together(old), "earlier turn")
    for junk in ("nonsense", "1:0:no-such-verb", "1:0:fire:a", "1:0:edit:x"):
        refused(*await table.press_together((*old[:2], junk)), "earlier turn")
    assert await table.battle() == before
    await table.slash(table.gm, "battle end")
    await table.start()
    refused(*await table.press_together(old), "earlier battle")
