"""Each kind of story that one or two operations solve, told with whatever numbers a skill brings."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Line, Mistake, Printable, Problem, Say, Steps
from examloom_designer.skills.whole_numbers.ranges import divides, multiplies
from examloom_designer.skills.whole_numbers.sums import step_from

_MOST_IN_A_POCKET = 200


def cast(draw: Draw) -> dict[str, Printable]:
    """The people and things that any story may name."""
    nouns = {"things": "things", "goods": "goods", "venue": "venues"}
    return {
        "who": draw.person(),
        "other": draw.person(),
        **{name: Say(draw.variant(group)) for name, group in nouns.items()},
    }


def _scene(draw: Draw, largest: int) -> str:
    return (
        "scenes.store"
        if largest > _MOST_IN_A_POCKET
        else draw.choice(("scenes.collection", "scenes.collection", "scenes.yard"))
    )


def _pair(largest: int) -> str:
    return "pairs.visitors" if largest > _MOST_IN_A_POCKET else "pairs.friends"


def _told(draw: Draw, scene: str, sentences: str, **numbers: int) -> Say:
    keys = sentences.split()
    said: dict[str, Printable] = {f"s{at}": Say(f"{scene}.{key}") for at, key in enumerate(keys, 1)}
    return Say(f"sentences.{len(keys)}", **said, **cast(draw), **numbers)


def _checked(line: str) -> Line:
    return Line(line, say=Say("proof"), scores=False)


def _one_step(told: Say, scene: str, asked: str, model: str, start: int, step: int) -> Problem:
    return Problem(
        prompt=told,
        answer=start + step,
        check=Value(expression=model),
        steps=[step_from(start, step)],
        mistakes=[Mistake("other_operation", start - step)],
        conclusion=Say(f"{scene}.say_{asked}"),
    )


def changed(draw: Draw, start: int, step: int, asked: str = "end") -> Problem:
    """Something is added or taken. `asked` is the `end`, the `start` or the `change`."""
    end, size, change = start + step, abs(step), "gain" if step > 0 else "loss"
    scene = _scene(draw, max(start, end))
    if asked == "end":
        told = _told(draw, scene, f"start {change} ask_end", a=start, b=size)
        return _one_step(told, scene, "end", "@a + @b" if step > 0 else "@a - @b", start, step)
    if asked == "start":
        told = _told(draw, scene, f"some {change} end ask_start", b=size, c=end)
        return _one_step(told, scene, "start", "@c - @b" if step > 0 else "@c + @b", end, -step)
    told = _told(draw, scene, f"start {change}_some end ask_{change}", a=start, c=end)
    return _one_step(
        told, scene, change, "@c - @a" if step > 0 else "@a - @c", max(start, end), -min(start, end)
    )


def together(draw: Draw, a: int, b: int, asked: str = "total") -> Problem:
    """`asked` is the `total` or the `second` part."""
    pair = _pair(a + b)
    if asked == "total":
        return _one_step(_told(draw, pair, "first second ask_total", a=a, b=b), pair, asked, "@a + @b", a, b)
    return _one_step(
        _told(draw, pair, "first both ask_second", a=a, c=a + b), pair, asked, "@c - @a", a + b, -a
    )


def difference(draw: Draw, larger: int, smaller: int) -> Problem:
    pair = _pair(larger)
    return _one_step(
        _told(draw, pair, "first second ask_difference", a=larger, b=smaller),
        pair,
        "difference",
        "@a - @b",
        larger,
        -smaller,
    )


def compared(draw: Draw, known: int, step: int, turned: bool = False) -> Problem:
    """`turned` words it from the other side, so that "more" calls for subtracting."""
    pair = _pair(known + max(step, 0))
    told = _told(
        draw,
        pair,
        f"first {'turned' if turned else 'differs'} ask_second",
        a=known,
        b=abs(step),
        more=step > 0,
    )
    return _one_step(told, pair, "second", "@a + @b" if step > 0 else "@a - @b", known, step)


def compared_total(draw: Draw, known: int, step: int) -> Problem:
    pair, second = _pair(known + max(step, 0)), known + step
    told = _told(draw, pair, "first differs ask_total", a=known, b=abs(step), more=step > 0)
    return Problem(
        prompt=told,
        answer=known + second,
        check=Value(expression=f"@a + @a {'+' if step > 0 else '-'} @b"),
        steps=[
            step_from(known, step),
            step_from(known, second),
            _checked(step_from(known + second, -second)),
        ],
        mistakes=[Mistake("step_missed", second)],
        conclusion=Say(f"{pair}.say_total"),
    )


def changed_twice(draw: Draw, start: int, gain: int, loss: int, backwards: bool = False) -> Problem:
    scene, most = _scene(draw, start + gain), start + gain
    sentences = "some gain loss end ask_start" if backwards else "start gain loss ask_end"
    told = _told(draw, scene, sentences, a=start, b=gain, c=most - loss, d=loss)
    told = Say(told.key, **(told.values | {"s3": Say(f"{scene}.loss", b=loss)}))
    if backwards:
        return Problem(
            prompt=told,
            answer=start,
            check=Value(expression="@c + @d - @b"),
            steps=[
                step_from(most - loss, loss),
                step_from(most, -gain),
                _checked(f"{start} + {gain} - {loss} = {most - loss}"),
            ],
            mistakes=[Mistake("step_missed", most)],
            conclusion=Say(f"{scene}.say_start"),
        )
    return Problem(
        prompt=told,
        answer=most - loss,
        check=Value(expression="@a + @b - @d"),
        steps=[step_from(start, gain), step_from(most, -loss)],
        mistakes=[Mistake("step_missed", most)],
        conclusion=Say(f"{scene}.say_end"),
    )


def grouped(draw: Draw, n: int, size: int, asked: str = "total") -> Problem:
    """`n` groups of `size`. `asked` is the `total`, the `size` or `n`."""
    total = n * size
    scene = "boxes" if total > 400 or n > 20 else "rows" if size > 3 and draw.chance(0.35) else "bags"
    told = Say(f"groups.{scene}", **cast(draw), n=n, size=size, total=total)
    answer, model, line, wrong = {
        "total": (total, "@n*@size", f"{n}*{size} = {total}", n + size),
        "size": (size, "@total/@n", f"{total} : {n} = {size}", total - n),
        "n": (n, "@total/@size", f"{total} : {size} = {n}", total - size),
    }[asked]
    if not (multiplies(draw.pupils) if asked == "total" else divides(draw.pupils)):
        line = f"{' + '.join([str(size)] * n)} = {total}"
    steps: Steps = [Line(line, say=told / f"say_{asked}")] if asked == "n" and "+" in line else [line]
    return Problem(
        prompt=told / asked,
        answer=answer,
        check=Value(expression=model),
        steps=steps,
        mistakes=[Mistake("other_operation", wrong)],
        conclusion=None if isinstance(steps[0], Line) else told / f"say_{asked}",
    )


def two_lots(draw: Draw, n: int, size: int, m: int, each: int) -> Problem:
    first, second = n * size, m * each
    large = first + second > _MOST_IN_A_POCKET
    told = Say("two_loads" if large else "two_lots", **cast(draw), n=n, size=size, m=m, each=each)
    lines = [
        f"{count}*{amount}" if multiplies(draw.pupils) else " + ".join([str(amount)] * count)
        for count, amount in ((n, size), (m, each))
    ]
    return Problem(
        prompt=told,
        answer=first + second,
        check=Value(expression="@n*@size + @m*@each"),
        steps=[f"{lines[0]} = {first}", f"{lines[1]} = {second}", step_from(first, second)],
        mistakes=[Mistake("step_missed", first)],
        conclusion=Say(f"groups.{'boxes' if large else 'bags'}.say_total"),
    )


def pooled(draw: Draw, n: int, size: int) -> Problem:
    total = n * size
    a, large = draw.integer(max(2, total // 3), total * 2 // 3), total > _MOST_IN_A_POCKET
    draw.require(total - a > 1)
    told = Say("pooled_loads" if large else "pooled", **cast(draw), a=a, b=total - a, n=n)
    sharing = (
        f"{total} : {n} = {size}" if divides(draw.pupils) else f"{total} = {' + '.join([str(size)] * n)}"
    )
    return Problem(
        prompt=told,
        answer=size,
        check=Value(expression="(@a + @b)/@n"),
        steps=[
            step_from(a, total - a),
            sharing,
            _checked(f"{n}*{size} = {total}" if divides(draw.pupils) else step_from(total, -a)),
        ],
        mistakes=[Mistake("step_missed", total)],
        conclusion=Say(f"groups.{'boxes' if large else 'bags'}.say_size"),
    )


def as_choice_of_sum(problem: Problem, right: str, *wrong: str) -> Problem:
    """Asks for the calculation instead of its result."""
    assert isinstance(problem.check, Value)
    return replace(
        problem,
        instruction=Say("which_sum"),
        answer=right,
        conclusion=None,
        check=problem.check.model_copy(update={"form": "term"}),
        mistakes=[Mistake("other_operation", term) for term in wrong],
    )
