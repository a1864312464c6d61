"""`decide` and `evolve`: the rules, as pure functions of the state."""
