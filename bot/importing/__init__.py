"""`/server import`: what an export holds, what it would change here, and bringing it in."""
