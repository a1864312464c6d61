"""A printed adventure: its briefing, its scenes, and the rules that they call for."""
