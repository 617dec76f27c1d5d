"""A public HTTPS address for this server, from a quick tunnel of Cloudflare's."""

import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from euchre.core import EuchreError
from euchre.server.hosting.addresses import PublicUrl
from euchre.server.hosting.site import Site

PATIENCE_SECONDS = 30

# cloudflared names api.trycloudflare.com when it fails to get a tunnel from there.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_LEASH = Path(__file__).with_name("leash.py")
_OTHERWISE = "Try again, or use --lan for friends on your Wi-Fi"


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = {
        "darwin": "Install it with: brew install cloudflared",
        "win32": "Install it with: winget install --id Cloudflare.cloudflared",
    }.get(sys.platform, "Get it from https://github.com/cloudflare/cloudflared/releases")
    raise EuchreError(
        "--share needs Cloudflare's free program cloudflared, which is not installed. "
        f"(For friends on your Wi-Fi, --lan needs nothing.) {how}"
    )


@contextmanager
def tunnel_to(site: Site, program: str, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """Makes the tunnel's address the site's public one, for as long as the tunnel lasts."""
    command = [program, "tunnel", "--no-autoupdate", "--url", site.local_url.rstrip("/")]
    opened: Future[None] = Future()
    closing = threading.Event()

    def follow(lines: Iterable[str]) -> None:
        # Its output is read to the end, since a full pipe would stop it.
        last = "nothing"
        for line in lines:
            last = line.strip()[:300] or last
            if not opened.done() and (link := _LINK.search(line)):
                site.public = PublicUrl.parse(link[0])
                opened.set_result(None)
        site.public = None
        if not opened.done():
            failure = f"cloudflared could not open a tunnel. {_OTHERWISE}. It said: {last}"
            opened.set_exception(EuchreError(failure))
        elif not closing.is_set():
            print(
                "The tunnel has closed, so the shared link no longer works. Your games are kept: "
                f"start again with --share for a new link. cloudflared last said: {last}",
                file=sys.stderr,
                flush=True,
            )

    leash = subprocess.Popen(
        [sys.executable, "-I", str(_LEASH), *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # Ctrl+C is for the server, which then closes the tunnel itself.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    assert leash.stdin is not None
    threading.Thread(target=follow, args=(leash.stdout,), daemon=True).start()
    try:
        try:
            opened.result(patience)
        except TimeoutError:
            silence = f"cloudflared gave no link in {patience:g} seconds. {_OTHERWISE}"
            raise EuchreError(silence) from None
        yield
    finally:
        closing.set()
        leash.stdin.close()
        leash.wait()
