"""Speaking to Discord: taking an interaction in, and answering it."""
