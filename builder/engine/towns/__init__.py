"""Hamlets, villages and towns, for every game."""
