"""`examloom setup`."""

import shlex
import subprocess
import sys

import typer

from examloom import system
from examloom.console import WorkspaceOption, fail, say
from examloom_contracts.errors import Refusal

app = typer.Typer()


@app.command()
def setup(workspace: WorkspaceOption = None) -> None:
    """Install the system packages that are missing, through apt or Homebrew."""
    try:
        if lacking := system.missing():
            _install(lacking)
    except Refusal as refusal:
        fail(refusal.problem)
    say("All system packages are installed.")


def _install(lacking: list[system.Requirement]) -> None:
    for requirement in lacking:
        say(f"Installing {requirement.name}, for {requirement.purpose}.")
    commands = system.install_commands(lacking)
    for command in commands:
        say(f"$ {shlex.join(command)}")
        # An update that fails on one of the machine's other sources need not stop the install.
        subprocess.run(command, stdout=sys.stderr, check=False)
    if still := system.missing(lacking):
        raise Refusal(
            "setup_failed",
            f"{', '.join(requirement.name for requirement in still)} could not be installed. "
            f"As an administrator, run: {shlex.join(commands[-1])}",
            bad_request=False,
        )
