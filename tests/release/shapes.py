"""The keys and JSON types of the release's replies. Later versions may only add keys.

`shapes.json` maps each kind of reply to its paths, and each path to the types that the release
gave there. `[]` stands for any item of a list, `*` for any value of a map, and the type `absent`
marks an optional key. The few types that the release declared but that no run gave were added by
hand. To record more, run these tests with the release in place of this version:

    RECORD_RELEASE=path/to/its/python python -m pytest -n0 tests/release
"""

import json
import os
import sys
from pathlib import Path

RECORDING = "RECORD_RELEASE" in os.environ
PYTHON = os.environ.get("RECORD_RELEASE", sys.executable)

_FILE = Path(__file__).with_name("shapes.json")
_SHAPES = json.loads(_FILE.read_text(encoding="utf-8"))
_KEYED_BY_ACTION = (".barred", ".values")
_TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def checked(kind, reply):
    """Returns the reply, once it has been compared with the release's replies of that kind."""
    if RECORDING:
        _record(_SHAPES.setdefault(kind, {}), reply, "$")
    else:
        assert faults(_SHAPES[kind], reply) == [], f"The shape of a {kind} has changed."
    return reply


def faults(shape, value, path="$"):
    if path not in shape:
        return []
    if _TYPES[type(value)] not in shape[path].split("|"):
        return [f"{path} is {_TYPES[type(value)]}, and was {shape[path]}"]
    children = _children(value, path)
    found = [f"{key} is missing" for key in _missing_keys(shape, value, path, children)]
    return found + [fault for key, child in children for fault in faults(shape, child, key)]


def save():
    ordered = {kind: dict(sorted(shape.items())) for kind, shape in sorted(_SHAPES.items())}
    _FILE.write_text(json.dumps(ordered, indent=1) + "\n", encoding="utf-8")


def _children(value, path):
    if isinstance(value, list):
        return [(f"{path}[]", item) for item in value]
    if not isinstance(value, dict):
        return []
    is_map = path.endswith(_KEYED_BY_ACTION)
    return [(f"{path}.{'*' if is_map else key}", child) for key, child in value.items()]


def _missing_keys(shape, value, path, children):
    if not isinstance(value, dict):
        return []
    present = dict(children)
    return [
        key
        for key, types in shape.items()
        if key.rpartition(".")[0] == path and not key.endswith(("[]", "*"))
        if key not in present and "absent" not in types
    ]


def _record(shape, value, path):
    def allow(key, name):
        shape[key] = "|".join(sorted({*shape.get(key, name).split("|"), name}))

    children = _children(value, path)
    if isinstance(value, dict) and "object" in shape.get(path, ""):
        new_keys = [key for key, _ in children if key not in shape and not key.endswith("*")]
        for key in new_keys + _missing_keys(shape, value, path, children):
            allow(key, "absent")
    allow(path, _TYPES[type(value)])
    for key, child in children:
        _record(shape, child, key)
