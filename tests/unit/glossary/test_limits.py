import pytest

from examloom_school.glossary.limits import in_the_head, range_in, tables_in


@pytest.mark.parametrize(
    ("typed", "largest"),
    [
        ("Addition bis 20", 20),
        ("Plus und Minus im ZR20 mit Zehnerübergang", 20),
        ("Zahlenraum bis 1 Million", 10**6),
        ("Zahlen bis 10.000", 10_000),
        ("Add and subtract within 1,000", 1000),
        ("Number bonds to ten", 10),
        ("Adição até 100", 100),
        ("Multiplication within 100", 100),
        ("Times tables up to 10", None),
        ("Rounding to 100", None),
        ("Telling time to 10 minutes", None),
        ("Introduction to fractions", None),
    ],
)
def test_a_range_is_read_only_where_it_limits_the_numbers(typed, largest):
    assert range_in(typed) == largest


@pytest.mark.parametrize(
    ("typed", "tables"),
    [
        ("2, 5 and 10 times tables", (2, 5, 10)),
        ("Tabuada do 7", (7,)),
        ("Tabuada do 2 ao 5", (2, 3, 4, 5)),
        ("Times tables up to 4", (2, 3, 4)),
        ("Einmaleins Klasse 3", ()),
        ("1x1", ()),
        ("Addition bis 10", ()),
    ],
)
def test_named_times_tables_are_read(typed, tables):
    assert tables_in(typed) == tables


def test_only_a_purely_mental_topic_rules_out_written_methods():
    assert in_the_head("Halbschriftliche Addition")
    assert not in_the_head("Halbschriftliche und schriftliche Addition")
