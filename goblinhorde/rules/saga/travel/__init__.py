"""Crossing a saga's atlas: routes, ways of going, and what is met on the road."""
