"""Savage Worlds Deluxe, with the 2015 change to Shaken."""
