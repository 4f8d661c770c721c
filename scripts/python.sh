#!/bin/sh
# Runs its arguments with $PYTHON, or else with a Python on the PATH that is new enough.
if [ -n "${PYTHON:-}" ]; then
    command -v "$PYTHON" >/dev/null && exec "$PYTHON" "$@"
    echo "PYTHON is set to $PYTHON, but there is no such program." >&2
    exit 1
fi

too_old=
for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
    status=0
    "$python" -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else 3)' </dev/null >/dev/null 2>&1 || status=$?
    [ $status = 0 ] && exec "$python" "$@"
    [ $status = 3 ] && too_old=${too_old:-$python}
done

# The script itself says which version it found and which it needs.
[ -n "$too_old" ] && exec "$too_old" "$@"
echo "Block Dominoes needs Python 3.11 or newer, and found no Python. Get it from https://www.python.org/downloads/" >&2
exit 1
