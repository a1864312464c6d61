"""What can be wrong with content even when every field has the right type."""
