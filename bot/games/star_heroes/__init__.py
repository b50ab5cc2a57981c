"""What Star Heroes looks like at the table."""
