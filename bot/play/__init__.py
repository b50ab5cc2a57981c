"""The road of an action: lock, play, commit and publish, and the deadlines that drive it."""
