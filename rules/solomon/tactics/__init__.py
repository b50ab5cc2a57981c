"""How the autopilot weighs its orders, in damage points to expect.

It reads neither the other side's orders nor its torpedo counts. Each module yields one phase's orders, and expects
each to have been played before the next is drawn. Asked afresh after any of them, it yields the same rest.
"""
