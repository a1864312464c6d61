"""The player's side of a battle: the cursor, what Enter will do, menus and the picture."""
