"""Association in a scatter plot, outliers, and a line of best fit as a model."""

from dataclasses import dataclass, replace

from examloom_contracts.checks import Drawing, Value
from examloom_contracts.figures import Dots, Graph, Plane
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    by_case,
    choice,
    figure,
    story,
    task,
)

_KINDS = ("positive", "negative", "none")


@dataclass(frozen=True)
class Cloud:
    about: Say
    slope: int
    intercept: int
    points: list[tuple[int, int]]

    @property
    def model(self) -> str:
        return f"y = {self.slope}*x + {self.intercept}"

    def plot(self, draw: Draw, line: bool = False, titled: bool = True) -> Plane:
        titles = {f"{axis}_title": draw.text(self.about / axis) for axis in "xy" if titled}
        shapes = [
            Dots.model_validate({"of": self.points}),
            *([Graph(term=self.model[4:])] if line else []),
        ]
        return Plane.model_validate(
            {"axes": {"y_step": 10, **titles}, "window": (0, 10, 0, 100), "shapes": shapes}
        )


def _cloud(draw: Draw, rising: bool) -> Cloud:
    slope, intercept = (
        (draw.integer(5, 7), draw.choice((10, 20)))
        if rising
        else (-draw.integer(5, 7), draw.choice((80, 90)))
    )
    offsets = draw.shuffled((-5, -5, -5, 0, 0, 0, 5, 5, 5))
    points = [(x, 5 * round((slope * x + intercept + offset) / 5)) for x, offset in enumerate(offsets, 1)]
    return Cloud(Say(draw.variant("rising" if rising else "falling")), slope, intercept, points)


def association(draw: Draw) -> Problem:
    kind = draw.choice(_KINDS)
    cloud = _cloud(draw, kind == "positive")
    if kind == "none":
        heights = draw.sample(range(15, 90, 5), 9)
        draw.require(abs(sum((x - 5) * y for x, y in enumerate(heights, 1))) < 40)
        cloud = replace(cloud, points=list(enumerate(heights, 1)))
    r = "correlation(@xs, @ys)"
    return Problem(
        instruction=Say("which_kind"),
        figure=cloud.plot(draw, titled=False),
        answer=Say(kind),
        check=by_case(
            constants=("0.7", "0.3"), positive=f"{r} > 0.7", negative=f"{r} < -0.7", none=f"abs({r}) < 0.3"
        ),
        steps=[Say(f"because.{kind}")],
        mistakes=[Mistake(f"not_{other}", Say(other)) for other in _KINDS if other != kind],
    )


def read(draw: Draw) -> Task:
    cloud = _cloud(draw, draw.chance())
    x, y = draw.choice([point for point in cloud.points if point[1] % 10 == 0] or cloud.points)
    limit = draw.choice((40, 50, 60))
    above = tuple(height for _, height in cloud.points if height > limit)
    draw.require(len(above) > 1)
    parts = [
        Problem(
            instruction=Say("height_at", at=x),
            answer=y,
            check=Value(expression="item(@ys, position(@xs, @at))"),
            steps=[Say("point_is", point=f"({x}, {y})")],
        ),
        Problem(
            instruction=Say("above", limit=limit),
            answer=len(above),
            check=Value(expression="count(those(h, @ys, h > @limit))"),
            steps=[Say("read_off", found=above)],
        ),
    ]
    return Task(stem=cloud.about / "intro", figure=cloud.plot(draw), parts=parts)


def outlier(draw: Draw) -> Problem:
    cloud, place = _cloud(draw, draw.chance()), draw.choice((0, 1, 2, 6, 7, 8))
    x, y = cloud.points[place]
    far = draw.choice((80, 90) if y < 50 else (10, 20))
    cloud.points[place] = (x, far)
    return Problem(
        prompt=cloud.about / "intro",
        instruction=Say("outlier"),
        figure=cloud.plot(draw),
        answer=f"({x}, {far})",
        check=Value(expression="farthest_from_trend(@xs, @ys)"),
        steps=[Say("far_off")],
        bloom="Analyze",
    )


def _predicted(cloud: Cloud, x: int) -> Problem:
    result = cloud.slope * x + cloud.intercept
    return Problem(
        instruction=Say("predict", at=x),
        answer=result,
        check=Value(expression="value_at(@model, @at)"),
        steps=[f"{cloud.slope} * {x} + {cloud.intercept} = {result}"],
    )


def modelled(draw: Draw) -> Task:
    cloud = _cloud(draw, draw.chance())
    meaning = Problem(
        instruction=Say("meaning"),
        answer=Say(f"{cloud.about.key}.slope", m=abs(cloud.slope)),
        check=None,
        steps=[Line(say=Say("slope_is", m=cloud.slope), credit=Say("rubric.in_substance"))],
        response="text",
    )
    stem = Say("fitted", intro=cloud.about / "intro", model=cloud.model)
    return Task(
        stem=stem,
        figure=cloud.plot(draw, line=True),
        parts=[_predicted(cloud, draw.integer(2, 10)), meaning],
        bloom="Analyze",
    )


