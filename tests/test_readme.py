import re
import subprocess
import sys
from pathlib import Path

README = Path(__file__).parent.parent / "README.md"


def test_the_readmes_example_deals_and_plays_a_hand_in_ten_lines():
    [example] = re.findall(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    assert len(example.splitlines()) <= 10
    run = subprocess.run(
        [sys.executable, "-c", example], capture_output=True, text=True, check=True
    )
    assert re.search(r"tricks \(\d, \d\) points \(\d, \d\)", run.stdout)
    assert run.stdout.count(" play ") in (15, 20)
