"""What the manual points to exists: pages, headings, pictures, source files, and the classes that it names."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def links(page: Path) -> list[str]:
    """The relative ones, outside code."""
    prose = re.sub(r"(?s)(`+).*?\1", "", read(page))
    return re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', prose)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them. A comment in a block of code is no heading."""
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1$", "", read(page))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page: Path, link: str) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def methods_by_class() -> dict[str, set[str]]:
    methods = defaultdict(set)
    for file in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("filters/*.py")]:
        for node in ast.parse(read(file)).body:
            if isinstance(node, ast.ClassDef):
                functions = (item for item in node.body if isinstance(item, ast.FunctionDef | ast.AsyncFunctionDef))
                methods[node.name].update(function.name for function in functions)
    return dict(methods)


@every_page
def test_links_lead_somewhere(page: Path) -> None:
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


@every_page
def test_named_source_files_exist(page: Path) -> None:
    paths = re.findall(r"`((?:bot|cogs|filters|tests|benchmarks|\.ci)/[\w./-]*)`", read(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_links_to_every_page() -> None:
    linked = {ROOT / link.partition("#")[0] for link in links(README)}
    assert [page.name for page in PAGES[1:] if page not in linked] == []


def test_the_architecture_names_real_classes_and_methods() -> None:
    methods = methods_by_class()
    methods["Studio"] = methods["Assistant"]  # an alias
    named = re.findall(r"`([A-Z][a-z]\w*)(?:\.(\w+))?`", read(ROOT / "docs" / "architecture.md"))
    assert ("Floor", "decide") in named
    assert [name for name, _ in named if name not in methods] == []
    assert [(name, method) for name, method in named if method and method not in methods[name]] == []
