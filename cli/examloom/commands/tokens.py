"""`examloom tokens`."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom_gateway.tokens import Role, Token, Tokens
from examloom_runtime.stores import Stores
from examloom_runtime.topology import Bucket

T = TypeVar("T")

app = typer.Typer(help="Issue, list and revoke the tokens of the HTTP API and the web app.")


async def _with_tokens(workspace: Path | None, work: Callable[[Tokens], Awaitable[T]]) -> T:
    async with Client(workspace) as client:
        await client.open()
        return await work(Tokens(await Stores(client.link.js).records(Bucket.TOKENS)))


def _shown(token: Token) -> dict[str, object]:
    return token.model_dump(mode="json", exclude={"sha256", "format_version"})


@app.command()
def issue(
    owner: Annotated[str, typer.Option(help="Whose sessions and tests it sees: letters, digits, _ and -.")],
    role: Annotated[Role, typer.Option(help="An operator also sees every other owner's.")] = "teacher",
    note: Annotated[str, typer.Option(help="To tell tokens apart.")] = "",
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a new token. From the first one on, everybody must sign in."""
    token, secret = run(_with_tokens(workspace, lambda tokens: tokens.issue(owner, role, note)), as_json)
    if as_json:
        print_json(_shown(token) | {"token": secret})
    else:
        say(f"Token {token.id} for {owner} ({role}). It is shown only now:")
        print(secret)


@app.command("list")
def list_tokens(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """The tokens' ids, owners and roles."""
    tokens = run(_with_tokens(workspace, Tokens.listed), as_json)
    if as_json:
        print_json([_shown(token) for token in tokens])
        return
    for token in tokens:
        state = f"revoked {token.revoked:%Y-%m-%d}" if token.revoked else f"issued  {token.issued:%Y-%m-%d}"
        print(f"{token.id}  {token.role:<8}  {state}  {token.owner}  {token.note}".rstrip())
    if not tokens:
        say("No token has been issued.")


@app.command()
def revoke(
    token: Annotated[str, typer.Argument(metavar="ID", help="Its id, or the token itself.")],
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Withdraw a token, at once and on every gateway."""
    revoked = run(_with_tokens(workspace, lambda tokens: tokens.revoke(token)), as_json)
    if as_json:
        print_json(_shown(revoked))
    else:
        print(f"Token {revoked.id} is revoked.")
