"""Figures in any scene: their effects, checks, luck, fatigue and falls."""
