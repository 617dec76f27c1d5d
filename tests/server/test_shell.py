"""The page template, and the addresses at which pages are served."""

import asyncio
import re
from urllib.parse import urljoin

import httpx
import pytest
from starlette.applications import Starlette

from euchre.server.http import pages
from euchre.server.http.assets import load_assets, without_comments
from euchre.server.http.shell import render_page, static_imports

PAGE = """+++
title = "Tom & Jerry's <game>"
styles = ["demo/demo.css"]
script = "demo/main.js"
+++
<main>It costs $5.</main>
"""
INVITATION = """+++
extends = "demo/page.html"
description = 'Say "yes"'
unlisted = true
+++
"""
MAIN = """/** @import { View } from "./types.js" */
import {
  first,
  second,
} from "../shared/pair.js";
import "./effect.js";
export { third } from "./third.js";
export const path = "./not-a-module.js";
const later = await import("./later.js");
"""


@pytest.fixture
def files():
    texts = {
        "demo/page.html": PAGE,
        "demo/invitation.html": INVITATION,
        "demo/main.js": MAIN,
        "demo/effect.js": "",
        "demo/third.js": 'import { leaf } from "../shared/leaf.js";',
        "shared/pair.js": 'import { third } from "../demo/third.js";',
        "shared/leaf.js": 'import { first } from "./pair.js";',
    }
    return load_assets().files | {path: text.encode() for path, text in texts.items()}


def addresses(document):
    return re.findall(r'<(?:link|script|img) [^>]*?(?:href|src)="(.*?)"', document)


def test_the_title_is_escaped_and_the_body_is_left_alone(files):
    document = render_page(files, "demo/page.html")
    assert "<title>Tom &amp; Jerry&#x27;s &lt;game&gt;</title>" in document
    assert "\n<main>It costs $5.</main>\n</body>" in document
    assert "robots" not in document
    assert "description" not in document


def test_a_page_that_extends_another_changes_only_what_it_declares(files):
    page = render_page(files, "demo/page.html").splitlines()
    invitation = render_page(files, "demo/invitation.html").splitlines()
    assert set(page) <= set(invitation)
    assert '<meta name="robots" content="noindex">' in invitation
    assert '<meta property="og:description" content="Say &quot;yes&quot;">' in invitation


def test_only_a_page_below_the_root_has_a_base(files):
    assert "<base" not in render_page(files, "demo/page.html")
    assert '<base href="../../">' in render_page(files, "demo/page.html", root="../../")


def test_static_imports_are_preloaded_once_each_and_dynamic_ones_are_not(files):
    document = render_page(files, "demo/page.html", static="files/")
    assert re.findall(r'<link rel="modulepreload" href="files/(.*?)">', document) == [
        "shared/pair.js",
        "demo/effect.js",
        "demo/third.js",
        "shared/leaf.js",
    ]
    assert re.findall(r'<script type="module" src="files/(.*?)">', document) == [
        "ui/connection-watch.js",
        "demo/main.js",
    ]


@pytest.mark.parametrize("page", sorted(set(pages.PAGES.values())))
def test_a_page_names_only_files_that_exist_and_by_relative_addresses(page):
    files = load_assets().files
    named = addresses(render_page(files, page))
    assert "static/ui/base.css" in named
    assert set(named) <= {f"static/{path}" for path in files}


def test_every_module_imports_only_files_that_exist():
    files = load_assets().files
    modules = [path for path in files if path.endswith(".js")]
    assert static_imports(files, modules) == modules


def test_each_address_leads_back_to_the_root_and_renders_its_page_once_when_asked(monkeypatch):
    rendered = []

    def render(*arguments, **options):
        rendered.append(arguments[1])
        return render_page(*arguments, **options)

    monkeypatch.setattr(pages, "render_page", render)
    transport = httpx.ASGITransport(Starlette(routes=pages.routes()))
    client = httpx.AsyncClient(transport=transport, base_url="http://camp.test")
    assert rendered == []
    for address in [*pages.PAGES, *pages.PAGES]:
        base = re.search(r'<base href="(.*?)">', asyncio.run(client.get(address)).text)
        assert urljoin(f"/club{address}", base[1] if base else "./") == "/club/"
    assert rendered == list(pages.PAGES.values())


def test_a_pages_code_is_sent_without_the_comments_that_begin_a_line():
    code = b"""// About.
/**
 * @param {string} a
 */
  /** @type {Glob} */ (a).match("https://host/*", "*/"); // Stays.
"""
    assert without_comments(code) == b'\n\n\n\n (a).match("https://host/*", "*/"); // Stays.\n'


def test_nothing_that_is_taken_for_a_comment_lies_inside_a_template_string():
    for path, code in load_assets().files.items():
        if path.endswith(".js"):
            is_inside = False
            sent = without_comments(code).split(b"\n")
            for line, kept in zip(code.split(b"\n"), sent, strict=True):
                assert line == kept or not is_inside, path
                is_inside ^= kept.count(b"`") % 2 == 1
