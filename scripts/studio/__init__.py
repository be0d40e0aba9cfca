"""Records the voices. `speaker`, `sound`, `listener`, `recorder` and `models` need the voice's
own environment; the rest is plain Python, which the tests share.
"""
