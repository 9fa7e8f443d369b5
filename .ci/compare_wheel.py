"""Fail if a wheel lacks a file of the tree: setuptools leaves an unlisted package out silently."""

import sys
import zipfile
from pathlib import Path

packed = set(zipfile.ZipFile(sys.argv[1]).namelist())
files = (path for top in ("engine", "missions", "ui") for path in Path(top).rglob("*"))
wanted = {f"tftd/{path.as_posix()}" for path in files if path.is_file() and path.suffix != ".pyc"}
if missing := sorted(wanted - packed):
    sys.exit("Not in the wheel:\n" + "\n".join(missing))
print(f"The wheel has all {len(wanted)} files.")
