"""A public HTTPS address for this server, from a quick tunnel of Cloudflare's."""

import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

from euchre.core import EuchreError
from euchre.server.hosting.addresses import PublicUrl
from euchre.server.hosting.site import Site

TIMEOUT_SECONDS = 30

# cloudflared names api.trycloudflare.com when it fails to get a tunnel from there.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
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
def tunnel_to(site: Site, program: str, timeout: float = TIMEOUT_SECONDS) -> Iterator[None]:
    """Makes the tunnel's address the site's public one, for as long as the tunnel lasts."""
    # This brings multiprocessing, which a start without a tunnel should not wait for.
    from euchre.processes import process_group

    command = [program, "tunnel", "--no-autoupdate", "--url", site.local_url.rstrip("/")]
    opened: Future[None] = Future()
    closing = threading.Event()

    def follow(lines: Iterable[bytes]) -> None:
        # Its output is read to the end, since a full pipe would stop it.
        last = "nothing"
        for line in (line.decode(errors="replace") for line in lines):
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

    with ExitStack() as stack:
        try:
            group = process_group(command, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT)
            process = stack.enter_context(group)
        except OSError as error:
            raise EuchreError(f"cloudflared could not be started: {error.strerror}") from None
        stack.callback(closing.set)
        assert process.stdout is not None
        threading.Thread(target=follow, args=(process.stdout,), daemon=True).start()
        try:
            opened.result(timeout)
        except TimeoutError:
            silence = f"cloudflared gave no link in {timeout:g} seconds. {_OTHERWISE}"
            raise EuchreError(silence) from None
        yield
