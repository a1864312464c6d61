"""The forms of an adventure: a module for each, whose `lay_out` fills an empty `Layout`."""
