"""All file input and output: content, saves and settings."""
