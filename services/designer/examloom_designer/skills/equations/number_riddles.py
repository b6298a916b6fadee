"""Turning a riddle about a number into an equation."""

from examloom_designer.kit import Draw, Line, Problem, Say, Task, choice, story
from examloom_designer.skills.equations.modelling import Story, guided, pick_equation, unaided
from examloom_designer.skills.equations.solving import Linear


def _riddle(draw: Draw) -> Story:
    a, b = draw.sample(range(3, 10), 2)
    x = draw.integer(3, 12)
    if draw.hard and draw.pupils.grade > 6:
        c = draw.integer(2, a - 1)
        more = a * (x - b) - c * x
        draw.require(more > 1)
        before = [Line(f"{a}*(x - {b}) = {c}*x + {more}")]
        told = Say("twice_told", who=draw.person(), a=a, b=b, c=c, more=more)
        return Story(told, Linear(a, -a * b, c, more), before)
    sum_first = draw.chance()
    total = a * (x + b) if sum_first else a * x + b
    times_first, bracketed = f"{a}*x + {b} = {total}", f"{a}*(x + {b}) = {total}"
    misread = {
        "order_of_steps": times_first if sum_first else bracketed,
        "roles_swapped": f"{b}*(x + {a}) = {total}" if sum_first else f"{b}*x + {a} = {total}",
        "wrong_operation": f"x + {a} + {b} = {total}",
    }
    told = Say("sum_first" if sum_first else "times_first", who=draw.person(), a=a, b=b, total=total)
    if sum_first:
        return Story(told, Linear(1, b, 0, x + b), [Line(bracketed, f"/ {a}")], misread)
    return Story(told, Linear(a, b, 0, total), misread=misread)


def fitting(draw: Draw) -> Problem:
    return pick_equation(_riddle(draw))


def in_steps(draw: Draw) -> Task:
    return guided(_riddle(draw))


def on_your_own(draw: Draw) -> Problem:
    return unaided(_riddle(draw))


FORMS = [
    choice(
        fitting,
        levels=["easy"],
        codes=["7.EE.B.4a", "BY-GYM-M7-3-1", "EF07MA18", "ENG-Y6-AL-3", "ENG-KS3-A-6"],
    ),
    story(in_steps, levels=["medium"]),
    story(
        on_your_own,
        levels=["hard"],
        codes=["8.EE.C.7", "BY-GYM-M7-3-1", "EF07MA18", "ENG-Y6-AL-3", "ENG-KS3-A-6"],
    ),
]
