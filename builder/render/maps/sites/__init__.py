"""A site's map: the hatching round its walls, and what stands in its rooms. The unit is a square."""
