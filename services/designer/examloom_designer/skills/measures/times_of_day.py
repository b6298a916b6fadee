"""Times as minutes after midnight: how finely a class reads them, and how it writes them."""

from examloom_designer.kit import Draw


def finest_step(draw: Draw) -> int:
    """German first graders read whole hours; England reads five minutes a year early."""
    grade = draw.pupils.grade + (draw.pupils.country == "uk")
    if grade < 2:
        return 30 if draw.pupils.country in ("us", "uk") else 60
    return 5 if grade == 2 or draw.easy else 1


def on_dial(minutes: int) -> str:
    return f"clock({minutes // 60 % 12 or 12}, {minutes % 60})"


def written(draw: Draw, minutes: int) -> str:
    hour, pupils = minutes // 60, draw.pupils
    if pupils.country == "us" or (pupils.country == "uk" and pupils.grade < 3):
        return f'clock({hour % 12 or 12}, {minutes % 60}, "{"pm" if hour >= 12 else "am"}")'
    return f"clock({hour}, {minutes % 60})"
