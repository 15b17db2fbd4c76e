"""Campaigns: a party and its story from night to night, in one file."""
