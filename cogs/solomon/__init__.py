"""The commands and controls of Solomon Night Battle."""
