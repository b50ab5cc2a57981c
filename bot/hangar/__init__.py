"""What a server keeps between battles, and its way into and out of them."""
