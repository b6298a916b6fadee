"""One question and its key at a time, as people type them."""

import pytest

from tests.support.checking import errors, proved, read

HEADINGS = {
    "de": "## Aufgabe 1 (2 Punkte)",
    "en": "## Question 1 (2 points)",
    "pt": "## Questão 1 (2 pontos)",
}

# The language, the task, and the key with the right and a wrong result for its {}.
DECIDED = [
    ("de", "Löse: 3x - 8 = 13", "x = {}", "7", "5"),
    ("de", "Bestimme die Lösungsmenge.\n\n2(x + 1) = 5x - 7", "L = {{{}}}", "3", "-3"),
    (
        "de",
        "Löse die Gleichung $\\frac{x}{2} + 1 = 4$.",
        "$\\frac{{x}}{{2}} = 3 \\Rightarrow x = {}$",
        "6",
        "1{,}5",
    ),
    ("de", "Löse x² - 5x + 6 = 0", "x1 = 2, x2 = {}", "3", "4"),
    ("de", "Löse x² - 5x + 6 = 0", "(x - 2)(x - 3) = 0\nx₁ = 2\nx₂ = {}", "3", "4"),
    (
        "de",
        "Löse das Gleichungssystem.\n\nI: x + y = 5\nII: x - y = 1",
        "2x = 6\nx = 3\n3 + y = 5\ny = {}",
        "2",
        "1",
    ),
    ("de", "Löse die Gleichung 2x + 1 = 2x + 3.", "{}", "keine Lösung", "x = 1"),
    ("de", "Berechne 0,5 · 4", "**Ergebnis:** {} ✓", "2", "20"),
    ("de", "Berechne: 1.250 + 750", "{}", "2.000", "1.900"),
    ("de", "Berechne: 2 1/2 + 1 3/4", "= 10/4 + 7/4\n= {}", "4 1/4", "3 1/4"),
    ("de", "Berechne 20 % von 150 €.", "{} €", "30", "35"),
    ("de", "Kürze vollständig: 18/24", "18/24 = {}", "3/4", "2/3"),
    ("de", "Setze <, > oder = ein: 0,7 ___ 0,65", "0,7 {} 0,65", ">", "<"),
    ("de", "Wandle um: 3 km = ___ m", "3 km = {} m", "3000", "300"),
    ("de", "Berechne den Wert des Terms 3a + 2b für a = 2 und b = -1.", "3 · 2 + 2 · (-1) = {}", "4", "8"),
    ("de", "Ist x = 4 eine Lösung der Gleichung 3x = 12?", "{}", "Ja", "Nein"),
    ("de", "Berechne.\n\na) 3 + 4\nb) 5 · 6", "a) 3 + 4\nb) 5 · 6\n\n**Antwort:** a) {}, b) 30", "7", "8"),
    ("de", "Bestimme ggT(12, 18).", "{}", "6", "36"),
    ("de", "Löse: 5x = 20", "x = {} (2 Punkte)\n\n- 1 Punkt für den Ansatz", "4", "15"),
    ("en", "Solve for y: 4y + 2 = 18", "Subtract 2: 4y = 16\nDivide by 4: y = {}\n4(4) + 2 = 18", "4", "5"),
    ("en", "Solve 2x = 6.", "x = {}\nA common slip is x = 4.", "3", "2"),
    ("en", "Solve 2x = 6.", "**x = {}** because we divide both sides by 2", "3", "4"),
    ("en", "Calculate 6 × 7.", "{}\nStudents often write 36 or 48.", "42", "43"),
    ("en", "Work out 12 x 4", "{}", "48", "44"),
    ("en", "6 × ___ = 42", "6 × {} = 42", "7", "8"),
    ("en", "Calculate: 1,200 ÷ 4 − 50", "The answer is {}.", "250", "350"),
    ("en", "Factor x^2 - 9.", "{}", "(x - 3)(x + 3)", "(x - 3)^2"),
    ("en", "Simplify: $\\sqrt{180}$", "${}\\sqrt{{5}}$", "6", "36"),
    ("en", "Simplify: $\\sqrt{16}$", "{}", "4", "8"),
    ("de", "Kürze das Verhältnis: 21 : 6", "{}", "7 : 2", "2 : 7"),
    ("en", "Convert: 1 gal = ___ pt", "**Answer:** {} pt", "8", "4"),
    ("en", "Simplify 3x + 5x - 2", "{}", "8x - 2", "6x"),
    ("en", "Solve the inequality -2x > 6.", "{}", "x < -3", "x > -3"),
    ("en", "Write 3/4 as a decimal.", "{}", "0.75", "0.34"),
    ("en", "What is √49 + 2³?", "7 + 8 = {}", "15", "13"),
    ("en", "If 3x + 2 = 11, what is the value of x?\n\nA) 2\nB) 3\nC) 4", "Answer: {}", "B", "C"),
    ("en", "Solve 2x = 10.\n\na. x = 4\nb. x = 5\nc. x = 6", "{}", "b", "a"),
    ("en", "Find 3/4 of 20.", "{}", "15", "12"),
    ("de", "Runde 4567 auf Hunderter.", "{}", "4600", "4500"),
    ("en", "Round 3.456 to one decimal place.", "{}", "3.5", "3.4"),
    ("pt", "Resolva a equação 5x - 3 = 2x + 9.", "**Resposta:** S = {{{}}}", "4", "2"),
    ("pt", "Efetue: 2,5 × 4 - 3", "R: {}", "7", "2,5"),
    ("pt", "Quanto é 25% de R$ 80,00?", "R$ {}", "20,00", "25,00"),
    ("pt", "Verdadeiro ou falso: 3² = 6", "{}", "F", "V"),
    (
        "pt",
        "Qual é a raiz da equação 2x - 8 = 0?\n\n(A) 2\n(B) 4\n(C) 8",
        "Alternativa correta: {}",
        "B",
        "A",
    ),
]

