"""A side's private order screen. What is being chosen lives in its controls; what has been ordered, in the battle."""
