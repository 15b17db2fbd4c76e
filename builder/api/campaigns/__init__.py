"""Campaigns, as the front ends use them."""
