import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"


def test_the_readmes_example_deals_and_plays_a_hand_in_ten_lines():
    [example] = re.findall(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    assert len(example.splitlines()) <= 10
    run = subprocess.run(
        [sys.executable, "-c", example], capture_output=True, text=True, check=True
    )
    assert re.search(r"tricks \(\d, \d\) points \(\d, \d\)", run.stdout)
    assert run.stdout.count(" play ") in (15, 20)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere_and_the_readme_lists_every_page():
    manual = [*ROOT.glob("docs/*.md"), ROOT / "training" / "README.md"]
    listed, broken = set(), []
    for page in (README, *manual):
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {link}")
            if page == README:
                listed.add(target)
    assert broken == []
    assert set(manual) - listed == set()
