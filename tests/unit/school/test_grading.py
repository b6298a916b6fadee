from decimal import Decimal

import pytest

from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_school.grading import grade_table, mark_for, preset_names, resolve_grading
from examloom_school.resolve import resolve_classroom

FIELDS = ClassFields(region="Bayern", school_type="Gymnasium", subject="Mathe", grade=7)


@pytest.mark.parametrize("preset", preset_names()[:-1])
@pytest.mark.parametrize("total", ["1", "7.5", "10", "26", "100"])
def test_a_table_holds_each_half_point_once_under_the_mark_of_its_percentage(preset, total):
    grading = resolve_grading([preset], resolve_classroom(FIELDS))
    table = grade_table(grading, Decimal(total))
    for halves in range(int(2 * Decimal(total)) + 1):
        score = Decimal(halves) / 2
        marks = [row.mark for row in table if row.lowest <= score <= row.highest]
        assert marks == [mark_for(grading, float(100 * score / Decimal(total)))]


@pytest.mark.parametrize(
    "typed",
    [
        ["87,5/75/60/45/20"],
        ["87.5,75,60,45,20"],
        ["87.5 %, 75 %, 60 %, 45 %, 20 %"],
        ["20", "45", "60", "75", "87.5"],
    ],
)
def test_own_bounds_take_the_marks_of_the_country(typed):
    marks = resolve_grading(typed, resolve_classroom(FIELDS)).marks
    assert [mark.from_percent for mark in marks] == [87.5, 75, 60, 45, 20, 0]
    assert [mark.mark for mark in marks if not mark.passing] == ["5", "6"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_school_overrides_one_value_and_keeps_the_rest(tmp_path, monkeypatch, encoding):
    text = "# für uns\r\npresets:\r\n  bayern: {bounds: [92, 81, 67, 50, 30]}\r\n"
    (tmp_path / "grading.yaml").write_bytes(text.encode(encoding))
    monkeypatch.setenv("EXAMLOOM_SCHOOL_DATA", str(tmp_path))
    best = resolve_grading([], resolve_classroom(FIELDS)).marks[0]
    assert (best.from_percent, best.name) == (92, "sehr gut")


@pytest.mark.parametrize("text", ["presets: [", "prests: {}", "- 1"])
def test_a_faulty_override_is_refused_by_file_name(tmp_path, monkeypatch, text):
    (tmp_path / "grading.yaml").write_text(text)
    monkeypatch.setenv("EXAMLOOM_SCHOOL_DATA", str(tmp_path))
    with pytest.raises(Refusal, match=r"grading\.yaml"):
        preset_names()
