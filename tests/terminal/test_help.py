import pytest
import typer.main
from typer.testing import CliRunner

from block_dominoes.terminal.app import app


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_a_switch_is_not_shown_as_taking_a_value(command):
    shown = CliRunner().invoke(app, [*command.split(), "--help"])
    assert shown.exit_code == 0
    assert "Show this message" in shown.output
    assert "<bool>" not in shown.output
