"""Loading packs through the cache, which is keyed by their bytes."""

import pickle
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar, cast

from builder.base import cache
from builder.content.fields import Context
from builder.content.library import Library
from builder.content.pack import Pack

L = TypeVar("L", bound=Library)


def load(shape: type[L], packs: Sequence[Pack], context: Context, *, whole: bool = True) -> L:
    key = cache.key(f"{shape.__module__} {context} {whole}".encode(), *(pack.digest for pack in packs))
    if stored := cache.read(key):
        # Unpickling can fail in any way, and the packs can always be read again.
        with suppress(Exception):
            return cast(L, pickle.loads(stored))
    from builder.content.compiling import compile_packs

    content = compile_packs(shape, packs, context, whole=whole)
    cache.write(key, pickle.dumps(content, pickle.HIGHEST_PROTOCOL))
    return content
