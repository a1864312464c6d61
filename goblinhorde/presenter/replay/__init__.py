"""A replay: its index, the moment on show, and what the viewer's keys do to it."""
