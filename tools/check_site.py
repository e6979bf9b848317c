"""Read the built site as a reader does, in Chromium, and fail on what a reader would trip over."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import unquote, urlsplit

from nbdev.config import nbpath2html
from playwright.sync_api import Page, sync_playwright

PHONE, LAPTOP = 390, 1280  # widths of a screen, in pixels
FIRST_APPENDIX = "Studies"  # the sidebar's pages before this section are the ones that users copy code from
# A query, and a page or a section that must be among the first three answers.
SEARCHES = {
    "el_2samp": r"api\.html.*#robel\.el_2samp$",
    "ROC band": r"bands\.html|#robel\.ROC$",
    "Hanousek Theorem 1": r"theorem\.html",
    "install": r"index\.html",
}


def links(page: Path, html: str) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each link that stays within the site."""
    for address in map(urlsplit, re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]*)"', html)):
        if not (address.scheme or address.netloc):
            yield (
                (page.parent / unquote(address.path) if address.path else page).resolve(),
                unquote(address.fragment),
            )


def markup_faults(site: Path) -> Iterator[str]:
    """Dead links, mathematics that was not typeset, and pages that the sidebar omits."""
    pages = {page.resolve(): page.read_text(encoding="utf-8") for page in sorted(site.rglob("*.html"))}
    home = (site / "index.html").resolve()
    listed = {target for target, _ in links(home, pages[home])}
    for absent in re.findall(r">\s*(\S+\.ipynb)\s*<", pages[home].split("<main")[0]):
        yield f"the sidebar lists {absent}, which does not exist"
    for page, html in pages.items():
        name = page.relative_to(home.parent)
        if page not in listed:
            yield f"{name}: not in the sidebar (nbs/_quarto.yml)"
        for target, anchor in links(page, html):
            lost = anchor and target in pages and f'id="{anchor}"' not in pages[target]
            if lost or not target.exists() or target.suffix == ".ipynb":
                yield f"{name}: dead link to {target.name}{anchor and '#'}{anchor}"
        prose = re.sub(r"<(math|code|pre|script|style|head)\b.*?</\1>", "", html, flags=re.DOTALL)
        for stray in re.findall(r"(?<!<span>)\$[^<\n]{0,40}", prose):
            yield f"{name}: a stray dollar sign, perhaps from a space inside the mathematics: {stray}"
        for tex in re.findall(r'<span class="math (?:inline|display)">(.*?)</span>', html, re.DOTALL):
            yield f"{name}: mathematics not typeset: {unescape(tex)}"


def lost_prose(notebook: Path, shown: str) -> Iterator[str]:
    """Each run of four plain words or more that the notebook has, and its page has not."""
    shown = " ".join(shown.split())
    for cell in json.loads(notebook.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "markdown":
            text = re.sub(
                r"(?s)\$\$.*?\$\$|\$.*?\$|\{.*?\}|<!--.*?-->|@[\w:-]+", "|", "".join(cell["source"])
            )
            runs = re.findall(r"(?:[A-Za-z]+ ){3,}[A-Za-z]+", text)
            yield from [f"prose was dropped: {run}" for run in runs if run not in shown][:1]


def code_faults(code: str, run: bool) -> list[str]:
    """The names that the code on show never defines; and, if it is to be `run` in an empty folder, its failure."""
    with TemporaryDirectory() as folder:
        Path(folder, "page.py").write_text(code, encoding="utf-8")
        lint = ["-m", "ruff", "check", "-q", "--isolated", "--select=F821", "--output-format=concise"]
        for arguments in [lint, ["page.py"]] if run else [lint]:
            command, environment = [sys.executable, *arguments], os.environ | {"MPLBACKEND": "agg"}
            done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
            if done.returncode:
                return [f"the code on show fails: {(done.stderr or done.stdout).splitlines()[-1]}"]
    return []


def layout_faults(tab: Page) -> Iterator[str]:
    """Figures with no description, a page that a phone must scroll sideways, and a table that a laptop must."""
    if count := tab.locator("main img:not([alt]), main img[alt='']").count():
        yield f"{count} of its figures lack alt text (#| fig-alt:)"
    tab.evaluate("document.querySelectorAll('details').forEach(folded => folded.open = true)")
    tab.set_viewport_size({"width": PHONE, "height": 800})
    if (width := tab.evaluate("document.documentElement.scrollWidth")) > PHONE:
        yield f"{width} px wide on a screen of {PHONE}"
    tab.set_viewport_size({"width": LAPTOP, "height": 800})
    hidden = "t => Math.max(t.scrollWidth, t.offsetWidth) - t.closest('main').clientWidth"
    for excess in tab.locator("main table").evaluate_all(f"tables => tables.map({hidden})"):
        if excess > 0:
            yield f"a table hides {excess} px of its columns on a screen of {LAPTOP}"


def search_faults(tab: Page) -> Iterator[str]:
    for query, wanted in SEARCHES.items():
        tab.reload()
        tab.locator("#quarto-search input").fill(query)
        tab.locator(".search-result-link").first.wait_for()  # "no results" shows while the index loads
        found = tab.locator(".search-result-link").evaluate_all("links => links.map(link => link.href)")
        if not any(re.search(wanted, address) for address in found[:3]):
            yield f"a search for {query!r} finds {found[:3]}"


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def browsing(site: Path) -> Iterator[Page]:
    """A tab on the front page. The site is served from 127.0.0.1, and the browser can reach nothing else."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=site))
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(base_url=address, viewport={"width": LAPTOP, "height": 800})
        tab.route(re.compile(f"^(?!{re.escape(address)})"), lambda route: route.abort())
        tab.goto("index.html")
        yield tab


def reading_faults(site: Path, notebooks: Path) -> Iterator[str]:
    sources = {nbpath2html(p.relative_to(notebooks)).as_posix(): p for p in notebooks.rglob("[!.]*.ipynb")}
    with browsing(site) as tab, ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from search_faults(tab)
        sidebar = tab.locator("#quarto-sidebar .sidebar-item-text").evaluate_all(
            "items => items.map(item => [item.textContent.trim(), item.pathname.slice(1)])"
        )
        for title in (title for title, name in sidebar[1:] if not name):
            if title.replace("’", "'") not in (notebooks / "_quarto.yml").read_text(encoding="utf-8"):
                yield f"the sidebar has a stray level, {title}"
        for_users = {
            "index.html",
            *(name for _, name in takewhile(lambda e: e[0] != FIRST_APPENDIX, sidebar)),
        }
        runs = {}
        for name in sorted({*sources, "api.html"}):
            tab.goto(name)
            if name in sources:
                prose = lost_prose(sources[name], tab.locator("main").text_content() or "")
                yield from (f"{name}: {fault}" for fault in prose)
            yield from (f"{name}: {fault}" for fault in layout_faults(tab))
            code = "\n".join(tab.locator("main .cell-code code").all_text_contents())
            runs[name] = pool.submit(code_faults, code, name in for_users)
        yield from (f"{name}: {fault}" for name, run in runs.items() for fault in run.result())


if __name__ == "__main__":
    faults = [*markup_faults(Path("_docs")), *reading_faults(Path("_docs"), Path("nbs"))]
    sys.exit("\n".join(dict.fromkeys(faults)) or 0)
