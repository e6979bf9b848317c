"""What nbdev does to each notebook before Quarto renders it; `doc_procs` in pyproject.toml names these."""

import re
from typing import Any

from nbdev.frontmatter import FrontmatterProc

TITLE = r"\A# .*\s*(> .*\s*)?"
SECTIONS = r'(?s)\n\n +(Parameters|Attributes|Returns|Examples)\n +-{3,}\n.*?(?=""")'


class Title(FrontmatterProc):  # type: ignore[misc]
    """Take the title and the summary from the first cell, and keep the rest of it, which nbdev drops."""

    def cell(self, cell: Any) -> None:
        source = cell.source
        super().cell(cell)
        if source and cell.source is None and cell.cell_type == "markdown":
            cell.source = re.sub(TITLE, "", source)


def shown_code(cell: Any) -> None:
    """Fold the exported cells that the text does not discuss, so that the code on a page is whole.

    A docstring's sections are left to the reference.
    """
    if cell.cell_type != "code" or not cell.source:
        return
    if "default_exp" in cell.directives_:
        cell.source = None
    elif "export" in cell.directives_:
        label = "Supporting code" if re.search(r"(?m)^(def|class) ", cell.source) else "Set-up"
        cell.source = f"#| code-fold: true\n#| code-summary: {label}\n{cell.source}"
    if cell.directives_.keys() & {"export", "exports"}:
        cell.source = re.sub(SECTIONS, "", cell.source)
