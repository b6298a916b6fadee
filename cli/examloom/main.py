"""The entry point. It loads only the command that was asked for."""

import atexit
import gc
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from examloom import commands
from examloom.collector import collect_less_often


def command_names() -> list[str]:
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]
    return sorted(names, key=lambda name: (name != "create", name))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"examloom {version('examloom')}")
        raise typer.Exit


def build(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback()
    def examloom(
        version: Annotated[
            bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
        ] = False,
    ) -> None:
        """Curriculum-aligned school tests with verified answer keys."""

    for name in names:
        module = import_module(f"{commands.__name__}.{name.replace('-', '_')}")
        group: typer.Typer = module.app
        if len(group.registered_commands) == 1 and not group.registered_callback:
            command = group.registered_commands[0]
            command.name = name
            app.registered_commands.append(command)
        else:
            app.add_typer(group, name=name, no_args_is_help=True)
    return app


def main() -> None:
    collect_less_often()
    # Otherwise the interpreter would take every loaded object apart before it exits.
    atexit.register(gc.freeze)
    names = command_names()
    build([name for name in sys.argv[1:2] if name in names] or names)(prog_name="examloom")
