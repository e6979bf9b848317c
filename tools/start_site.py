"""What nbdev does to each notebook before Quarto renders it; `doc_procs` in pyproject.toml names these."""

import ast
import re
from typing import Any

from nbdev.frontmatter import FrontmatterProc
from nbdev.process import Processor

TITLE = r"\A# .*\s*(> .*\s*)?"
SECTIONS = r'(?s)\n\n +(Parameters|Attributes|Returns|Examples)\n +-{3,}\n.*?(?=""")'


class Title(FrontmatterProc):  # type: ignore[misc]
    """Take the title and the summary from the first cell, and keep the rest of it, which nbdev drops."""

    def cell(self, cell: Any) -> None:
        source = cell.source
        super().cell(cell)
        if source and cell.source is None and cell.cell_type == "markdown":
            cell.source = re.sub(TITLE, "", source)


def bound(statement: ast.stmt) -> set[str]:
    """The names that a statement imports."""
    aliases = statement.names if isinstance(statement, ast.Import | ast.ImportFrom) else []
    return {(alias.asname or alias.name).split(".")[0] for alias in aliases}


def folded(label: str, code: str) -> str:
    return f"#| code-fold: true\n#| code-summary: {label}\n{code}"


class Code(Processor):  # type: ignore[misc]
    """Make the code on a page whole, by folding what nbdev would remove: exported cells, and hidden imports in use.

    A docstring's sections are left to the reference.
    """

    def begin(self) -> None:
        cells = [c for c in self.nb.cells if c.cell_type == "code" and "hide" not in c.directives_]
        self.wanted: set[str] = set()
        for cell in reversed([c for c in cells if c.directives_.get("echo") != "false"]):
            tree = ast.parse(cell.source or "")
            self.wanted |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
            self.wanted = self.wanted.difference(*map(bound, tree.body))

    def cell(self, cell: Any) -> None:
        code, directives = cell.source, cell.directives_
        if "default_exp" in directives:
            cell.source = None
        elif "hide" in directives:
            needed = [line for line in ast.parse(code).body if bound(line) & self.wanted]
            self.wanted = self.wanted.difference(*map(bound, needed))
            cell.source = folded("Imports", "\n".join(map(ast.unparse, needed))) if needed else None
            cell.outputs = []
        elif "export" in directives:
            label = "Supporting code" if re.search(r"(?m)^(def|class) ", code) else "Set-up"
            cell.source = folded(label, re.sub(SECTIONS, "", code))
        elif "exports" in directives:
            cell.source = re.sub(SECTIONS, "", code)
