"""Area as a number of unit squares."""

from examloom_contracts.figures import Plane, Polygon
from examloom_designer.kit import Draw, Problem, Say, figure
from examloom_designer.skills.measures.posing import asked, derived
from examloom_designer.skills.mensuration.grids import Counting
from examloom_designer.skills.mensuration.sketches import spot


def with_halves(draw: Draw) -> Problem:
    rows, top = draw.choice((2, 2, 4)), draw.integer(1, 4)
    corners = ((0, 0), (top + rows, 0), (top, rows), (0, rows))
    whole, halves = top * rows + rows * (rows - 1) // 2, rows // 2
    picture = Plane(grid=True, shapes=(Polygon(of=tuple(map(spot, corners)), fill="shaded"),))
    steps = [f"{rows} : 2 = {halves}", f"{whole} + {halves} = {whole + halves}"]
    return asked(Say("halves"), whole + halves, derived("area(@polygon)"), steps, figure=picture)


FORMS = [*Counting("cells").forms(), figure(with_halves, levels=["medium"], grades=(3, 5))]
