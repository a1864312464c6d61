"""What a screen shows and what a key means, with no Textual."""
