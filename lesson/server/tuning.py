"""Settings of the process that decide how large a class it holds."""

import gc
import os
import sys
from contextlib import suppress
from functools import cache

from starlette.formparsers import MultiPartParser
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

OPEN_FILES = 10_240  # the most that macOS grants
SMALL_BYTES = 400


def allow_open_files() -> None:
    """A visit holds four, so the 256 that a Mac starts with would turn the 61st student away."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= allowed < wanted:
            with suppress(OSError, ValueError):  # a sandbox may refuse
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def read_theme_once() -> None:
    """Streamlit searches all its options six times for the theme, on every request."""
    populate = app_session._populate_theme_msg

    @cache
    def theme(section: str) -> CustomThemeConfig:
        populate(message := CustomThemeConfig(), section)
        return message

    def copy(msg: CustomThemeConfig, section: str = "theme") -> None:
        if theme(section).ListFields():  # even an empty section would count as set
            msg.MergeFrom(theme(section))

    app_session._populate_theme_msg = copy


def leave_small_messages_uncompressed() -> None:
    """A reply is some twenty messages, and compressing one hands the interpreter to another thread.

    RFC 7692 lets the sender choose for each message, but the library has no setting for it.
    """
    compress = PerMessageDeflate.encode

    def encode(self: PerMessageDeflate, frame: Frame) -> Frame:
        whole = frame.fin and frame.opcode is not Opcode.CONT
        return frame if whole and len(frame.data) < SMALL_BYTES else compress(self, frame)

    PerMessageDeflate.encode = encode  # type: ignore[method-assign]


def tune() -> None:
    allow_open_files()
    read_theme_once()
    leave_small_messages_uncompressed()
    # Uploads would otherwise pass through a temporary file. Streamlit caps their size.
    MultiPartParser.spool_max_size = 2**31
    # Our arrays are small: worker threads would only take the cores from other visitors.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    # PyArrow's own allocator keeps what other threads have freed, out of the sweeper's reach.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # A collection stops everyone. So keep the young ones small, and let a full one come seldom.
    gc.set_threshold(10_000, 0, 200)
