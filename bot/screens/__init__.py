"""What every game shows: the battle report, the GM's panels and dice rolls."""
