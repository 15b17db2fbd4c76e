"""Drawing a region. Nothing here uses the seed, so a players' map cannot give it away."""
