"""How each kind of scene is made up and scaled: a module for each, which defines `GENERATION`."""
