"""The starship combat of Star Heroes (スターヒーローズ). docs/star-heroes.md says which rules are house rulings."""
