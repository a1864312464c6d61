"""Choosing a skirmish: from the list, or made to order."""
