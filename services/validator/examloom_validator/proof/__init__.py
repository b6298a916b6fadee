"""Re-derives each answer from what the pupil sees. docs/checks.md is the reference."""

from examloom_validator.proof.free_text import decide_equality, judge_working
from examloom_validator.proof.questions import Proof, prove
from examloom_validator.proof.working import LineFault

__all__ = ["LineFault", "Proof", "decide_equality", "judge_working", "prove"]
