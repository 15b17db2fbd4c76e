"""A whole night from one plot: a town, the road, a site and the road home."""
