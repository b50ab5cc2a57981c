## Terminal

invite = Logged in. Invite the bot with:
no-token-so-sandbox = DISCORD_TOKEN is not set, so this is the sandbox.
sandbox-open = The sandbox is open. Press Play now, and change player with "Viewing as". Ctrl+C stops it.
sandbox-resumed = The sandbox is open, with what you left in it. Change player with "Viewing as". Ctrl+C stops it.
sandbox-second = Its second channel:
sandbox-kept = Battles and the hangar are kept in { $path }. `cannonade sandbox --fresh` starts clean.
sandbox-set-aside = What it held before is now in { $path }
sandbox-other-channel = -# For a second battle with the same hangar, there is { $channel }.
sandbox-topic = Change player with "Viewing as" above. Type / for the commands.
typed-not-run = ⚠ Not run: { $line }
    { $cause }
refused-typed-no-command = There is no such command. Type / for the list.
refused-typed-option = Its option { $option } is missing, given twice, or cannot take that value. Pick the command from the list to see what it takes.
refused-typed-too-much = It takes no options, so “{ $text }” cannot follow it.
refused-sandbox-running = Another sandbox is open on { $path }: use that one, or give --database another file.
sandbox-player-1 = P1
sandbox-player-2 = P2
backed-up = Wrote and checked { $path }
page-written = Wrote the replay page to { $path }
restored = Restored. The database that it replaced: { $path }
adopted = The database now belongs to this application. Servers in it: { $count }. Any that has not invited this bot { $days } days after `cannonade run` starts is erased.
healthy = Healthy.
refused-sandbox-path = { $path } is not a file in a folder that exists: give --database another.
refused-sandbox-database = Cannot use { $path } as a database ({ $cause }): give --database another file.
refused-sandbox-real-database = { $path } belongs to a real bot, so it was left untouched: give --database another file.
