"""Figures also come from users' banks and from language models: whatever the contract accepts must work."""

import contextlib
import random

import pytest
from pydantic import TypeAdapter, ValidationError

from examloom_contracts.errors import Refusal
from examloom_contracts.figures import Figure
from examloom_document.figures import svg
from examloom_validator.figures import facts, faults
from tests.support.figures import GALLERY

FIGURES = TypeAdapter(Figure)
ODD = [0, 1, -1, 3, 99, 10**17, "1/3", "0.000001", "", "?", "A", "1/0", "9" * 70, None, [], True]
TRIES = 12


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])


@pytest.mark.parametrize("name", GALLERY)
def test_an_odd_value_is_refused_or_drawn_and_read(name):
    rng = random.Random(name)
    for _ in range(TRIES):
        data = FIGURES.dump_python(GALLERY[name], mode="json")
        holder, key = rng.choice(list(_places(data)))
        holder[key] = rng.choice(ODD)
        with contextlib.suppress(ValidationError, Refusal):
            figure = FIGURES.validate_python(data)
            assert all(faults(figure))
            assert all(facts(figure))
            assert len(svg(figure, "pt-BR")) < 500_000
            assert svg(figure.blank(), "en-GB").endswith("</svg>\n")
