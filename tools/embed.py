"""Writes a C file that holds the bytes of some files: embed.py HEADER OUTPUT FILE..."""

import sys
from pathlib import Path


def definition(path: Path) -> str:
    name = path.name.replace(".", "_")
    numbers = ",".join(map(str, path.read_bytes() + b"\0"))
    return f"const unsigned char {name}[] = {{{numbers}}};\n"


def main() -> None:
    header, output, *inputs = sys.argv[1:]
    definitions = "".join(definition(Path(name)) for name in inputs)
    Path(output).write_text(f'#include "{header}"\n{definitions}')


if __name__ == "__main__":
    main()
