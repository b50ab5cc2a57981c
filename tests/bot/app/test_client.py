async def test_commands_are_synced_only_when_they_have_changed(table):
    await table.restart()
    await table.database.run("UPDATE synced_commands SET digest = 'older'")
    await table.restart()
    assert sum(request.method == "PUT" for request in table.env.http_requests) == 2
