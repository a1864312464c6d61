"""What a saga remembers, and what comes of that."""
