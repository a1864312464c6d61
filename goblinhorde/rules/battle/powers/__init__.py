"""Powers: spells, miracles, and the special actions and reactions of creatures."""
