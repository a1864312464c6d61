"""Adventures: the road between scenes, and every kind of scene that has no map."""
