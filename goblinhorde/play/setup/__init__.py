"""Setting a new game up, for every front end."""
