"""Every card that the games share."""
