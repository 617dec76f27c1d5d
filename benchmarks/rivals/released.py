"""A player of release 71c9cc4 as an outside bot. That release's own interpreter runs this file.

    RELEASE/.venv/bin/python -I benchmarks/rivals/released.py master|network|solver

The release's `euchre bot master` makes the same choices less quickly, as it searches every position
for the sake of its values. This plays as the release's own matches did.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from euchre import dump_question, load_question


def player(name: str) -> Any:
    master = import_module("euchre.bots.master").Master
    # Without the engine Master would quietly play by its network alone, under the search's name.
    if not master.warm_up():
        sys.exit("The release's Master cannot search, because its compiled engine does not load.")
    if name == "solver":
        sys.path.insert(0, str(Path(sys.prefix).parent))
        return import_module("benchmarks.rivals.solving").Solving()
    return {"master": master(), "network": master(effort=None)}[name]


def main() -> None:
    bot = player(sys.argv[1])
    for line in sys.stdin:
        view = load_question(json.loads(line))
        rng = Random(f"0 {json.dumps(dump_question(view), sort_keys=True)}")
        action = view.legal[0] if len(view.legal) == 1 else bot.choose(view, rng).action
        print(json.dumps({"action": str(action)}), flush=True)


if __name__ == "__main__":
    main()
