"""The list of drills, a drill on the battle screen, and its verdict."""
