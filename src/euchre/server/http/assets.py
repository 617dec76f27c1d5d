"""The browser's files as they were when the server started. Their version is a hash of them all.

A page asks for its files under that version, so it can never run parts of two versions.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

import euchre
from euchre.server.http.guard import SHORT_POLICY
from euchre.server.http.messages import Version
from euchre.server.http.replies import reply

WEB = Path(euchre.__file__).parent / "web"

# On Windows `mimetypes` takes these from the registry, where they are often wrong.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_IMMUTABLE = "private, max-age=31536000, immutable"

_CODE = (".css", ".js")
_COMMENT = re.compile(rb"(?m)^ *(?://.*|/\*(?s:.*?)\*/)")


@dataclass(frozen=True)
class Assets:
    version: str
    files: dict[str, bytes]

    @property
    def versioned_path(self) -> str:
        """Where a page finds the files of this version, which a browser may keep for ever."""
        return f"static/@{self.version}/"

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/edition", self._report_version),
            Route("/service-worker.js", self._service_worker),
            Route("/static/@{version}/{path:path}", self._versioned_file),
            Route("/static/{path:path}", self._unversioned_file),
        ]

    async def _report_version(self, _request: Request) -> Response:
        return reply(Version(self.version))

    async def _service_worker(self, _request: Request) -> Response:
        # A browser reinstalls the worker, which renews its offline page, only if its text changes.
        script = self.files["install/service-worker.js"] + f"// {self.version}\n".encode()
        return Response(script, media_type=MEDIA_TYPES[".js"])

    async def _versioned_file(self, request: Request) -> Response:
        if request.path_params["version"] != self.version:
            raise HTTPException(410, "The game has been updated. Reload the page.")
        path, headers = self._path_in(request), {"cache-control": _IMMUTABLE}
        if not path.endswith(_CODE):
            return _file(path, self.files[path], headers)
        headers["content-security-policy"] = SHORT_POLICY
        return _file(path, without_comments(self.files[path]), headers)

    async def _unversioned_file(self, request: Request) -> Response:
        path, tag = self._path_in(request), {"etag": f'"{self.version}"'}
        if tag["etag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=tag)
        return _file(path, self.files[path], tag)

    def _path_in(self, request: Request) -> str:
        path: str = request.path_params["path"]
        if path not in self.files:
            raise HTTPException(404)
        return path


def _file(path: str, contents: bytes, headers: dict[str, str]) -> Response:
    return Response(contents, headers=headers, media_type=MEDIA_TYPES[PurePosixPath(path).suffix])


@cache
def without_comments(code: bytes) -> bytes:
    """Blanks those that begin a line, which are a third of a download. Line numbers are kept."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), code)


@cache
def load_assets() -> Assets:
    paths = (path for path in WEB.rglob("[!.]*") if path.suffix in MEDIA_TYPES)
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    digest = hashlib.sha256()
    for name, contents in sorted(files.items()):
        digest.update(f"{name} {len(contents)} ".encode() + contents)
    return Assets(digest.hexdigest()[:12], files)
