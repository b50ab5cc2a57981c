"""What is not kept for ever: idle battles, servers that have removed the bot, and people who ask to be forgotten."""
