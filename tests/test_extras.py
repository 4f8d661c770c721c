import re

import pytest

from tests.support import run_python

HIDE = "import sys; sys.modules[{!r}] = None\n"


def names_the_command(message, extra):
    return re.search(rf'python\S* -m pip install (-e )?"\.\[{extra}\]"$', message)


@pytest.mark.parametrize(
    ("adapter", "hidden", "extra"), [("pettingzoo", "pettingzoo", "rl"), ("openspiel", "pyspiel", "spiel")]
)
def test_an_adapter_without_its_extra_names_the_command(adapter, hidden, extra):
    code = f"try: import block_dominoes.adapters.{adapter}\nexcept ImportError as error: print(error)"
    assert names_the_command(run_python("-c", HIDE.format(hidden) + code).stdout, extra)


def test_the_command_without_dask_names_the_command():
    code = HIDE.format("distributed") + "from block_dominoes.terminal.app import main; main()"
    done = run_python("-c", code, "arena", "heavy", "random", "--scheduler", "inproc://none")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert names_the_command(done.stderr, "cluster")
