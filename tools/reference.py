"""The API reference, as Markdown, from the package's own signatures and docstrings."""

import doctest
import inspect
import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path
from textwrap import dedent, fill
from types import ModuleType
from typing import Any

import robel
from robel.core.docs import SHARED, entries, sections
from robel.core.results import Result
from robel.robust.losses import Loss
from robel.robust.models import Model

# Quarto leaves the headings of a page's first element out of the search, so the page must not open with a section.
OPENING = """Each example runs as it stands, and `#>` marks what it prints. In Python, `help()` gives the same text,
with the [shared options](#shared-options) written out."""
MAIN = ["compare", "el_2samp", "el_1samp", "el_ksamp", "el_fit", "m_estimate", "posterior"]
MAIN += ["coverage", "power", "sample_size"]


def public(module: ModuleType) -> dict[str, Any]:
    """The main functions, then the other functions, then the classes; each by its full name."""
    things = {name: thing for name in module.__all__ if callable(thing := getattr(module, name))}
    first = {name: things[name] for name in MAIN if name in things}
    ordered = first | dict(sorted(things.items(), key=lambda item: inspect.isclass(item[1])))
    return {f"{module.__name__}.{name}": thing for name, thing in ordered.items()}


def descendants(cls: type[Any]) -> Iterator[type[Any]]:
    for child in cls.__subclasses__():
        if child.__module__.startswith("robel."):
            yield from [] if child.__name__.startswith("_") else [child]
            yield from descendants(child)


def groups() -> dict[str, dict[str, Any]]:
    """Every public name. A result, which is returned and never called, has no module before its name."""
    top, study, explore = public(robel), public(robel.study), public(robel.explore)

    def take(base: type) -> dict[str, Any]:
        return {n: top.pop(n) for n, t in list(top.items()) if inspect.isclass(t) and issubclass(t, base)}

    models, losses, warnings = take(Model), take(Loss), take(Warning)
    results = [cls for cls in descendants(Result) if cls not in study.values() and has_example(cls)]
    return {
        "Estimates and tests": top,
        "Models": models,
        "Losses": losses,
        "Results": {cls.__name__: cls for cls in results} | warnings,
        "Studies": study,
        "Explorers": explore,
        "Data sets": public(robel.datasets),
    }


def layers(cls: type) -> list[type]:
    """A class, and the private bases in which a long one is written."""
    return [cls, *takewhile(lambda base: base.__name__.startswith("_"), cls.__mro__[1:])]


def defined(cls: type) -> dict[str, Any]:
    return {name: member for layer in layers(cls)[::-1] for name, member in vars(layer).items()}


def named(cls: type) -> list[str]:
    return [*defined(cls), *(name for layer in layers(cls) for name in inspect.get_annotations(layer))]


def members(cls: type) -> dict[str, Any]:
    """The public ones that a class defines, itself or in the private classes that it is built from."""
    parts = [members(base) for base in cls.__bases__ if base.__name__.startswith("_")]
    return {k: v for part in [*parts, vars(cls)] for k, v in part.items() if not k.startswith("_")}


def has_example(thing: Any) -> bool:
    return "Examples" in sections(thing.__doc__ or "")


def methods(cls: type) -> dict[str, Any]:
    """Those that are for users, and so have an example. A second name for one is left out."""
    own = {name: getattr(cls, name) for name in members(cls)}
    return {name: f for name, f in own.items() if getattr(f, "__name__", "") == name and has_example(f)}


def attributes(cls: type) -> dict[str, str]:
    """The entries of a class's Attributes section, and for a result those of its properties too."""
    found = entries(sections(cls.__doc__ or "").get("Attributes", ""))
    for name, member in members(cls).items() if issubclass(cls, Result) else ():
        if isinstance(member, property | cached_property) and member.__doc__:
            found[name] = f"{name}\n{inspect.getdoc(member)}"
    return found


def unexplained(cls: type) -> set[str]:
    """What a result shows without an underscore, and the reference does not explain."""
    listed = [base for base in cls.__mro__ if base in everything().values()]
    shown = {*dir(cls), *(name for base in cls.__mro__ for name in inspect.get_annotations(base))}
    explained = {name for base in listed for name in attributes(base)}
    explained |= {name for name in dir(cls) if getattr(cls, name, None) in everything().values()}
    return {name for name in shown - explained if not name.startswith("_")}


