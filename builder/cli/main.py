"""The `builder` command. Every failure ends here, as a message and an exit code."""

import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from builder.base.errors import BuilderError, MachineError
from builder.cli.cures import message_of
from builder.cli.process import run_briefly
from builder.cli.terminal import tell

_INTERRUPTED = 130


def launch() -> None:
    """The installed command."""
    run_briefly(main)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from builder.cli.app import build_app, with_dice_joined

        sys.argv[1:] = with_dice_joined(sys.argv[1:])
        try:
            build_app(sys.argv[1:])(prog_name="builder")
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        _give_up_stdout()
    except BuilderError as error:
        _fail(error)
    except OSError as error:
        _give_up_stdout()
        _fail(MachineError(f"{error.filename or 'The output'}: {error.strerror or error}."))
    except Exception as error:
        if os.environ.get("BUILDER_DEBUG"):
            raise
        _fail(MachineError(f"Something went wrong: {error!r}. Set BUILDER_DEBUG=1 for details to report."))


def _fail(error: BuilderError) -> NoReturn:
    tell(f"Error: {message_of(error)}")
    sys.exit(error.exit_code)


def _give_up_stdout() -> None:
    # Python flushes stdout once more as it exits, and would complain of a closed pipe or a full disk.
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
