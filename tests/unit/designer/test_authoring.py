from collections import Counter
from decimal import Decimal
from fractions import Fraction

import pytest

from benchmarks.stress import Report, stress
from examloom_contracts.checks import Value
from examloom_designer.authoring.draw import Exhausted
from examloom_designer.authoring.voice import Voice
from examloom_designer.authoring.wording import flatten, shared_wording
from examloom_designer.authoring.worth import worth
from examloom_designer.kit import (
    Fixed,
    Mistake,
    Person,
    Price,
    Problem,
    Quantity,
    Say,
    Verbatim,
    choice,
    drill,
    gap,
    order,
    rounded,
    story,
)
from examloom_designer.samples import suited_classes
from examloom_designer.skill import Skill

WORDING = flatten(
    {
        "buys": {"de": "{who} kauft {n} {n:Heft|Hefte}. {who:Er|Sie} zahlt $x + {b}$.", "en": "{who} buys."},
        "gap": {"en": "blank", "en-GB": "gap"},
        "between": {"de": "Um wie viel ist {low} kleiner als {high}?", "en": "{high} minus {low}, in 1990?"},
        "mistakes": {name: {"all": name} for name in ("same", "negative", "small", "large", "larger")},
    }
)


def skill_of(*forms, grade=6):
    return Skill(
        id="trial",
        folder="",
        source="skill",
        titles={"all": "Trial"},
        subjects=("math",),
        concepts=(),
        codes=(),
        grades=(grade, grade),
        languages=("de", "en", "pt"),
        load_forms=lambda: forms,
        load_wordings=lambda: (WORDING, shared_wording()),
    )


def ask(form, locale="en-US", grade=6, seed=0):
    skill = skill_of(form, grade=grade)
    return skill.question(form, "easy", suited_classes(skill, form, [locale])[0][1], str(seed))


def sum_problem(draw):
    a, b = draw.integer(11, 40), draw.integer(3, 9)
    wrong = {"same": f"{b} + {a}", "negative": b - a, "small": a - b, "large": a * b, "larger": a * b + 10}
    return Problem(
        instruction=Say("calculate"),
        prompt=f"{a} + {b}",
        answer=a + b,
        check=Value(expression="@prompt"),
        steps=[f"{a} + {b} = {a + b}"],
        mistakes=[Mistake(name, answer) for name, answer in wrong.items()],
    )


@pytest.mark.parametrize(
    ("value", "locale", "currency", "text"),
    [
        (Price(Decimal("3.5")), "de-DE", "EUR", "3,50 €"),
        (Price(Decimal("3.5")), "en-US", "USD", r"\$3.50"),
        (Price(4), "pt-BR", "BRL", r"R\$ 4"),
        (Quantity(Decimal("2.50"), "cm^2"), "de-DE", "EUR", "2,5 cm²"),
        (Fixed(Fraction(5, 2), 2), "pt-BR", "BRL", "2,50"),
        (Fraction(-3, 4), "en-GB", "GBP", r"$-\frac{3}{4}$"),
        ("1*x + -3 = 0.5", "de-DE", "EUR", "$x - 3 = 0{,}5$"),
        (Verbatim("7 + 0"), "en-US", "USD", "$7 + 0$"),
        ("= 6 : 2", "en-US", "USD", r"$= 6 \div 2$"),
        ("<=", "de-DE", "EUR", r"$\leq$"),
        (Say("gap"), "en-GB", "GBP", "gap"),
        (Say("gap"), "en-US", "USD", "blank"),
        (
            Say("buys", who=Person("Mia", True), n=1, b=-2),
            "de-DE",
            "EUR",
            "Mia kauft 1 Heft. Sie zahlt $x - 2$.",
        ),
        (Say("buys", who=Person("Ben", False), n=3, b=0), "de-DE", "EUR", "Ben kauft 3 Hefte. Er zahlt $x$."),
    ],
)
def test_values_print_as_the_locale_writes_them(value, locale, currency, text):
    assert Voice(locale, [WORDING], currency).text(value).replace("\u00a0", " ") == text


def test_missing_wording_names_the_key_and_the_value():
    with pytest.raises(LookupError, match="'buys' needs a value for 'who'"):
        Voice("en-US", [WORDING], "USD").text(Say("buys"))
    with pytest.raises(LookupError, match="no text 'buys' for pt-BR"):
        Voice("pt-BR", [WORDING], "BRL").text(Say("buys"))


