"""The running program: its settings, the Discord client, and the chores between battles."""
