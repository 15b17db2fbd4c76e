"""The copy of everything."""

from datetime import date

from flask import Blueprint, Response

from builder.web import copies
from builder.web.downloads import attachment

pages = Blueprint("copies", __name__)


@pages.get("/copy")
def download() -> Response:
    return attachment(copies.everything(), f"saga-builder-{date.today()}.zip", "application/zip")
