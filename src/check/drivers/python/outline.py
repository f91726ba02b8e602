"""Parses the files named on standard input, and those that they import, and prints an outline of each.

program/source/outline.rs reads the result, and says what the kinds mean.
"""
import sys

# With -c the current folder comes first, where a token.py would hide Python's own.
sys.path = [folder for folder in sys.path if folder]

import ast  # noqa: E402
import importlib.util  # noqa: E402
import itertools  # noqa: E402
import json  # noqa: E402
from pathlib import Path  # noqa: E402
from typing import Any, Iterator  # noqa: E402

DEEPEST = 100
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

# A child is a node, or the statements of a block.
Description = tuple[str, str, list[Any]]


def parts(node: ast.AST) -> Iterator[Any]:
    """The children that have a place in the text."""
    for _, value in ast.iter_fields(node):
        items = value if isinstance(value, list) else [value]
        if items and isinstance(items[0], ast.stmt):
            yield items
            continue
        for item in items:
            if hasattr(item, "lineno"):
                yield item
            elif isinstance(item, ast.AST):
                yield from parts(item)


def describe(node: Any) -> Description:
    """The node's kind, its name and its children."""
    if isinstance(node, list):
        return "block", "", node
    if isinstance(node, (*DEFINITIONS, ast.Lambda)):
        return "definition", getattr(node, "name", ""), list(parts(node))
    if isinstance(node, ast.arg):
        return "parameter", node.arg, []
    if isinstance(node, ast.Assign):
        return "assignment", "", [*node.targets, node.value]
    if isinstance(node, ast.AnnAssign) and node.value:
        return "assignment", "", [node.target, node.value]
    if isinstance(node, ast.Call):
        return "call", "", [node.func, *node.args, *node.keywords]
    if isinstance(node, ast.keyword):
        return "labelled", node.arg or "", [node.value]
    if isinstance(node, ast.Attribute):
        return "member", node.attr, [node.value]
    if isinstance(node, ast.Subscript):
        return "index", "", [node.value, node.slice]
    if isinstance(node, ast.Name):
        return "name", node.id, []
    if isinstance(node, (ast.List, ast.Tuple)):
        return "list", "", node.elts
    if isinstance(node, ast.Dict):
        return "list", "", node.values
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return "text", node.value.encode(errors="replace").decode(), []
    if isinstance(node, (ast.Constant, ast.UnaryOp)) and ast.unparse(node).lstrip("-").isdigit():
        return "number", ast.unparse(node), []
    if isinstance(node, (ast.Return, ast.Assert, ast.Global, ast.Nonlocal, ast.Await)):
        return "unrepeatable", "", list(parts(node))
    return "other", "", list(parts(node))


def rows(node: Any, depth: int, line_starts: list[int]) -> Iterator[list[object]]:
    kind, name, children = describe(node)
    first, last = (node[0], node[-1]) if isinstance(node, list) else (node, node)
    start = line_starts[first.lineno - 1] + first.col_offset
    end = line_starts[last.end_lineno - 1] + last.end_col_offset
    yield [depth, kind, name, start, end]
    if depth < DEEPEST:
        for child in children:
            yield from rows(child, depth + 1, line_starts)


def imported_files(tree: ast.AST, path: Path) -> Iterator[Path]:
    for node in ast.walk(tree):
        if not isinstance(node, (ast.Import, ast.ImportFrom)):
            continue
        package = getattr(node, "module", None) or ""
        for name in [package, *(f"{package}.{alias.name}" for alias in node.names)]:
            inner = name.strip(".").replace(".", "/")
            folders = [path.parent, path.parent.parent]
            files = [folder / file for folder in folders for file in [f"{inner}.py", f"./{inner}/__init__.py"]]
            yield from itertools.islice(filter(Path.is_file, files), 1)


def outline(path: Path) -> dict[str, Any]:
    try:
        text = importlib.util.decode_source(path.read_bytes())
        tree = ast.parse(text, str(path))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"path": str(path), "error": message, "line": getattr(error, "lineno", None), "imports": []}
    line_starts = [0, *itertools.accumulate(len(line) + 1 for line in text.encode().split(b"\n"))]
    return {
        "path": str(path),
        "text": text,
        "imports": [str(file) for file in imported_files(tree, path)],
        "rows": list(rows(tree.body, 0, line_starts)) if tree.body else [],
    }


paths = json.load(sys.stdin)
for path in paths:
    file = outline(Path(path))
    paths.extend(other for other in dict.fromkeys(file["imports"]) if other not in paths)
    print(json.dumps(file))
