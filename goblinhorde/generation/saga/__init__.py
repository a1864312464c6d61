"""The story's part in a saga: opening it, offering missions, and staging each chapter."""
