"""What a server keeps between battles: who may use it, and how it looks."""
