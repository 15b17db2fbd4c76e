"""The browser app. It starts no thread or process and sets no cookie: those are its server's."""
