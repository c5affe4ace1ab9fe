"""Run the named parts, or all. The exit status is 1 if any target is missed."""

import asyncio
import resource
import sys
from importlib import import_module

PARTS = (
    "load",
    "disk",
    "sockets",
    "bots",
    "fairness",
    "arena",
    "tournament",
    "visit",
    "lighthouse",
    "history",
    "churn",
)
MOST_SECONDS = 3600  # for one part, so that a lost message cannot hang the run
OPEN_FILES = 12_000


async def report(name: str) -> bool:
    """Print a part's rows, and say whether it met its targets."""
    print(f"== {name}", flush=True)
    met = True
    async with asyncio.timeout(MOST_SECONDS):
        async for row in import_module(f"bench.server.{name}").run():
            verdict = "MISS" if not row.met else "ok" if row.target else ""
            target = f" (target: {row.target})" if row.target else ""
            print(f"{verdict:4} {row.what}: {row.measured}{target}", flush=True)
            met &= row.met
    return met


def main(parts: list[str]) -> int:
    if unknown := [name for name in parts if name not in PARTS]:
        print(f"no part {unknown[0]!r}: choose from {', '.join(PARTS)}", file=sys.stderr)
        return 2
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    met = [asyncio.run(report(name)) for name in parts or PARTS]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
