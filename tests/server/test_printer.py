"""The process that sets PDFs."""

import io
import os
import signal
from contextlib import closing

import pypdf
import pytest

from builder.api import Builder, InputError, MachineError, Settings
from builder.cli.process import load_weasyprint
from builder.server import printer


def test_a_job_that_makes_no_pages_or_dies_is_ended_and_the_next_is_printed(monkeypatch):
    save = Builder().generate(None, "notes", {"text": "Snow"}).built().saved()
    with closing(printer.Printer(load_weasyprint)) as press:
        stalled = press._process
        os.kill(stalled.pid, signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(InputError, match="in time"):
            patch.setattr(printer, "SECONDS_A_PAGE", 0.2)
            press.pdf(save, Settings())
        assert not stalled.is_alive()

        press._process.kill()
        with pytest.raises(MachineError, match="ended early"):
            press.pdf(save, Settings())

        [page] = pypdf.PdfReader(io.BytesIO(press.pdf(save, Settings()))).pages
        assert "Snow" in page.extract_text()
        assert press.works and press.pages is None
