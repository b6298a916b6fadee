"""Why a model gave no usable answer."""

from examloom_contracts.errors import Refusal


class ModelFailure(Refusal):
    """The model cannot be asked at all. Its message is ours: a server's own may quote the key."""

    def __init__(self, code: str, message: str, *, wait: float | None = None) -> None:
        super().__init__(code, message, bad_request=False)
        self.wait = wait
        """The least pause before another try; None where no further try would help."""


class UnusableAnswer(ModelFailure):
    """This one answer was malformed, cut off or refused. Other questions may still be answered."""

    def __init__(self, message: str) -> None:
        super().__init__("model_answer_unusable", message)


def no_model(purpose: str, field: str | None = None) -> Refusal:
    message = f"{purpose} needs a language model. Set EXAMLOOM_MODEL, as docs/models.md describes."
    return Refusal("no_model", message, field=field)
