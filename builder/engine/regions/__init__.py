"""A region: its land, the places in it, and the ways across it."""
