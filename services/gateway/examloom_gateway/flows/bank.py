"""Adding an item bank: the designer reads it, the validator judges its items, the designer stores it."""

from examloom_contracts.bank import BankRead, StoreBank
from examloom_contracts.jobs import ValidateDraft, Verdict
from examloom_gateway.flows import errand
from examloom_gateway.happenings import Answered
from examloom_gateway.state import Command
from examloom_gateway.turn import Turn


def advance(turn: Turn, command: Command, message: Answered) -> None:
    match result := message.result:
        case BankRead():
            turn.change(bank=result)
            turn.send(ValidateDraft(draft=result.draft))
        case Verdict() if read := turn.session.bank:
            turn.send(StoreBank(bank=read.bank, draft=read.draft, findings=result.findings))
        case _:
            errand.advance(turn, command, message)
