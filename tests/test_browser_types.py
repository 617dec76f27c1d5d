"""The page's types follow the server's messages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_renaming_a_field_on_the_server_fails_the_type_check_of_the_pages_that_read_it(tmp_path):
    source = shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("*.npz"))
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    renamed = {
        "table/messages.py": ("    upcard_is:", "table/draw.js"),
        "server/nights/messages.py": ("    standings:", "night/"),
        "server/reviews/messages.py": ("    frames:", "review/"),
    }
    for name, (field, _) in renamed.items():
        module = source / "euchre" / name
        module.write_text(module.read_text("utf-8").replace(field, "    renamed:"), "utf-8")

    def run(*command):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    assert "out of date" in run(sys.executable, "-m", "tools.browser_types").stderr
    assert run(sys.executable, "-m", "tools.browser_types").returncode == 0
    errors = run("node", ROOT / "node_modules/typescript/bin/tsc").stdout.splitlines()
    for field, page in renamed.values():
        assert any(page in line and f"'{field.strip(' :')}'" in line for line in errors), errors
