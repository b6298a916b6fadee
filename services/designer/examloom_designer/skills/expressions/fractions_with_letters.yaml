title:
  de: Bruchterme
  en: Rational expressions
  en-GB: Algebraic fractions
  pt: Frações algébricas
subject: math
concepts: [algebraic_fractions]
grades: [8, 12]
codes: [HSA-APR.D.6, HSA-APR.D.7, BY-GYM-M8-4-1, BY-GYM-M8-4-2]
---
cancel:
  de: Kürze so weit wie möglich. Kein Nenner ist null.
  en: Simplify fully. No denominator is zero.
  pt: Simplifique. Nenhum denominador é nulo.
one_fraction:
  de: Fasse zu einem Bruch zusammen und vereinfache den Zähler.
  en: Write as a single fraction and simplify the numerator.
  pt: Escreva como uma única fração e simplifique o numerador.
excluded:
  de: "Welche Zahl darf man in {whole} nicht für $x$ einsetzen?"
  en: "For which value of $x$ is {whole} undefined?"
  pt: "Para qual valor de $x$ a fração {whole} não está definida?"
mistakes:
  inverted:
    de: Zähler und Nenner sind vertauscht.
    en: Numerator and denominator are swapped.
    pt: O numerador e o denominador estão trocados.
  not_cancelled:
    de: Ein Faktor wird nur im Nenner gekürzt.
    en: A factor is removed from the denominator only.
    pt: Um fator é cancelado só no denominador.
  denominator_lost:
    de: Ein Faktor des Nenners landet im Zähler.
    en: A factor of the denominator ends up in the numerator.
    pt: Um fator do denominador vai parar no numerador.
  wrong_formula:
    de: Die Differenz zweier Quadrate wird als Quadrat einer Klammer geschrieben.
    en: The difference of two squares is written as a square.
    pt: A diferença de quadrados é escrita como um quadrado.
  numerator_zero:
    de: Der Zähler wird null gesetzt statt des Nenners.
    en: The numerator is set to zero instead of the denominator.
    pt: Iguala-se a zero o numerador em vez do denominador.
  factor_ignored:
    de: Der Faktor vor $x$ wird nicht beachtet.
    en: The coefficient of $x$ is ignored.
    pt: O coeficiente de $x$ é ignorado.
  always_zero:
    de: Nicht $x$ darf nicht null sein, sondern der Nenner.
    en: It is the denominator, not $x$, that must not be zero.
    pt: É o denominador, e não $x$, que não pode ser nulo.
