"""Loading packs through the cache, which is keyed by their bytes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from builder.base import cache
from builder.content.fields import Context
from builder.content.library import Library
from builder.content.pack import Pack

L = TypeVar("L", bound=Library)


def load(shape: type[L], packs: Sequence[Pack], context: Context, *, whole: bool = True) -> L:
    key = cache.key(f"{shape.__module__} {context} {whole}".encode(), *(pack.digest for pack in packs))
    return cache.kept(key, partial(_compiled, shape, packs, context, whole))


def _compiled(shape: type[L], packs: Sequence[Pack], context: Context, whole: bool) -> L:
    from builder.content.compiling import compile_packs

    compiled = partial(compile_packs, shape, context=context, whole=whole)
    # Only a check of the pack asks for translations, and it tells of every guess too.
    is_checked = context.needs_translations
    if not (is_checked or any(pack.workbooks for pack in packs)):
        return compiled(packs)
    from builder.content.tables.packed import guesses, with_workbooks

    content = with_workbooks(packs, compiled)
    told = [each for pack in packs if is_checked for found in guesses(pack).values() for each in found]
    return replace(content, warnings=(*content.warnings, *told))
