"""How each kind of scene is told: a module named for the kind.

Each defines `TELLING` for the running story and the boast, `SHEET` for the printed adventure,
and `CHRONICLE`.
"""
