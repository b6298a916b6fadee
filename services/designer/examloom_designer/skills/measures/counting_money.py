"""What coins and notes are worth, and changing them."""

from dataclasses import dataclass, replace

from examloom_contracts.figures import Money, Row
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, gap, justify
from examloom_designer.skills.measures.amounts import COUNT, Unit, money
from examloom_designer.skills.measures.posing import asked, derived
from examloom_designer.skills.tagging import tagged

COINS = {
    "EUR": ("ct", (1, 2, 5, 10, 20, 50)),
    "USD": ("¢", (1, 5, 10, 25)),
    "GBP": ("p", (1, 2, 5, 10, 20, 50)),
}


@dataclass(frozen=True)
class Purse:
    """Counted in one unit, so that no decimal is needed."""

    unit: Unit
    cents_each: int
    kinds: tuple[int, ...]
    most: int

    @classmethod
    def of(cls, draw: Draw, coins: bool) -> "Purse":
        most, currency = 20 if draw.pupils.grade < 2 else 99, draw.pupils.currency
        if coins and currency in COINS:
            symbol, kinds = COINS[currency]
            return cls(Unit(symbol), 1, tuple(kind for kind in kinds if kind < most), most)
        kinds = (1, 5, 10, 20) if currency == "USD" else (1, 2, 5, 10, 20, 50)
        return cls(money(draw), 100, tuple(kind for kind in kinds if kind < most), most)

    def pieces(self, draw: Draw) -> list[int]:
        pieces = sorted(
            (draw.choice(self.kinds) for _ in range(draw.integer(3, 4 if draw.easy else 6))), reverse=True
        )
        draw.require(sum(pieces) <= self.most and len(set(pieces)) > 1)
        return pieces

    def picture(self, draw: Draw, pieces: list[int]) -> Money:
        return Money.model_validate(
            {"currency": draw.pupils.currency, "cents": [self.cents_each * piece for piece in pieces]}
        )


def _sum(pieces: list[int]) -> str:
    return f"{' + '.join(map(str, pieces))} = {sum(pieces)}"


def total(draw: Draw) -> Problem:
    purse = Purse.of(draw, draw.in_turn((True, False)))
    pieces = purse.pieces(draw)
    worth = sum(pieces)
    mistakes = purse.unit.mistakes(pieces=len(pieces), skipped=worth - pieces[-1], twice=worth + pieces[1])
    return asked(
        Say("total"),
        purse.unit(worth),
        derived("@total"),
        [_sum(pieces)],
        mistakes,
        purse.picture(draw, pieces),
    )


def missing(draw: Draw) -> Problem:
    purse = Purse.of(draw, draw.chance())
    pieces = purse.pieces(draw)
    worth = sum(pieces)
    price = worth + draw.integer(2, 9)
    draw.require(price <= purse.most)
    steps, mistakes = (
        [_sum(pieces), f"{price} - {worth} = {price - worth}"],
        purse.unit.mistakes(last_step=worth, skipped=price - worth + pieces[-1]),
    )
    question = Say("missing.ask", price=purse.unit(price))
    check = derived(
        f'{price} "{purse.unit.symbol}" - @total'
        if purse.cents_each == 1
        else f"{purse.unit(price)} - @total"
    )
    return replace(
        asked(question, purse.unit(price - worth), check, steps, mistakes, purse.picture(draw, pieces)),
        statement=Say("missing.claim"),
    )


def richer(draw: Draw) -> Problem:
    purse = Purse.of(draw, draw.chance())
    first, second = purse.pieces(draw), purse.pieces(draw)
    more = sum(first) - sum(second)
    draw.require(more > 0 and len(first) <= len(second))
    steps = [_sum(first), _sum(second), f"{sum(first)} - {sum(second)} = {more}"]
    both = Row(figures=(purse.picture(draw, first), purse.picture(draw, second)))
    return asked(
        Say("richer"),
        purse.unit(more),
        derived("@A_total - @B_total"),
        steps,
        purse.unit.mistakes(last_step=sum(first)),
        both,
    )


def exchange(draw: Draw) -> Problem:
    purse = Purse.of(draw, draw.in_turn((True, False)))
    piece, count = draw.choice(purse.kinds[1:]), draw.integer(2, 6)
    draw.require(piece * count <= purse.most + 1)
    coin = purse.cents_each == 1 or (piece == 2 and draw.pupils.currency != "BRL")
    given = Say("exchange", whole=purse.unit(piece * count), piece=purse.unit(piece), coin=coin)
    return replace(
        asked(
            given,
            count,
            derived("@whole : @piece"),
            [_sum([piece] * count), Say("counted")],
            COUNT.mistakes(twice=count + 1),
        ),
        instruction=Say("complete"),
    )


FORMS = tagged(
    __name__,
    [
        drill(total, parts=(2, 3), levels=["easy"], type="figure"),
        choice(total, levels=["easy"]),
        gap(exchange, levels=["easy"]),
        figure(missing, levels=["medium"], type="word_problem"),
        choice(missing, levels=["medium"]),
        justify(missing, levels=["hard"]),
        figure(richer, levels=["medium", "hard"]),
    ],
    {
        "exchange": "BY-GS-M12-3.2-3 ENG-Y2-ME-4",
    },
)
