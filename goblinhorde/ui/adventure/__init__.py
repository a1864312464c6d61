"""The screens of an adventure: its preview, every scene with no map, and the verdict."""