def residual(draw: Draw) -> Problem:
    cloud = _cloud(draw, draw.chance())
    x, y = draw.choice(cloud.points)
    expected = cloud.slope * x + cloud.intercept
    draw.require(abs(y - expected) > 2 and y % 10 == 0)
    return Problem(
        prompt=Say("fitted", intro=cloud.about / "intro", model=cloud.model),
        instruction=Say("residual", at=x),
        figure=cloud.plot(draw, line=True),
        answer=abs(y - expected),
        check=Value(expression="abs(item(@ys, position(@xs, @at)) - value_at(@model, @at))"),
        steps=[
            Line(say=Say("point_is", point=f"({x}, {y})"), credit=Say("values_read")),
            f"{cloud.slope} * {x} + {cloud.intercept} = {expected}",
            f"{max(y, expected)} - {min(y, expected)} = {abs(y - expected)}",
        ],
    )


def from_two_points(draw: Draw) -> Problem:
    cloud = _cloud(draw, draw.chance())
    a, b, c = draw.integer(1, 3), draw.integer(7, 9), draw.integer(4, 6)
    ya, yb, yc = (cloud.slope * x + cloud.intercept for x in (a, b, c))
    return Problem(
        prompt=Say("through", intro=cloud.about / "intro", first=f"({a}, {ya})", last=f"({b}, {yb})"),
        instruction=Say("predict", at=c),
        answer=yc,
        check=Value(expression="value_at(line_through(@first, @last), @at)"),
        steps=[
            f"m = ({yb} - {ya}) / ({b} - {a}) = {cloud.slope}",
            f"{c} - {a} = {c - a}",
            f"{ya} + {cloud.slope * (c - a)} = {yc}",
        ],
        figure=cloud.plot(draw),
    )


def plotted(draw: Draw) -> Task:
    rising = draw.chance()
    cloud = _cloud(draw, rising)
    new = sorted(draw.sample(cloud.points, 3))
    old = [point for point in cloud.points if point not in new]
    dots = Dots.model_validate({"of": old}), Dots.model_validate({"of": new, "added": True})
    key = cloud.plot(draw).model_copy(update={"shapes": dots})
    named = {name: f"({x}, {y})" for name, (x, y) in zip("abc", new, strict=True)}
    plotting = Problem(
        instruction=Say("plot", **named),
        answer=Say("see_drawing"),
        check=Drawing(statements=("@dots2 = (@a, @b, @c)",)),
        steps=[
            Line(say=Say("point_is", point=each), credit=Say("marked", number=each))
            for each in named.values()
        ],
        figure=key.blank(),
        answer_figure=key,
    )
    trend = Problem(
        instruction=Say("in_words"), answer=Say("trend", rising=rising), check=None, response="text"
    )
    return Task(stem=cloud.about / "intro", parts=[plotting, trend], bloom="Analyze")


def too_far(draw: Draw) -> Task:
    cloud, at = _cloud(draw, rising=False), draw.choice((20, 22, 24))
    judged = Problem(
        instruction=Say("sensible"),
        answer=Say("not_sensible"),
        check=None,
        steps=[
            Line(say=Say("negative_value"), credit=Say("rubric.verdict")),
            Line(say=Say("beyond_the_data"), credit=Say("rubric.argument")),
        ],
        response="text",
    )
    return Task(
        stem=Say("fitted", intro=cloud.about / "intro", model=cloud.model),
        figure=cloud.plot(draw, line=True),
        parts=[_predicted(cloud, draw.integer(2, 9)), _predicted(cloud, at), judged],
        bloom="Evaluate",
    )


_PATTERNS = ["8.SP.A.1", "HSS-ID.B.6", "EM13MAT510"]
_LINES = ["8.SP.A.2", "8.SP.A.3", "HSS-ID.B.6a", "HSS-ID.C.7", "EM13MAT510"]
FORMS = [
    choice(association, levels=["easy"], codes=[*_PATTERNS, "ENG-KS3-S-3"]),
    figure(read, levels=["easy"], codes=[*_PATTERNS, "ENG-KS3-S-3"]),
    task(outlier, levels=["medium"], codes=[*_PATTERNS, "ENG-KS3-S-3"]),
    story(modelled, levels=["medium"], codes=[*_LINES, "ENG-KS3-S-3"]),
    story(residual, levels=["medium", "hard"], codes=["8.SP.A.2", "HSS-ID.B.6b", "EM13MAT510"]),
    task(from_two_points, levels=["medium", "hard"], codes=["8.SP.A.3", "HSS-ID.B.6a", "EM13MAT510"]),
    figure(plotted, levels=["medium"], codes=[*_PATTERNS, "ENG-KS3-S-3"]),
    story(
        too_far, levels=["hard"], codes=["8.SP.A.2", "8.SP.A.3", "HSS-ID.B.6a", "EM13MAT510", "ENG-KS3-S-3"]
    ),
]
