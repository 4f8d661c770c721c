"""Stands in for `pip install`: logs its call, and installs a command that reports how it was run."""

import sys
import time
from pathlib import Path

COMMAND = """\
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "cwd": os.getcwd(), "pid": os.getpid(), "in": sys.stdin.read()}))
sys.exit(int(os.environ.get("EXIT_WITH", 0)))
"""

if __name__ == "__main__":
    with Path("installs.log").open("a") as log:
        print(*sys.argv[sys.argv.index("--editable") + 1 :], file=log)
    sys.stdin.read()
    print("pip is running", flush=True)
    while Path("hold").exists():
        time.sleep(0.02)
    if Path("offline").exists():
        sys.exit("pip has no network")
    program = Path(sys.prefix, "bin", "block-dominoes")
    program.with_suffix(".py").write_text(COMMAND)
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{program}.py" "$@"\n')
    program.chmod(0o755)
