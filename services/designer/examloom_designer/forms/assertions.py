"""A problem turned into a statement that is true or false."""

from dataclasses import dataclass

from examloom_contracts.checks import Check, Solutions, Value, Verdict
from examloom_contracts.items import CommonError
from examloom_designer.authoring.claims import bind
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.problem import Problem
from examloom_designer.authoring.values import Say, Verbatim, Words
from examloom_designer.authoring.worth import has_box
from examloom_designer.forms.form import joined
from examloom_designer.forms.options import explanation, real_mistakes
from examloom_designer.forms.parts import GAP, texts


@dataclass(frozen=True)
class Assertion:
    problem: Problem
    holds: bool
    instruction: str
    statement: str
    candidate: str = ""
    """The answer that is put forward; empty where the problem is a statement itself."""
    misconception: str = ""

    def check(self, draw: Draw, shown: str) -> Check | None:
        check = bind(self.problem, draw.voice, shown)
        return Verdict(of=check, candidate=self.candidate) if check and self.candidate else check

    def common_errors(self, wrong_verdict: str) -> tuple[CommonError, ...]:
        return (CommonError(text=self.misconception, answer=wrong_verdict),) if self.misconception else ()


def assertion(problem: Problem, draw: Draw, truth: float = 0.5) -> Assertion:
    """Puts forward the right answer with the probability `truth`, and else one of the mistakes."""
    voice, scope = draw.voice, problem.scope()
    instruction, prompt = texts(problem, draw, parts=2)
    if isinstance(problem.answer, bool):
        why = [explanation(m, draw, scope) for m in problem.mistakes if m.answer != problem.answer]
        return Assertion(problem, problem.answer, instruction, prompt, misconception=why[0] if why else "")
    mistakes = real_mistakes(problem, draw)
    mistake = draw.choice(mistakes) if mistakes and not draw.chance(truth) else None
    candidate = voice.text(mistake.answer if mistake else problem.answer, scope)
    why_wrong = explanation(mistake, draw, scope) if mistake else ""
    if problem.facts_first and problem.conclusion:
        said = voice.text(problem.conclusion, scope | {"answer": (mistake or problem).answer})
        return Assertion(problem, mistake is None, prompt, said, candidate, why_wrong)
    statement = _statement(problem, draw, candidate)
    return Assertion(problem, mistake is None, "", statement, candidate, why_wrong)


def _statement(problem: Problem, draw: Draw, candidate: str) -> str:
    instruction, prompt = texts(problem, draw)
    values = problem.scope() | {"claimed": Words(candidate)}
    if problem.statement:
        return draw.voice.text(problem.statement, values)
    if prompt.count(GAP) == 1 and isinstance(problem.answer, int | str):
        return prompt.replace(GAP, candidate)
    if has_box(problem.prompt):
        return draw.voice.text(Say("has_box"), values)
    if isinstance(problem.prompt, str | Verbatim):
        check = problem.check
        if isinstance(check, Solutions) and not check.report:
            return draw.voice.text(Say("has_solution"), values)
        if isinstance(check, Value) and check.expression == "@prompt" and not (check.given or check.form):
            return f"{prompt} {'=' if check.decimals is None else '≈'} {candidate}"
    return joined(instruction, prompt, draw.voice.text(Say("has_answer"), values), by=" ")
