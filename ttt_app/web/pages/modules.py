"""Scripts are written as small modules, and those of a first visit are served a folder at a time.

Over HTTP/1.1 a browser fetches six files in a round trip, so on a slow link their number costs
more than their size. A joined module becomes a function, which runs when it is first imported.
eslint.config.js allows only the forms of import and export that are rewritten rightly here.
"""

import posixpath
import re

Scripts = dict[str, str]  # by path

# Each joined file, and the scripts for whose sake it holds its folder's modules.
JOINED = {
    "js/joined.js": ("js/frame.js", "js/pages/home.js"),
    "js/game/joined.js": ("js/game/page.js",),
}

_IMPORT = re.compile(r'^import (?:(?:\* as )?([^";]+) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) ([\w$]+))", re.M)
_ONCE = "const once = (run, exports) => () => (exports ??= run());"


def imports_of(scripts: Scripts, path: str) -> list[str]:
    """Everything that a module imports, at any depth."""
    direct = [_resolved(path, found[2]) for found in _IMPORT.finditer(scripts[path])]
    return list(
        dict.fromkeys(each for name in direct for each in (name, *imports_of(scripts, name)))
    )


def joined(scripts: Scripts) -> Scripts:
    homes = {
        module: home
        for home, roots in JOINED.items()
        for root in roots
        for module in imports_of(scripts, root)
        if posixpath.dirname(module) == posixpath.dirname(home)
    }
    parts: dict[str, list[str]] = {home: [_ONCE] for home in JOINED}
    for path in scripts:
        imports, body = _linked(scripts[path], path, homes)
        if path in homes:
            names = ", ".join(found[2] for found in _EXPORT.finditer(body))
            body = _EXPORT.sub(r"\1", body)
            body = (
                f"export const {_name(path)} = once(() => {{\n{body}\nreturn {{ {names} }};\n}});"
            )
        parts.setdefault(homes.get(path, path), []).extend((*imports, body))
    return {path: "\n".join(dict.fromkeys(lines)) for path, lines in parts.items()}


def _linked(source: str, path: str, homes: dict[str, str]) -> tuple[list[str], str]:
    """The imports that a module's file needs, and the module as it takes its names from those."""
    imports = []

    def link(found: re.Match[str]) -> str:
        wanted, module = found[1], _resolved(path, found[2])
        name, home = _name(module), homes.get(module)
        if home is None:
            imports.append(f'import * as {name} from "{found[2]}";')
        elif home != homes.get(path):
            imports.append(
                f'import {{ {name} }} from "./{posixpath.relpath(home, posixpath.dirname(path))}";'
            )
        exports = f"{name}()" if home else name
        return f"const {wanted.replace(' as ', ': ')} = {exports};" if wanted else f"{exports};"

    return imports, _IMPORT.sub(link, source)


def _resolved(importer: str, relative: str) -> str:
    return posixpath.normpath(f"{posixpath.dirname(importer)}/{relative}")


def _name(path: str) -> str:
    return re.sub(r"\W", "_", path)