def test_rounding_goes_half_away_from_zero():
    assert [rounded(Fraction(n, 2)) for n in (1, 5, -5)] == [1, 3, -3]
    assert rounded(1250, -2) == 1300


@pytest.mark.parametrize(
    ("one", "other"),
    [("2/4", Decimal("0.5")), ("2*(x + 1)", "2*x + 2"), ("x = 3", "3 = x"), ("{1, 2}", "{2, 1}")],
)
def test_answers_of_equal_value_are_recognised(one, other):
    assert worth(one) == worth(other) != worth("x + 7")


def test_a_check_follows_its_formulas_wherever_a_language_puts_them():
    def difference(draw):
        prompt = Say("between", low=Fraction(1, 4), high=Fraction(3, 4))
        return Problem(prompt=prompt, answer=Fraction(1, 2), check=Value(expression="@high - @low"))

    german, english = (ask(story(difference), locale).parts[0] for locale in ("de-DE", "en-US"))
    assert (german.check.expression, german.check.unused, german.alternatives) == ("@2 - @1", (), ("0,5",))
    assert (english.check.expression, english.check.unused) == ("@1 - @2", ("1990",))


def test_options_differ_suit_the_class_and_spread_by_position_and_size():
    parts = [ask(choice(sum_problem), grade=3, seed=seed).parts[0] for seed in range(400)]
    assert not {option.explanation for part in parts for option in part.options} & {"same", "negative"}
    rows = [([int(option.text) for option in part.options], int(part.answer)) for part in parts]
    assert all(len(set(values)) == 4 for values, _ in rows)
    assert max(Counter(values.index(right) for values, right in rows).values()) < 130
    assert {sorted(values).index(right) for values, right in rows} >= {0, 1, 2}


def test_the_right_option_takes_every_rank_though_the_misconceptions_lie_on_both_sides():
    def between(draw):
        a = draw.integer(40, 60)
        mistakes = [Mistake("small", a - 20), Mistake("large", a + 40)]
        return Problem(prompt=f"{a} + 7", answer=a + 7, check=Value(expression="@prompt"), mistakes=mistakes)

    parts = [ask(choice(between), seed=seed).parts[0] for seed in range(120)]
    ranks = Counter(sum(int(each.text) < int(part.answer) for each in part.options) for part in parts)
    assert all(20 <= ranks[rank] <= 40 for rank in range(4))
    assert all({"small", "large"} & {option.explanation for option in part.options} for part in parts)


def test_a_drill_has_distinct_labelled_parts_under_one_instruction():
    question = ask(drill(sum_problem, parts=(4, 4)))
    assert question.stem == "Calculate."
    assert [part.label for part in question.parts] == list("abcd")
    assert len({part.prompt for part in question.parts}) == 4


def test_a_form_gives_up_rather_than_repeat_a_part():
    def always(draw):
        return Problem(prompt="1 + 1", answer=2, check=Value(expression="@prompt"))

    with pytest.raises(Exhausted):
        ask(drill(always, parts=(2, 2)))


def test_the_stress_command_passes_sound_forms_and_reports_a_wrong_key():
    def miscounted(draw):
        a = draw.integer(2, 90)
        return Problem(prompt=f"{a} + 5", answer=a + 6, check=Value(expression="@prompt"))

    report = Report()
    stress(skill_of(gap(sum_problem), order(sum_problem), drill(miscounted, levels=["easy"])), 1, report)
    assert {key for key in report.errors if key[1] != "untranslated"} == {
        ("trial miscounted.drill easy", "wrong_answer")
    }


def test_a_phrase_follows_its_instruction():
    def phrase(draw):
        return Problem(instruction=Say("calculate"), prompt=Say("gap"), answer=1, check=None)

    assert ask(story(phrase)).stem == "Calculate."


def test_a_task_with_negative_numbers_may_offer_a_negative_option_to_beginners():
    def product(draw):
        mistakes = [Mistake("negative", -12), Mistake("small", -7), Mistake("large", -1)]
        return Problem(prompt="(-3) * (-4)", answer=12, check=Value(expression="@prompt"), mistakes=mistakes)

    assert sum("-" in option.text for option in ask(choice(product), grade=6).parts[0].options) >= 2
