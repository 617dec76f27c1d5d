"""Finding and starting the browser that tests and benchmarks drive."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

CANDIDATES = [
    # The same engine without a browser's windows, which take longer to open than most tests run.
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
]


def find_chromium(playwright: Playwright) -> str | None:
    """The browser that CHROMIUM names, else an installed one, else Playwright's own copy."""
    if chosen := os.environ.get("CHROMIUM"):
        return chosen
    for candidate in CANDIDATES:
        if found := shutil.which(os.path.expandvars(candidate)):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def launch_chromium(playwright: Playwright) -> Browser:
    """Start it headless. It reaches loopback only, where any name ending in `.test` also leads.

    Browsers treat loopback as secure, so it takes a name such as `camp.test` to see a page as
    guests on a home network do.
    """
    executable = find_chromium(playwright)
    if executable is None:
        raise FileNotFoundError("No Chromium or Chrome found: `python3 run.py test` installs one.")
    names = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=executable,
        args=[f"--host-resolver-rules={names}", "--no-proxy-server"],
    )
