"""Fail if the built site has a dead link, mathematics that was not typeset, or a page that the sidebar omits."""

import re
import sys
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit


def links(page: Path, html: str) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each link that stays within the site."""
    for address in map(urlsplit, re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]*)"', html)):
        if not (address.scheme or address.netloc):
            yield (
                (page.parent / unquote(address.path) if address.path else page).resolve(),
                unquote(address.fragment),
            )


def faults(site: Path) -> Iterator[str]:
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


if __name__ == "__main__":
    sys.exit("\n".join(dict.fromkeys(faults(Path("_docs")))) or 0)
