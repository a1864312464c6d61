"""Making things up from a seed: adventures, maps, custom battles and a saga's missions."""
