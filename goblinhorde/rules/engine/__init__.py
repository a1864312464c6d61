"""What all rules are written with: a resolution, steps, techniques, and the seam to a ruleset."""
