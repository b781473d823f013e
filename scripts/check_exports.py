#!/usr/bin/env python3
"""Checks that shared libraries export every function that the public headers declare, and nothing else.

usage: scripts/check_exports.py LIBRARY...
"""

import re
import sys
from pathlib import Path

from symbols import ROOT, finish, read_symbols

COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
DECLARATION = re.compile(r"^\s*(?:RLAPI|RMAPI)\s[^(;]*?(\w+)\s*\(", re.MULTILINE)


def declared_functions() -> set[str]:
    headers = (COMMENT.sub("", path.read_text(encoding="utf-8")) for path in ROOT.glob("include/**/*.h"))
    return {name for text in headers for name in DECLARATION.findall(text)}


def main(libraries: list[Path]) -> None:
    declared = declared_functions()
    faults = []
    for library in libraries:
        if not library.exists():
            sys.exit(f"{library} is not there; run make first")
        exported = {symbol.name for symbol in read_symbols([library], "--dynamic", "--defined-only")}
        faults += [f"{library}: {name} is declared but not exported" for name in sorted(declared - exported)]
        faults += [f"{library}: {name} is exported but not declared" for name in sorted(exported - declared)]
    finish(faults, f"exactly the {len(declared)} declared functions are exported")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main([Path(argument) for argument in sys.argv[1:]])
