"""Why a source gave nothing."""

import re

from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import Attempt


def without_credentials(text: str) -> str:
    """Addresses are stored and printed on tests, so a `user:password@` in them must go."""
    return re.sub(r"(?<=://)[^/\s]*@", "", text)


class SourceFailure(Refusal):
    """A refusal, so that a job which does not handle it ends with its message and is not retried."""

    def __init__(self, code: str, message: str, *, url: str = "", attempts: int = 1) -> None:
        super().__init__(code, without_credentials(message), bad_request=False)
        self.url = url
        self.attempts = attempts

    def attempt(self, source: str) -> Attempt:
        url, problem = without_credentials(self.url or source), self.problem
        return Attempt(url=url, attempts=self.attempts, code=problem.code, last_error=problem.message)
