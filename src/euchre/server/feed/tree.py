"""JSON as a Merkle tree. Equal parts are one object, however many views contain them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from weakref import WeakValueDictionary

from msgspec import Raw, json

SMALL = 500
"""Up to this many bytes, a value keeps its text, and is taken apart only when that is needed."""

_split = json.Decoder(dict[str, Raw] | list[Raw]).decode
_nodes: WeakValueDictionary[bytes, "Node"] = WeakValueDictionary()


class Node:
    """One JSON value. Get it from `node_of`, and then `is` says whether two are equal."""

    def __init__(self, text: bytes, digest: bytes) -> None:
        self.digest = digest
        self.size = len(text)
        self._text: bytes | None = text
        if self.size > SMALL and self.parts is not None:
            self._text = None

    @cached_property
    def parts(self) -> "Mapping[str, Node] | Sequence[Node] | None":
        """An object's fields or a list's items, or None for any other value."""
        if not self.text.startswith((b"{", b"[")):
            return None
        parts = _split(self.text)
        if isinstance(parts, dict):
            return {key: node_of(part) for key, part in parts.items()}
        return [node_of(part) for part in parts]

    @property
    def text(self) -> bytes:
        return self._text or _join(self.parts)


def node_of(text: bytes | Raw) -> Node:
    digest = sha256(text).digest()
    if (node := _nodes.get(digest)) is None:
        node = _nodes[digest] = Node(bytes(text), digest)
    return node


_join = json.Encoder(enc_hook=lambda node: Raw(node.text)).encode
