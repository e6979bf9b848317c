"""Mend what browsers draw badly in pandoc's MathML, drop Quarto's network scripts, and replace its search."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ACCENTS = {"\u0302": "ˆ", "\u0303": "˜"}  # combining marks drift off their letter
SET_UP = r"(?m)^(Set-up|Imports|Supporting code|(from \S+ )?import .*)$"
UNUSED = r"""<script (src="https://cdn[^>]*>|type="application/javascript">define\('jquery'.*?)</script>"""


def mend(node: Element) -> None:
    last = node[-1] if len(node) else node
    if node.tag == "msup" and last.text in ("′", "″", "‴"):  # a prime is raised already
        node.tag, last.attrib = "mrow", {"lspace": "0", "rspace": "0"}
    elif node.tag == "mover" and last.text == "¯":  # an overline does not stretch
        node.remove(last)
        node.tag, node.attrib = "mrow", {"class": "overline"}
    elif node.tag == "mover" and last.text in ACCENTS:
        node.attrib, last.attrib, last.text = {"accent": "true"}, {"stretchy": "false"}, ACCENTS[last.text]
    elif node.tag == "mrow" and last.text == "\u2061":  # "log n", not "logn"
        node.set("class", "function")
    elif (
        node.tag in ("msub", "msup") and "minsize" in node[0].attrib
    ):  # a large bracket with a script shrinks
        bracket, node[0] = node[0], Element("mrow")
        node[0].extend([bracket, Element("mi")])


def formula(match: re.Match[str]) -> str:
    math = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", match[0]))
    for node in list(math.iter()):
        mend(node)
    return ElementTree.tostring(math, encoding="unicode", short_empty_elements=False)


def mend_search(site: Path) -> None:
    """Rank by words, and keep imports out of the excerpts."""
    shutil.copy("nbs/search.js", site / "site_libs/quarto-search/fuse.min.js")
    sections = json.loads((site / "search.json").read_text(encoding="utf-8"))
    plain = [section | {"text": re.sub(SET_UP, "", section["text"]).strip()} for section in sections]
    (site / "search.json").write_text(json.dumps(plain), encoding="utf-8")


if __name__ == "__main__":
    mend_search(Path("_docs"))
    for page in Path("_docs").rglob("*.html"):
        html = re.sub(UNUSED, "", page.read_text(encoding="utf-8"))
        html = re.sub(r"<math .*?</math>", formula, html.replace("&nbsp;", "\xa0"), flags=re.DOTALL)
        page.write_text(html, encoding="utf-8")
