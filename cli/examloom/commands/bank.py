"""`examloom bank`: the user's own questions."""

from pathlib import Path
from typing import Annotated

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, exit_status, explain_problem, print_json, run, say
from examloom_contracts.bank import AddBank, BankAdded, BankList, ListBanks, RemoveBank
from examloom_contracts.errors import Refusal
from examloom_contracts.events import Outcome

app = typer.Typer(help="Add, list and remove banks of your own questions.")


@app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A YAML file of items; see docs/banks.md.")],
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a bank's items and store it. A bank of the same id is replaced."""

    async def send() -> Outcome:
        async with Client(workspace) as client:
            outcome = await client.run(AddBank(file=await client.upload(file)))
        if outcome.error and not outcome.result:
            raise Refusal.of(outcome.error)
        return outcome

    outcome = run(send(), as_json)
    added = BankAdded.model_validate(outcome.result)
    for finding in added.findings:
        place = f"{finding.question_id} {finding.part})" if finding.part else finding.question_id
        say(f"{'Error' if finding.is_error else 'Warning'}, {place}: {finding.issue} {finding.suggestion}")
    if as_json:
        print_json({"status": outcome.status, **added.model_dump(mode="json"), "error": outcome.error})
    if outcome.error:
        explain_problem(outcome.error)
        raise typer.Exit(exit_status(outcome.error))
    if added.bank and not as_json:
        done = "Replaced" if added.replaced else "Added"
        print(f"{done} the bank {added.bank.id} ({added.bank.items} items).")
        print(f"Tests on its topic now draw on it; --skills {added.bank.id} uses it alone.")


@app.command("list")
def list_banks(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """The banks that you have added."""
    banks = run(_ask(workspace, None), as_json).banks
    if as_json:
        print_json(banks)
        return
    if not banks:
        say("You have no banks. Add one with 'examloom bank add FILE'.")
    for bank in banks:
        grades = "-".join(map(str, dict.fromkeys(bank.grades)))
        about = f"{', '.join(bank.subjects)}, grade {grades}, {bank.language}, {bank.items} items"
        print(f"{bank.id}: {bank.title} ({about})")


@app.command()
def remove(
    bank_id: Annotated[str, typer.Argument(metavar="ID")],
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Remove a bank. Tests that were made from it stay."""
    remaining = run(_ask(workspace, bank_id), as_json).banks
    if as_json:
        print_json(remaining)
    else:
        print("The bank is removed.")


async def _ask(workspace: Path | None, to_remove: str | None) -> BankList:
    async with Client(workspace) as client:
        return await client.query(ListBanks() if to_remove is None else RemoveBank(id=to_remove), BankList)