# Sound, but the printed formula is not the whole task, or the key is loosely written.
UNDECIDED = [
    ("de", "Löse 2x = 6 und gib das Doppelte der Lösung an.", "6"),
    ("de", "Berechne den Kehrwert von 3/4 + 1/2.", "4/5"),
    ("de", "Tim rechnet 3 + 4 · 2 = 14. Erkläre seinen Fehler.", "3 + 4 · 2 = 14 ist falsch."),
    ("de", "Berechne: 17 : 5", "17 : 5 = 3 Rest 2"),
    ("de", "Berechne: 10 : 3", "3,33"),
    ("de", "Überschlage 49 · 21", "1000"),
    ("de", "Gegeben ist f(x) = 2x + 4. Bestimme den Schnittpunkt mit der y-Achse.", "(0|4)"),
    ("de", "Berechne, wie viel von 3/4 Liter übrig bleibt, wenn du 1/4 Liter trinkst.", "1/2 Liter"),
    ("de", "Der Film beginnt um 14:30 und dauert 90 Minuten. Berechne das Ende.", "14:30 + 1:30 = 16:00"),
    ("de", "Berechne die Dauer des Krieges 1914-1918.", "4 Jahre"),
    ("de", "Löse nach h auf: A = g · h", "h = A/g"),
    ("en", "If 3x + 2 = 11, what is the value of 2x?", "6"),
    ("en", "Solve x^2 = 16, where x is a length.", "x = 4"),
    ("en", "What is the next line when solving 2x + 4 = 10?", "2x = 6"),
    ("en", "Calculate 3 × 4 + 2.", "3 × 4 = 12\nThen add 2 to get 14."),
    ("en", "Which property does 3 + 4 = 4 + 3 show?", "The commutative property"),
    ("en", "Write a story for the equation 2x + 3 = 11.", "Two bags and 3 loose marbles make 11."),
    ("en", "A shirt costs $20. What is the price after taking off 25% of $20?", "$15"),
    ("en", "Share 20 in the ratio 2:3. Find the shares.", "8 and 12"),
    ("en", "Which equation has no solution?\n\nA) x = x + 1\nB) x = 2\nC) 2x = x", "A"),
    ("pt", "Calcule a soma das raízes de x² - 5x + 6 = 0.", "5"),
    ("pt", "Leia as linhas 3-5 e determine o tema.", "A amizade"),
    ("pt", "O jogo terminou 3 x 1. Calcule o saldo de gols.", "2"),
]


def report_on(language, task, key):
    return read(f"{HEADINGS[language]}\n\n{task}\n", f"{HEADINGS[language]}\n\n{key}\n")[1]


@pytest.mark.parametrize(("language", "task", "key", "right", "wrong"), DECIDED)
def test_a_right_answer_is_proved_and_a_wrong_one_refuted(language, task, key, right, wrong):
    sound, faulty = (report_on(language, task, key.format(answer)) for answer in (right, wrong))
    assert (errors(sound), proved(sound)) == ([], ["Q1"])
    assert ("wrong_answer", "Q1") in errors(faulty)
    assert not proved(faulty)


@pytest.mark.parametrize(("language", "task", "key"), UNDECIDED)
def test_a_task_with_more_to_it_is_neither_proved_nor_faulted(language, task, key):
    report = report_on(language, task, key)
    assert (errors(report), proved(report)) == ([], [])


def test_a_wrong_line_of_working_is_found_though_the_answer_is_right():
    report = report_on("de", "Löse: 3x - 8 = 13", "3x - 8 = 13 | +8\n3x = 5 | :3\nx = 7")
    assert [(f.code, f.file, f.line) for f in report.findings if f.is_error] == [("wrong_step", "key.md", 4)]


def test_a_false_calculation_in_the_key_of_a_story_is_found():
    report = report_on("en", "Seven boxes hold 8 eggs each. How many eggs are there?", "7 × 8 = 54")
    assert errors(report) == [("wrong_step", "Q1")]


def test_two_right_options_are_found_without_a_key():
    test = "1. Which equation has the solution x = 4?\nA) 2x = 8\nB) x + 1 = 5\nC) x = 3\n"
    assert errors(read(test)[1]) == [("several_correct_options", "Q1")]
