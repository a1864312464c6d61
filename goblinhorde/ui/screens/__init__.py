"""The screens around a game: title, lists, help and aftermath."""
