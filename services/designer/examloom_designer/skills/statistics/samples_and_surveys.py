"""What a random sample says about a population, and what spoils a sample."""

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, Task, choice, story, task
from examloom_designer.skills.statistics.summaries import listed
from examloom_designer.skills.statistics.surveys import added_up


def scaled_up(draw: Draw) -> Problem:
    size, times = draw.choice((20, 25, 40, 50, 80)), draw.choice((8, 10, 12, 15, 20))
    hits = draw.integer(3, size // 2 - 1)
    about = Say(draw.variant("samples"), n=size, k=hits, everyone=size * times)
    return Problem(
        prompt=about / "text",
        instruction=about / "ask",
        answer=hits * times,
        check=Value(expression="@k / @n * @everyone"),
        steps=[f"{size * times} : {size} = {times}", f"{hits} * {times} = {hits * times}"],
        mistakes=[
            Mistake("not_scaled", hits),
            Mistake("the_others", (size - hits) * times),
            Mistake("as_percent", hits * size * times // 100),
        ],
    )


def population(draw: Draw) -> Problem:
    problem = scaled_up(draw)
    assert isinstance(problem.prompt, Say)
    sample, numbers = draw.chance(), problem.prompt.values
    wanted = "n" if sample else "everyone"
    return Problem(
        prompt=problem.prompt,
        instruction=Say("how_large", sample=sample),
        answer=numbers[wanted],
        check=Value(expression=f"{'min' if sample else 'max'}(@n, @everyone)"),
        steps=[Say("which_group", sample=sample)],
        mistakes=[Mistake("groups_confused", number) for number in numbers.values()],
        bloom="Understand",
    )


def biased(draw: Draw) -> Task:
    about = Say(draw.variant("biased"), who=draw.person())
    parts = [
        Problem(
            instruction=Say(ask),
            answer=about / key,
            check=None,
            steps=[Line(say=Say(f"{ask}_rule"), credit=Say("rubric.in_substance"))],
            response="text",
        )
        for ask, key in (("why_biased", "why"), ("improve", "better"))
    ]
    return Task(stem=about / "text", parts=parts, bloom="Evaluate")


def statistical_question(draw: Draw) -> Problem:
    about = Say(draw.variant("questions"))
    return Problem(
        prompt=Say("not_statistical", question=about / "single"),
        answer=Say("one_answer", better=about / "varied"),
        check=None,
        steps=[
            Line(say=Say("varies"), credit=Say("rubric.argument")),
            Line(say=about / "varied", credit=Say("rewritten")),
        ],
        response="text",
        bloom="Analyze",
    )


def stratified(draw: Draw) -> Problem:
    every, picks = draw.choice((5, 8, 10, 12)), draw.sample(range(6, 25), 3)
    a, b, c = (pick * every for pick in picks)
    return Problem(
        prompt=Say("stratified", a=a, b=b, c=c, n=sum(picks)),
        answer=picks[1],
        check=Value(expression="@b / (@a + @b + @c) * @n"),
        steps=[
            f"{added_up((a, b, c))} = {a + b + c}",
            f"{a + b + c} : {sum(picks)} = {every}",
            f"{b} : {every} = {picks[1]}",
        ],
    )


def several_samples(draw: Draw) -> Problem:
    size, times = draw.choice((20, 25, 50)), draw.choice((20, 30, 40))
    hits = [draw.integer(4, 11) for _ in range(4)]
    draw.require(sum(hits) % 4 == 0 and len(set(hits)) > 2)
    mean = sum(hits) // 4
    return Problem(
        prompt=Say("several", n=size, data=listed(draw, hits), everyone=size * times),
        answer=mean * times,
        check=Value(expression="mean(@data) / @n * @everyone"),
        steps=[
            f"{added_up(hits)} = {sum(hits)}",
            f"{sum(hits)} : 4 = {mean}",
            f"{size * times} : {size} = {times}",
            f"{mean} * {times} = {mean * times}",
        ],
    )


def recaptured(draw: Draw) -> Problem:
    found, times, marked = draw.integer(3, 9), draw.integer(5, 12), draw.integer(3, 8) * 10
    return Problem(
        prompt=Say("recaptured", marked=marked, n=found * times, k=found),
        answer=marked * times,
        check=Solutions(statements=("@marked / x = @k / @n",)),
        steps=[
            Line(f"{found}/{found * times} = 1/{times}", say=Say("marked_share")),
            Line(say=Say("same_share"), credit=Say("rubric.approach")),
            f"{marked} * {times} = {marked * times}",
        ],
        conclusion=Say("fish"),
    )


def why_sample(draw: Draw) -> Task:
    about = Say(draw.variant("no_census"))
    choosing = [
        Line(say=Say("at_random"), credit=Say("random_named")),
        Line(say=Say("whole_population"), credit=Say("population_named")),
        Line(say=Say("large_enough"), credit=Say("size_named")),
    ]
    parts = [
        Problem(instruction=Say("why_not_all"), answer=about / "why", check=None, response="text"),
        Problem(
            instruction=Say("how_to_choose"),
            answer=about / "how",
            check=None,
            steps=choosing,
            response="text",
        ),
    ]
    return Task(stem=about / "text", parts=parts, bloom="Evaluate")


_SAMPLES = [
    "7.SP.A.1",
    "7.SP.A.2",
    "HSS-IC.A.1",
]
FORMS = [
    choice(population, levels=["easy"], codes=[*_SAMPLES, "EF08MA26"]),
    task(scaled_up, levels=["easy"], codes=_SAMPLES),
    story(scaled_up, levels=["medium"], codes=_SAMPLES),
    task(biased, levels=["medium"], type="justify", codes=[*_SAMPLES, "EM13MAT102", "EF08MA26"]),
    task(statistical_question, levels=["medium"], codes=["6.SP.A.1"], grades=(6, 7)),
    story(stratified, levels=["medium"], codes=["HSS-IC.A.1", "EF08MA26"], grades=(8, 12)),
    story(several_samples, levels=["medium", "hard"], codes=_SAMPLES),
    story(recaptured, levels=["hard"], codes=_SAMPLES),
    task(
        why_sample,
        levels=["hard"],
        type="justify",
        grades=(7, 12),
        codes=["7.SP.A.1", "HSS-IC.A.1", "EF08MA26"],
    ),
]
