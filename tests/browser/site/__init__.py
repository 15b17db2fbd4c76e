"""What only the static site does."""
