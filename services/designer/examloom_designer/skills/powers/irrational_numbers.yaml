title:
  de: Rationale und irrationale Zahlen
  en: Rational and irrational numbers
  pt: Números racionais e irracionais
subject: math
concepts: [real_numbers]
grades: [7, 11]
codes: [8.NS.A.1, 8.NS.A.2, HSN-RN.B.3, BY-GYM-M9-1-2, EF09MA02]
---
rational:
  de: rational
  en: rational
  pt: racional
irrational:
  de: irrational
  en: irrational
  pt: irracional
which_kind:
  de: Vereinfache und entscheide, ob die Zahl rational oder irrational ist.
  en: Simplify, then decide whether the number is rational or irrational.
  pt: Simplifique e diga se o número é racional ou irracional.
is:
  de: "Die Zahl {prompt} ist {claimed}."
  en: "The number {prompt} is {claimed}."
  pt: "O número {prompt} é {claimed}."
because:
  square:
    de: "{prompt} ist die Wurzel aus einer Quadratzahl, also eine ganze Zahl."
    en: "{prompt} is the root of a square number, so it is an integer."
    pt: "{prompt} é a raiz de um quadrado perfeito, logo é um inteiro."
  no_square:
    de: "Bei {prompt} ist der Radikand eine natürliche Zahl, aber keine Quadratzahl."
    en: "{prompt} is the root of a whole number that is not a square."
    pt: "{prompt} é a raiz de um natural que não é quadrado perfeito."
  repeats:
    de: "{prompt} ist periodisch und lässt sich daher als Bruch schreiben."
    en: "{prompt} repeats, so it can be written as a fraction."
    pt: "{prompt} é uma dízima periódica e tem uma fração geratriz."
  pi:
    de: "{prompt} ist ein ganzzahliges Vielfaches der irrationalen Zahl $pi$."
    en: "{prompt} is a whole multiple of the irrational number $pi$."
    pt: "{prompt} é um múltiplo inteiro do irracional $pi$."
  fraction:
    de: "{prompt} ist ein Quotient ganzer Zahlen."
    en: "{prompt} is a quotient of integers."
    pt: "{prompt} é um quociente de inteiros."
so:
  rational:
    de: Das Ergebnis ist eine ganze Zahl, also rational.
    en: The result is an integer, so it is rational.
    pt: O resultado é inteiro, logo é racional.
  irrational:
    de: Die Summe einer rationalen und einer irrationalen Zahl ist irrational.
    en: The sum of a rational and an irrational number is irrational.
    pt: A soma de um racional com um irracional é irracional.
made_rational:
  de: "Für welche ganze Zahl $k$ ist {whole} rational? Begründe."
  en: "For which integer $k$ is {whole} rational? Explain."
  pt: "Para qual número inteiro $k$ o produto {whole} é racional? Justifique."
must_vanish:
  de: "Der Faktor vor der Wurzel muss null sein:"
  en: "The multiple of the root must be zero:"
  pt: "O coeficiente da raiz deve ser nulo:"
irrationals:
  de: Welche dieser Zahlen sind irrational?
  en: Which of these numbers are irrational?
  pt: Quais destes números são irracionais?
definition:
  de: Irrationale Zahlen lassen sich nicht als Quotient ganzer Zahlen schreiben.
  en: An irrational number cannot be written as a quotient of integers.
  pt: Um número irracional não pode ser escrito como quociente de inteiros.
located:
  de: "Welcher Punkt liegt am nächsten bei {root}?"
  en: "Which point is closest to {root}?"
  pt: "Qual ponto está mais próximo de {root}?"
points:
  A: {de: Punkt A, en: Point A, pt: Ponto A}
  B: {de: Punkt B, en: Point B, pt: Ponto B}
  C: {de: Punkt C, en: Point C, pt: Ponto C}
nested:
  de: "Zwischen welchen benachbarten Zehnteln liegt {root}? Begründe durch Quadrieren."
  en: "Between which two consecutive tenths does {root} lie? Show this by squaring."
  pt: "Entre quais décimos consecutivos está {root}? Justifique elevando ao quadrado."
by_squares:
  de: Positive Zahlen haben dieselbe Reihenfolge wie ihre Quadrate.
  en: Positive numbers are in the same order as their squares.
  pt: Números positivos ficam na mesma ordem que seus quadrados.
mistakes:
  by_looks:
    de: Es wird nach der Schreibweise entschieden, nicht nach dem Wert der Zahl.
    en: The number is judged by how it is written, not by its value.
    pt: O número é julgado pela escrita, e não pelo valor.
  estimate:
    de: Das Quadrat dieser Zahl liegt zu weit vom Radikanden entfernt.
    en: The square of this number is too far from the number under the root.
    pt: O quadrado desse número fica longe demais do radicando.
