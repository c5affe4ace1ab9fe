"""Run the named sections, or all. The exit status is 1 if any target is missed."""

import sys
from importlib import import_module

SECTIONS = (
    "speed",
    "exact",
    "chains",
    "levels",
    "gomoku",
    "limits",
    "instant",
    "outright",
    "ultimate",
    "solving",
    "estimates",
    "referee",
)


def main(sections: list[str]) -> int:
    if unknown := [name for name in sections if name not in SECTIONS]:
        print(f"no section {unknown[0]!r}: choose from {', '.join(SECTIONS)}", file=sys.stderr)
        return 2
    missed = False
    for name in sections or SECTIONS:
        print(f"== {name}", flush=True)
        # Imported late, so that only the sections with peers need them installed.
        for row in import_module(f"bench.engine.{name}").run():
            verdict = "ok  " if row.met else "MISS"
            print(f"{verdict} {row.what}: {row.measured} (target: {row.target})", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
