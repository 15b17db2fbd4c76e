"""Builds the static site: the app, Python and the libraries, as plain files for any host."""
