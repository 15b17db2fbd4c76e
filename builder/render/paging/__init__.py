"""Making up pages: the HTML is measured on one long page, and then cut where an editor would cut it.

The cuts, the columns and the page numbers are written into the HTML, so a browser prints the same pages.
"""
