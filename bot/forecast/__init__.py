"""Playing a battle out many times, in a process of its own."""
