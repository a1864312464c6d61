"""The battle screen, and the widgets that it shares with the replay viewer."""
