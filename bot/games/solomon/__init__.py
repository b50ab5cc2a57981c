"""What Solomon Night Battle looks like at the table."""