@cache
def everything() -> dict[str, Any]:
    """Every public name, and the methods of each."""
    things = {name: thing for group in groups().values() for name, thing in group.items()}
    classes = {name: thing for name, thing in things.items() if inspect.isclass(thing)}
    return things | {f"{name}.{m}": f for name, cls in classes.items() for m, f in methods(cls).items()}


def signature(thing: Any) -> inspect.Signature | None:
    """None for a class that users do not call."""
    if inspect.isclass(thing) and issubclass(thing, Result | Warning):
        return None
    parameters = inspect.signature(thing).parameters.values()
    return inspect.Signature([p.replace(annotation=p.empty) for p in parameters if p.name != "self"])


def linked(text: str) -> str:
    """`text` on one line, with its strings set as code, and a link wherever it mentions a public name."""
    homes = {name.removeprefix("robel."): name for name in NAMES}

    def mark(match: re.Match[str]) -> str:
        code = match[0].strip("`")
        return f"[`{code}`](#{homes[name]})" if (name := code.removesuffix("()")) in homes else f"`{code}`"

    return re.sub(r'`[^`]*`|"[^" ]*"', mark, " ".join(text.split()))


def kind(head: str) -> str:
    """The type at the head of an entry."""
    return f"[{linked(text)}]{{.kind}}" if (text := head.partition(" : ")[2]) else ""


def definition(entry: str) -> str:
    head, _, text = entry.partition("\n")
    return f"`{head.partition(' : ')[0]}` {kind(head)}\n:   {linked(text)}"


def listing(heading: str, section: dict[str, str]) -> Iterator[str]:
    """A section's entries. A shared option is a link to its one explanation."""
    shared = [name for name, entry in section.items() if entry == SHARED.get(name)]
    yield from [f"[{heading}]{{.rubric}}"] if section else []
    yield from map(definition, dict.fromkeys(e for name, e in section.items() if name not in shared))
    if shared:
        yield "Shared options: " + ", ".join(f"[`{name}`](#option-{name})" for name in shared) + "."


def example(text: str) -> Iterator[str]:
    """Code that can be copied, with what it prints as comments."""
    lines = []
    for step in doctest.DocTestParser().get_examples(text):
        lines += [step.source.rstrip(), *(f"#> {line}" for line in dedent(step.want).splitlines())]
    yield from ["[Examples]{.rubric}", "```python\n" + "\n".join(lines) + "\n```"]


def entry(name: str, thing: Any, level: str = "##") -> Iterator[str]:
    title = name.removeprefix("robel.") if level == "##" else ".".join(name.split(".")[-2:])
    yield f"{level} `{title}` {{#{name}}}"
    if (arguments := signature(thing)) is not None:
        call = fill(f"{name if level == '##' else title}{arguments}", 100, subsequent_indent="    ")
        yield f"```python\n{call}\n```"
    parts = sections(thing.__doc__ or "")
    yield from map(linked, parts[""].split("\n\n"))
    if parents := [
        f"`{base.__name__}`" for base in getattr(thing, "__bases__", ()) if base.__name__ in NAMES
    ]:
        yield linked(f"It also has the attributes and methods of {', '.join(parents)}.")
    yield from listing("Parameters", entries(parts.get("Parameters", "")))
    yield from listing("Attributes", attributes(thing) if inspect.isclass(thing) else {})
    if returned := parts.get("Returns"):
        head, _, text = returned.partition("\n")
        homes = {full.split(".")[-1]: full for full in NAMES}
        head = re.sub(r"\b[A-Z]\w+", lambda m: f"[`{m[0]}`](#{homes[m[0]]})" if m[0] in homes else m[0], head)
        yield from ["[Returns]{.rubric}", f"{head}\n:   {linked(text)}"]
    yield from example(parts.get("Examples", ""))
    if level == "##":
        source = Path(inspect.getfile(inspect.unwrap(thing))).read_text(encoding="utf-8")
        (notebook,) = re.findall(r"File to edit: .*?nbs/(.*\.ipynb)", source)
        yield f"[Derivation and code]({notebook})"
    for method, function in methods(thing).items() if inspect.isclass(thing) else ():
        yield from entry(f"{name}.{method}", function, "###")


NAMES = [name for group in groups().values() for name in group]


def page() -> str:
    parts = [OPENING]
    for title, things in groups().items():
        parts += [f"# {title}", *(part for name, thing in things.items() for part in entry(name, thing))]
    parts += ["# Shared options"]
    for name, text in SHARED.items():
        head, _, about = text.partition("\n")
        parts += [f"## `{name}` {{#option-{name}}}", kind(head), linked(about)]
    return "\n\n".join(parts)
