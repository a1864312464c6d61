"""The screens of an adventure: its preview, and every scene with no map."""
