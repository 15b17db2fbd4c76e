"""Regions: finding one in a file, opening its places, giving it to a command, and changing it."""
