"""How the autopilot weighs its orders, in damage points to expect.

Only `autopilot.orders` calls these, with what one side may know. Each module yields one phase's orders, and expects
each to have been played before the next is drawn. Asked afresh after any of them, it yields the same rest.
"""
