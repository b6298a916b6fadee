"""Relative frequencies, and what they let one expect."""

from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Task,
    choice,
    decimal,
    drill,
    figure,
    gap,
    justify,
    plain,
    story,
    task,
    terminates,
)
from examloom_designer.skills.probability.devices import COLOURS, device


def _trial(draw: Draw) -> tuple[int, int, Say]:
    size = draw.choice((20, 25, 50) if draw.easy else (40, 50, 80, 200))
    hits = draw.integer(size // 5, size * 4 // 5)
    draw.require(terminates(Fraction(hits, size), 2) and hits * 2 != size)
    return hits, size, Say(draw.variant("trials"), who=draw.person(), k=hits, n=size)


def relative(draw: Draw) -> Problem:
    hits, size, about = _trial(draw)
    rate = hits * 100 // size
    return Problem(
        prompt=about / "text",
        instruction=about / "ask",
        answer=Quantity(rate, "%"),
        check=Value(expression="@k / @n * 100", constants=("100",)),
        steps=[f"{hits}/{size} = {decimal(Fraction(hits, size))} = {rate} %"],
        mistakes=[
            Mistake("absolute", Quantity(hits, "%")),
            Mistake("others", Quantity(100 - rate, "%")),
            Mistake("even", Quantity(50, "%")),
        ],
    )


def hit_rate(draw: Draw) -> Problem:
    hits, size, _ = _trial(draw)
    rate = decimal(Fraction(hits, size))
    return Problem(
        instruction=Say("as_decimals"),
        prompt=Say("hits", k=hits, n=size),
        answer=rate,
        check=Value(expression="@k / @n", form="decimal"),
        steps=[f"{hits}/{size} = {rate}"],
        mistakes=[Mistake("others", 1 - rate)],
    )


def hit_count(draw: Draw) -> Problem:
    hits, size, _ = _trial(draw)
    rate = decimal(Fraction(hits, size))
    return Problem(
        instruction=Say("how_many_hits"),
        prompt=Say("rate_in", rate=rate, n=size),
        answer=hits,
        check=Value(expression="@rate * @n"),
        steps=[f"{rate} * {size} = {hits}"],
        mistakes=[Mistake("others", size - hits)],
    )


def all_tries(draw: Draw) -> Problem:
    size, rate = draw.choice((20, 40, 60, 80, 120)), draw.integer(55, 85, step=5)
    missed = (100 - rate) * size // 100
    told = Say("tries", who=draw.person(), rate=Quantity(rate, "%"), missed=missed)
    return Problem(
        prompt=told / "text",
        answer=size,
        check=Value(expression="@missed / (100 - @rate) * 100", constants=("100",)),
        steps=[
            f"100 % - {rate} % = {100 - rate} %",
            f"{100 - rate} % = {decimal(Fraction(100 - rate, 100))}",
            f"{missed} : {decimal(Fraction(100 - rate, 100))} = {size}",
        ],
        conclusion=told / "answer",
    )


def from_table(draw: Draw) -> Task:
    size = draw.choice((20, 50, 100, 200))
    counts = [n * size // 20 + (draw.integer(0, 2) if size > 20 else 0) for n in draw.sample(range(2, 8), 2)]
    counts.append(size - sum(counts))
    names, place = [Say(f"colours.{name}") for name in draw.sample(COLOURS, 3)], draw.integer(0, 2)
    rate, later = decimal(Fraction(counts[place], size)), draw.choice((400, 600, 800))
    formula = f"@r1c{place + 2} / sum(@row1)"
    found = Problem(
        instruction=Say("as_decimal", colour=names[place]),
        answer=rate,
        check=Value(expression=formula),
        steps=[f"{' + '.join(map(str, counts))} = {size}", f"{counts[place]}/{size} = {rate}"],
    )
    forecast = Problem(
        instruction=Say("forecast", colour=names[place], later=later),
        answer=int(rate * later),
        check=Value(expression=f"{formula} * @later"),
        steps=[f"{rate} * {later} = {int(rate * later)}"],
    )
    table = Table(
        header=tuple(map(draw.text, (Say("result"), *names))),
        rows=((draw.text(Say("times")), *map(str, counts)),),
    )
    if draw.easy:
        return Task(stem=Say("recorded"), figure=table, parts=[found])
    return Task(stem=Say("recorded"), figure=table, parts=[found, forecast], bloom="Analyze")


def expected(draw: Draw) -> Problem:
    wheel, place = device(draw, "spinner"), draw.integer(0, 2)
    spins = wheel.total * draw.choice((10, 20, 30, 50))
    part = wheel.counts[place]
    result = part * spins // wheel.total
    return Problem(
        prompt=Say("expected", n=spins, colour=wheel.colour(place)),
        figure=wheel.shown(draw),
        answer=result,
        check=Value(expression=f"@count{place + 1} / @total * @n"),
        steps=[wheel.tallied(), f"{part}/{wheel.total} * {spins} = {result}"],
        mistakes=[
            Mistake("others", spins - result),
            Mistake("one_outcome", spins // wheel.total),
            Mistake("even", spins // 2),
        ],
    )


def better_rate(draw: Draw) -> Problem:
    m, n = draw.choice(((20, 25), (20, 50), (25, 50), (10, 25)))
    a = draw.integer(m // 3, m - 2)
    b = draw.integer(a + 1, n - 2)
    one, other = a * 100 // m, b * 100 // n
    draw.require(0 < abs(one - other) <= 12)
    return Problem(
        instruction=Say("teams", a=a, m=m, b=b, n=n),
        prompt=Say("second_better"),
        answer=other > one,
        check=Truth(statement="@b / @n > @a / @m"),
        steps=[
            f"{a}/{m} = {one} %",
            f"{b}/{n} = {other} %",
            f"{other} % {'>' if other > one else '<'} {one} %",
        ],
    )


def hidden_balls(draw: Draw) -> Problem:
    balls, size = draw.choice((10, 20, 25)), draw.choice((200, 500))
    red = draw.integer(2, balls - 2)
    hits = red * size // balls + draw.choice((-3, -2, -1, 1, 2, 3))
    rate = decimal(Fraction(hits, size))
    return Problem(
        prompt=Say("hidden", balls=balls, n=size, k=hits),
        answer=balls - red,
        check=Value(expression="@balls - round(@k / @n * @balls, 0)"),
        steps=[
            f"{hits}/{size} = {rate}",
            f"{rate} * {balls} = {plain(rate * balls)} ~ {red}",
            f"{balls} - {red} = {balls - red}",
        ],
        conclusion=Say("probably_blue"),
    )


def simulated(draw: Draw) -> Problem:
    below = draw.integer(3, 7)
    runs = [draw.integer(10, 99) for _ in range(10)]
    hits = [run for run in runs if run // 10 < below or run % 10 < below]
    draw.require(2 < len(hits) < 10)
    digit = "min(floor(x / 10), mod(x, 10)) <= @last"
    return Problem(
        prompt=Say("simulated", rate=Quantity(below * 10, "%"), last=below - 1, runs=tuple(runs)),
        answer=decimal(Fraction(len(hits), 10)),
        check=Value(expression=f"count(those(x, (@runs), {digit})) / count(@runs)", constants=("10",)),
        steps=[
            Line(say=Say("good_runs", hits=tuple(hits)), credit=Say("counted_right")),
            f"{len(hits)}/10 = {decimal(Fraction(len(hits), 10))}",
        ],
        bloom="Analyze",
    )


def planned(draw: Draw) -> Task:
    """The pupil sets a simulation up."""
    tickets, rate = draw.choice((10, 20, 25, 40, 50)), draw.integer(30, 85, step=5, without=(50,))
    draw.require(rate * tickets % 100 == 0 and rate != tickets)
    marked = rate * tickets // 100
    slips = Problem(
        prompt=Say("planned.slips"),
        answer=marked,
        check=Value(expression="@rate / 100 * @tickets", constants=("100",)),
        steps=[f"{rate}/100 * {tickets} = {marked}"],
        mistakes=[Mistake("others", tickets - marked)],
    )
    plan = Problem(prompt=Say("planned.ask"), answer=Say("planned.plan"), check=None, response="text")
    told = Say("planned.text", who=draw.person(), rate=Quantity(rate, "%"), tickets=tickets)
    return Task(stem=told, parts=[slips, plan], bloom="Analyze")


def random_points(draw: Draw) -> Problem:
    size = draw.choice((200, 400, 500, 1000))
    hits = round(size * 0.785) + draw.integer(-5, 5)
    rate = decimal(Fraction(hits, size))
    return Problem(
        prompt=Say("points", n=size, k=hits),
        answer=rate * 4,
        check=Value(expression="4 * @k / @n", constants=("4",)),
        steps=[
            Line(say=Say("quarter_disc"), credit=Say("rubric.approach")),
            f"{hits}/{size} = {rate}",
            f"4 * {rate} = {plain(rate * 4)}",
        ],
        bloom="Analyze",
    )


_FREQUENCY = [
    "7.SP.C.6",
    "EF06MA30",
    "BY-GYM-M6-3-3",
    "BY-GYM-M8-5-2",
    "ENG-KS3-P-1",
]
FORMS = [
    choice(relative, levels=["easy"], codes=[*_FREQUENCY, "EF07MA34"]),
    drill(hit_rate, parts=(3, 4), levels=["easy"], codes=_FREQUENCY),
    task(relative, levels=["easy"], codes=[*_FREQUENCY, "EF07MA34"]),
    figure(from_table, levels=["easy", "medium"], codes=[*_FREQUENCY, "7.SP.C.7b", "EF07MA34"]),
    story(
        expected,
        levels=["easy", "medium"],
        codes=[*[code for code in _FREQUENCY if code != "BY-GYM-M6-3-3"], "EF07MA34"],
    ),
    task(planned, levels=["medium"], codes=["EF07MA34", "BY-GYM-M10-2-3"], grades=(7, 12)),
    gap(hit_count, parts=(2, 3), levels=["easy"], codes=_FREQUENCY),
    story(all_tries, levels=["medium", "hard"], codes=[*_FREQUENCY, "EF07MA34"]),
    justify(better_rate, codes=_FREQUENCY),
    story(hidden_balls, levels=["medium", "hard"], codes=[*_FREQUENCY, "7.SP.C.7b", "EF07MA34"]),
    task(simulated, levels=["medium"], codes=["7.SP.C.8c", "BY-GYM-M10-2-3", "EF07MA34"], grades=(7, 12)),
    story(random_points, levels=["medium"], codes=["BY-GYM-M10-2-4"], grades=(10, 12)),
]
