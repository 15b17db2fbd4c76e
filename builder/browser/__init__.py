"""What stands round the app in a browser, where it runs under Pyodide as a static site."""
