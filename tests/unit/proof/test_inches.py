from examloom_validator.proof.reading import leading_unit


def test_in_after_a_number_is_inches_only_where_it_cannot_be_the_preposition():
    assert leading_unit(" in by 3 in.", "en-US")[0] == "in"
    assert leading_unit(" in long", "en-US")[0] == "in"
    assert leading_unit(" in all", "en-US")[0] == ""
    assert leading_unit(" in each box", "en-US")[0] == ""
