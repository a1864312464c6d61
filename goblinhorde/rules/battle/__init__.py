"""A fight on a map, as far as it is the same under every ruleset."""
