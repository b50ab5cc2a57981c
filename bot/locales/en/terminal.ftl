## Terminal

invite = Logged in. Invite the bot with:
no-token-so-sandbox = DISCORD_TOKEN is not set, so this is the sandbox.
sandbox-open = The sandbox is open. Press Begin, and change player with "Viewing as". Ctrl+C stops it.
sandbox-topic = Change player with "Viewing as" above. Type / for commands.
sandbox-player-1 = Player 1
sandbox-player-2 = Player 2
sandbox-seat-1 = Rin
sandbox-seat-2 = Jun
backed-up = Wrote and checked { $path }
restored = Restored. The database that it replaced: { $path }
healthy = Healthy.
