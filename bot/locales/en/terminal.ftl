## Terminal

invite = Logged in. Invite the bot with:
no-token-so-sandbox = DISCORD_TOKEN is not set, so this is the sandbox.
sandbox-open = The sandbox is open. Press Begin, and change player with "Viewing as". Ctrl+C stops it.
sandbox-resumed = The sandbox is open, with what you left in it. Change player with "Viewing as". Ctrl+C stops it.
sandbox-second = Its second channel:
sandbox-kept = Battles and the hangar are kept in { $path }
sandbox-not-kept = Nothing is kept afterwards, unless you run `cannonade sandbox --database FILE`.
sandbox-other-channel = The other channel is { $channel }, with the same hangar. `/battle start` opens a battle in either.
sandbox-topic = Change player with "Viewing as" above. Type / and pick a command from the list.
sandbox-player-1 = P1
sandbox-player-2 = P2
sandbox-seat-1 = Rin
sandbox-seat-2 = Jun
backed-up = Wrote and checked { $path }
restored = Restored. The database that it replaced: { $path }
adopted = The database now belongs to this application. Servers in it: { $count }. Any that has not invited this bot { $days } days after `cannonade run` starts is erased.
healthy = Healthy.
refused-sandbox-path = { $path } is not a file in a folder that exists: give --database another.
refused-sandbox-database = Cannot use { $path } as a database ({ $cause }): give --database another file.
refused-sandbox-real-database = { $path } belongs to a real bot, so it was left untouched: give --database another file.
