"""Slash commands, controls and autocomplete. Each turns an interaction into one action or query."""
