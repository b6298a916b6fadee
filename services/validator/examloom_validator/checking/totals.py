"""Whether the points and counts that the two files state agree with their questions and with each other."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from examloom_contracts.findings import Finding
from examloom_document.reading.outline import Section
from examloom_document.reading.paper import Declared, Paper
from examloom_validator.checking.task import Task, fault, figure


def _sum(tasks: Sequence[Task]) -> Decimal | None:
    known = [task.points for task in tasks if task.points is not None]
    return sum(known, Decimal(0)) if len(known) == len(tasks) else None


def _members(group: Section, tasks: Sequence[Task]) -> list[Task]:
    return [t for t in tasks if t.pair.test.group is group and (group.bonus or not t.pair.test.bonus)]


def _whole(group: Section) -> Decimal | None:
    return group.worth.points if group.worth and not group.worth.each else None


def reachable(test: Paper, tasks: Sequence[Task]) -> list[Decimal]:
    """The points without and with the bonus; none if some question does not state its own."""
    regular = [task for task in tasks if not task.pair.test.bonus]
    total = _sum(regular)
    if total is None:
        groups = [group for group in test.outline.groups if not group.bonus]
        shares = [_whole(group) or _sum(_members(group, tasks)) for group in groups]
        shares.append(_sum([task for task in regular if not task.pair.test.group]))
        if None in shares:
            return []
        total = sum(filter(None, shares), Decimal(0))
    return [total, total + sum(task.points or 0 for task in tasks if task.pair.test.bonus)]


def _first_of_each(stated: Sequence[Declared]) -> list[Declared]:
    return list({each.value: each for each in reversed(stated)}.values())[::-1]


def sheet_findings(test: Paper, tasks: Sequence[Task]) -> Iterator[Finding]:
    sums, stated = reachable(test, tasks), _first_of_each(test.totals())
    for value, line in stated:
        if sums and value not in sums:
            issue = f"The questions add up to {figure(sums[0])} points, but the test states {figure(value)}."
            yield fault("points_sum", issue, (test.name, line))
        elif not sums and value != stated[0].value:
            issue = (
                f"The test states {figure(value)} points here and {figure(stated[0].value)} in "
                f"line {stated[0].line}."
            )
            yield fault("points_sum", issue, (test.name, line))
    for group in test.outline.groups:
        whole, summed = _whole(group), _sum(members) if (members := _members(group, tasks)) else None
        if whole is not None and summed is not None and whole != summed:
            issue = (
                f"The questions of this part add up to {figure(summed)} points, but it is worth "
                f"{figure(whole)}."
            )
            yield fault("points_sum", issue, (test.name, group.head.number))
    yield from _counts(test, tasks)
    yield from _overview(test, tasks)


def _counts(test: Paper, tasks: Sequence[Task]) -> Iterator[Finding]:
    regular = [task for task in tasks if not task.pair.test.bonus]
    counts = {len(regular), len(tasks)}
    if test.outline.by_group:
        counts |= {sum(task.items for task in some) for some in (regular, tasks)}
    for value, line in _first_of_each(test.counts()):
        if value not in counts:
            issue = f"The test has {len(regular)} questions, but states {figure(value)}."
            yield fault("question_count", issue, (test.name, line))
    seen = set()
    for task in tasks:
        section = task.pair.test
        name = (section.number, section.bonus, section.group and section.group.head.number)
        if section.number and name in seen:
            issue = f"Two questions have the number {section.number}."
            yield fault("numbering", issue, (test.name, section.head.number), number=task.pair.number)
        seen.add(name)


def _overview(paper: Paper, tasks: Sequence[Task]) -> Iterator[Finding]:
    numbers = [task.pair.test.number for task in tasks]
    for name, (value, line) in paper.overview:
        task = tasks[numbers.index(name)] if numbers.count(name) == 1 else None
        if task and task.points not in (None, value):
            issue = (
                f"The table gives it {figure(value)} points, but the question is worth "
                f"{figure(task.points or value)}."
            )
            yield fault("points_differ", issue, (paper.name, line), number=task.pair.number)


def key_findings(test: Paper, key: Paper, tasks: Sequence[Task]) -> Iterator[Finding]:
    sums = reachable(test, tasks)
    stated = [each.value for each in test.totals()]
    for value, line in _first_of_each(key.totals()):
        if (stated or sums) and value not in (
            *stated,
            *sums[1:] * (sums[:1] == stated[:1] or not stated),
            *sums[:1] * (not stated),
        ):
            issue = (
                f"The key states a total of {figure(value)} points, the test {figure((stated or sums)[0])}."
            )
            yield fault("key_total", issue, (key.name, line))
    for task in tasks:
        worth = task.pair.key.worth if task.pair.key else None
        if task.pair.key and worth and not worth.each and task.points not in (None, worth.points):
            issue = (
                f"The test gives {figure(task.points or Decimal(0))} points, the key {figure(worth.points)}."
            )
            yield fault(
                "points_differ", issue, (key.name, task.pair.key.head.number), number=task.pair.number
            )
    theirs = {group.number: group for group in key.outline.groups}
    for group in test.outline.groups:
        whole, other = _whole(group), theirs.get(group.number)
        if other and whole and (awarded := _whole(other)) and awarded != whole:
            issue = f"The test gives this part {figure(whole)} points, the key {figure(awarded)}."
            yield fault("points_differ", issue, (key.name, other.head.number))
    yield from _overview(key, tasks)
