import pytest

from examloom_renderer import engine
from examloom_renderer.printing import print_sheet
from examloom_renderer.themes import themes
from tests.support.designed import print_orders
from tests.support.printing import CLASSES, sample_draft


@pytest.mark.parametrize(("locale", "theme"), list(zip(CLASSES, themes(), strict=True)))
def test_the_shortcuts_change_no_byte_of_a_pdf(locale, theme, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    orders = print_orders(sample_draft(locale, theme=theme))
    with engine.shortcuts.bare():
        plain = [print_sheet(order).pdf for order in orders]
    assert [print_sheet(order).pdf for order in orders] == plain
