title: {de: Lösungen durch Einsetzen prüfen, en: Checking solutions, pt: Verificação de soluções}
subject: math
concepts: [linear_equations]
grades: [6, 8]
codes: [6.EE.B.5, BY-GYM-M7-3-2, EF07MA18, ENG-KS3-A-7]
---
solves:
  de: "{solution} ist eine Lösung von {equation}."
  en: "{solution} is a solution of {equation}."
  pt: "{solution} é solução de {equation}."
which_one:
  de: Welche Gleichung hat die Lösung {solution}?
  en: Which equation has the solution {solution}?
  pt: Qual equação tem a solução {solution}?
which_ones:
  de: Welche Gleichungen haben die Lösung {solution}?
  en: Which equations have the solution {solution}?
  pt: Quais equações têm a solução {solution}?
complete:
  de: Die Gleichung {equation} soll die Lösung {solution} haben. Welche Zahl gehört in das Kästchen?
  en: The equation {equation} has the solution {solution}. What number belongs in the box?
  pt: A equação {equation} tem a solução {solution}. Qual número deve ficar no quadradinho?
left: {de: "Linke Seite:", en: "Left side:", pt: "Primeiro membro:"}
right: {de: "Rechte Seite:", en: "Right side:", pt: "Segundo membro:"}
equal:
  de: Beide Seiten haben denselben Wert.
  en: Both sides have the same value.
  pt: Os dois membros têm o mesmo valor.
unequal:
  de: Die beiden Seiten haben verschiedene Werte.
  en: The two sides have different values.
  pt: Os dois membros têm valores diferentes.
try_each:
  de: Setze {solution} in jede Gleichung ein und vergleiche die beiden Seiten.
  en: Substitute {solution} into each equation and compare the two sides.
  pt: Substitua {solution} em cada equação e compare os dois membros.
among:
  de: Eine der Zahlen {a}, {b} und {c} löst die Gleichung {equation}. Finde sie durch Einsetzen und zeige, dass die anderen nicht passen.
  en: One of the numbers {a}, {b} and {c} solves {equation}. Find it by substituting, and show that the others do not work.
  pt: Um dos números {a}, {b} e {c} é solução de {equation}. Descubra qual é por substituição e mostre que os outros não servem.
sides:
  de: "Für {n} ergeben die Seiten {left} und {right}:"
  en: "For {n}, the sides are {left} and {right}:"
  pt: "Para {n}, os membros valem {left} e {right}:"
mistakes:
  adds_factor:
    de: Beim Einsetzen wird der Faktor vor $x$ addiert statt multipliziert.
    en: When substituting, the coefficient is added instead of multiplied.
    pt: Na substituição, o coeficiente é somado em vez de multiplicado.
  sign_misread:
    de: Plus und Minus werden verwechselt.
    en: Plus and minus are mixed up.
    pt: Os sinais de mais e de menos são confundidos.
  adds_first:
    de: Die Regel „Punkt vor Strich“ wird nicht beachtet.
    en: The multiplication is done last instead of first.
    pt: A multiplicação é feita por último, e não primeiro.
