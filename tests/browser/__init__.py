"""A package, so that the browser and the server end when these tests do."""
