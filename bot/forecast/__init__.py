"""Playing a battle out many times, in other processes."""
