"""State, commands, events and content types: frozen values, with no rules in them."""
