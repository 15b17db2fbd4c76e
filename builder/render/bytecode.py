"""Compiled templates, kept in the disk cache."""

import marshal

from jinja2 import BytecodeCache, __version__
from jinja2.bccache import Bucket

from builder.base import cache


class Compiled(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := cache.read(self._key(bucket)):
            bucket.code = marshal.loads(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.write(self._key(bucket), marshal.dumps(bucket.code))

    def _key(self, bucket: Bucket) -> str:
        return cache.key(f"{__version__} {bucket.key} {bucket.checksum}".encode())
