"""Why a source gave nothing."""

from examloom_contracts.errors import Refusal


class SourceFailure(Refusal):
    """A refusal, so that a job which does not handle it ends with its message and is not retried."""

    def __init__(self, code: str, message: str, *, url: str = "", attempts: int = 1) -> None:
        super().__init__(code, message, bad_request=False)
        self.url = url
        self.attempts = attempts
