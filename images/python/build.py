"""Compiles a Python robot, without running any of it, and writes its command."""

from __future__ import annotations

import functools
import os
import py_compile
import re
import shutil
import sys
from pathlib import Path

KIT, OUT, GAME = Path(os.environ["KIT"]), Path(os.environ["OUT"]), os.environ["GAME"]
SDK = KIT / "sdk" / GAME
LIBRARY_FOLDERS = ("vendor", "lib")
USUAL_NAMES = ("main.py", "__main__.py", "robot.py", "bot.py")


@functools.cache
def imports(code: bytes) -> set[str]:
    """Every name in the code's import statements."""
    statements = re.findall(rb"(?m)(?:^|;|:)[ \t]*(?:from|import)\s([^#\n]*)", code)
    return set(re.findall(r"\w+", b" ".join(statements).decode(errors="replace")))


def find_main(code: dict[Path, bytes]) -> Path:
    if named := os.environ.get("MAIN"):
        for path in (Path(named), Path(named + ".py")):
            if path in code:
                return path
        sys.exit(f"ringside.toml names {named} as main, but there is no such file.")
    own = [p for p in code if p.parts[0] not in (*LIBRARY_FOLDERS, "test", "tests") and p.name != "__init__.py"]
    own = [p for p in own if not re.match(r"test_|setup\.py|conftest\.py", p.name)] or own
    if not own:
        sys.exit("There is no script to start from.")
    depth = min(len(p.parts) for p in own)
    found = [p for p in own if len(p.parts) == depth]
    found = [p for p in found if p.name.lower() in USUAL_NAMES] or found
    imported = {name for p in own for name in imports(code[p]) - {p.stem}}
    found = [p for p in found if p.stem not in imported] or found
    found = [p for p in found if GAME in imports(code[p]) or b"stdin" in code[p] or b"input(" in code[p]] or found
    if len(found) > 1:
        names = ", ".join(map(str, found))
        sys.exit(f'The robot could start from {names}. Name one in ringside.toml: main = "{found[0]}"')
    return found[0]


def compile_all(paths: list[Path], main: Path) -> None:
    """A library may hold files that no current Python reads, so only the author's own must compile."""
    failed = False
    for path in paths:
        try:
            py_compile.compile(
                str(OUT / path),
                dfile=str(path),
                doraise=True,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
        except py_compile.PyCompileError as error:
            if path == main or path.parts[0] not in LIBRARY_FOLDERS:
                print(error.msg, file=sys.stderr)
                failed = True
    if failed:
        sys.exit(1)


def build() -> None:
    for copy in Path().glob("*.py"):
        original = SDK / copy.name
        if original.is_file() and original.read_bytes() == copy.read_bytes():
            copy.unlink()  # the kit's own is loaded already
    code = {path: path.read_bytes() for path in sorted(Path().rglob("*.py")) if path.is_file()}
    main = find_main(code)
    shutil.copytree(".", OUT, dirs_exist_ok=True)
    compile_all(list(code), main)

    # The SDK takes over standard output, so only a robot that asks for it gets it.
    has_own = any(path.name == f"{GAME}.py" and path != main for path in code)
    uses_sdk = not has_own and any(GAME in imports(text) for text in code.values())
    search = [f"{{kit}}/sdk/{GAME}"] if uses_sdk else []
    folders = dict.fromkeys([str(main.parent), ".", *filter(os.path.isdir, LIBRARY_FOLDERS)])
    if len(code) > 1 or not uses_sdk:  # a lone random.py must not hide the module that the SDK needs
        search += [os.path.normpath(f"{{robot}}/{folder}") for folder in folders]
    environment = ["PYTHONHASHSEED=0", "PYTHONSAFEPATH=1", "PYTHONPATH=" + ":".join(search)]
    command = ["env", *environment, "python3", "-B", f"{{robot}}/{main}"]
    (OUT / ".command").write_text("\n".join(command) + "\n", encoding="utf-8")


if __name__ == "__main__":
    build()
