"""Keyed sites: maps, rooms and hoards, for every game."""
