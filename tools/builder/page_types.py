"""The page's types, written from the engine's own: protocol.d.ts, and the guide's facts.d.ts.

It is not done through a JSON schema, because msgspec's cannot hold a union of TypedDicts, and an
event is one.
"""

import inspect
import json
from collections.abc import Mapping, Sequence
from enum import Enum
from importlib import import_module
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from belot.session.routes import every_route
from tools.builder import ROOT, BuildError, fact_shapes, folders

_PLAIN = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    object: "unknown",
    None: "null",
    NoneType: "null",
}


def write() -> None:
    folders.write(ROOT / "web/engine", {"protocol.d.ts": declarations().encode()})
    folders.write(ROOT / "web/guide", {"facts.d.ts": fact_declarations().encode()})


def fact_declarations() -> str:
    shapes = list(filter(is_typeddict, vars(fact_shapes).values()))
    own = [shape for shape in shapes if shape.__module__ == fact_shapes.__name__]
    borrowed = ", ".join(shape.__name__ for shape in shapes if shape not in own)
    return (
        "// Generated from tools/builder/fact_shapes.py by every build.\n"
        f'import type {{ {borrowed} }} from "../engine/protocol.js";\n'
    ) + "".join(map(_declaration, own))


def declarations() -> str:
    shapes = _shapes()
    requests = [
        f"  {name}: {{ request: {_type(route.request)}; data: {_type(route.data)} }};\n"
        for name, route in sorted(every_route().items())
    ]
    return "".join(
        [
            "// Generated from the engine's requests by every build.\n",
            *(_declaration(shapes[name]) for name in sorted(shapes)),
            f"\nexport interface Requests {{\n{''.join(requests)}}}\n",
        ]
    )


def _shapes() -> dict[str, Any]:
    """Every TypedDict that the protocol defines or imports, and those that they hold."""
    shapes: dict[str, Any] = {}
    features = sorted(path.parent.name for path in (ROOT / "belot").glob("*/protocol.py"))
    modules = [*(f"belot.{feature}.protocol" for feature in features), "belot.session.summaries"]
    names = (vars(import_module(module)).values() for module in modules)
    kinds: list[Any] = [kind for named in names for kind in named if is_typeddict(kind)]
    kinds += [kind for route in every_route().values() for kind in (route.request, route.data)]
    while kinds:
        kind = kinds.pop()
        kinds += get_args(kind)
        if not is_typeddict(kind) or shapes.get(kind.__name__) is kind:
            continue
        if shapes.setdefault(kind.__name__, kind) is not kind:
            raise BuildError(f"The protocol has two shapes called {kind.__name__}.")
        kinds += kind.__annotations__.values()
    return shapes


def _declaration(shape: Any) -> str:
    fields = "".join(
        f"  {name}{'?' * (name in shape.__optional_keys__)}: {_type(kind)};\n"
        for name, kind in shape.__annotations__.items()
    )
    comment = f"/** {inspect.cleandoc(shape.__doc__)} */\n" if shape.__doc__ else ""
    variables = "".join(f"<{_type(part)}>" for part in getattr(shape, "__parameters__", ()))
    return f"\n{comment}export type {shape.__name__}{variables} = {{\n{fields}}};\n"


def _type(kind: Any) -> str:
    form, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        raise BuildError("The protocol uses Any, which would stop tsc from checking every request.")
    if form in (NotRequired, Annotated):
        return _type(parts[0])
    if form is Literal:
        return " | ".join(map(json.dumps, parts))
    if form in (Union, UnionType):
        return " | ".join(map(_type, parts))
    if form in (dict, Mapping):
        return f"Record<string, {_type(parts[1])}>"
    if form in (list, Sequence):
        return f"Array<{_type(parts[0])}>"
    if form is tuple:
        return f"[{', '.join(map(_type, parts))}]"
    if is_typeddict(form):
        return f"{_type(form)}<{_type(parts[0])}>"
    if is_typeddict(kind) or isinstance(kind, TypeVar):
        return str(kind.__name__)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return " | ".join(json.dumps(member.value) for member in kind)
    if kind not in _PLAIN:
        raise BuildError(f"The protocol uses {kind}, which JSON cannot hold.")
    return _PLAIN[kind]
