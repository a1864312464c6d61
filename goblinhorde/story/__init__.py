"""Setting games up from content, and telling what happened in them."""
