"""The API reference, as Markdown, from the package's own signatures and docstrings."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from textwrap import fill
from types import ModuleType
from typing import Any

import robel
from robel.core.results import Result
from robel.robust.losses import Loss
from robel.robust.models import Model

MAIN = ["el_2samp", "el_1samp", "el_ksamp", "m_estimate", "posterior", "coverage", "power", "sample_size"]


def call(name: str, thing: Any) -> str:
    """The signature, without its annotations."""
    parameters = inspect.signature(thing).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self" and p.name[0] != "_"]
    return f"{name}{inspect.Signature(bare)}"


def members(cls: type) -> Iterator[str]:
    """A table row for each public method and property that `cls` is the first to have."""
    for name, member in vars(cls).items():
        inherited = any(hasattr(base, name) for base in cls.__bases__)
        computed = isinstance(member, property | cached_property)
        if not (name.startswith("_") or inherited) and (computed or inspect.isfunction(member)):
            about = " ".join((inspect.getdoc(member) or "").split()).replace("|", r"\|")
            yield f"| `{name if computed else call(name, member)}` | {about} |"


def entry(name: str, thing: Any, prefix: str | None) -> Iterator[str]:
    """One name. With no `prefix` it is something that is returned, and never called."""
    yield f"### `{name}`"
    if prefix and not (inspect.isclass(thing) and issubclass(thing, Warning)):
        yield f"```python\n{fill(call(f'{prefix}.{name}', thing), 100, subsequent_indent='    ')}\n```"
    yield inspect.getdoc(thing) or ""
    if inspect.isclass(thing) and (rows := list(members(thing))):
        yield "\n".join(["| member | what it gives |", "|---|-----|", *rows])
    source = Path(inspect.getmodule(thing).__file__).read_text(encoding="utf-8")  # type: ignore[union-attr, arg-type]
    (notebook,) = re.findall(r"File to edit: .*?nbs/(.*\.ipynb)", source)
    yield f"[Derivation and code]({notebook})"


def public(module: ModuleType) -> dict[str, Any]:
    """The main functions, then the other functions, then the classes."""
    things = {name: thing for name in module.__all__ if callable(thing := getattr(module, name))}
    first = {name: things[name] for name in MAIN if name in things}
    return first | dict(sorted(things.items(), key=lambda item: inspect.isclass(item[1])))


def descendants(cls: type[Any]) -> Iterator[type[Any]]:
    for child in cls.__subclasses__():
        yield child
        yield from descendants(child)


def sections() -> Iterable[tuple[str, str | None, dict[str, Any]]]:
    top, study, explore = public(robel), public(robel.study), public(robel.explore)

    def take(base: type) -> dict[str, Any]:
        return {
            n: top.pop(n)
            for n, thing in list(top.items())
            if inspect.isclass(thing) and issubclass(thing, base)
        }

    models, losses, warnings = take(Model), take(Loss), take(Warning)
    results = [cls for cls in descendants(Result) if cls.__name__ not in study and any(members(cls))]
    return [
        ("Estimates and tests", "robel", top),
        ("Models", "robel", models),
        ("Losses", "robel", losses),
        ("Results", None, {cls.__name__: cls for cls in results} | warnings),
        ("Studies", "robel.study", study),
        ("Explorers", "robel.explore", explore),
        ("Data sets", "robel.datasets", public(robel.datasets)),
    ]


def page() -> str:
    parts = []
    for title, prefix, things in sections():
        parts.append(f"## {title}")
        parts += [part for name, thing in things.items() for part in entry(name, thing, prefix)]
    return "\n\n".join(parts)
