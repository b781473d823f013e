"""What the checks of built files share: reading symbol tables, and reporting."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple, NoReturn

ROOT = Path(__file__).resolve().parent.parent


class Symbol(NamedTuple):
    file: Path
    name: str


def read_symbols(files: list[Path], *options: str) -> list[Symbol]:
    """Lists the global symbols of the files that nm's options select."""
    command = ["nm", "--portability", "--print-file-name", "--extern-only", *options, *map(str, files)]
    listing = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = (line.rpartition(": ") for line in listing.splitlines())
    return [Symbol(Path(file), fields.split()[0]) for file, _, fields in rows if file]


def finish(faults: list[str], success: str) -> NoReturn:
    print("\n".join(faults) or success)
    sys.exit(1 if faults else 0)
