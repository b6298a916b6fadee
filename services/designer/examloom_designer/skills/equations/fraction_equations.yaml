title: {de: Gleichungen mit Brüchen, en: Equations with fractions, pt: Equações com frações}
subject: math
concepts: [linear_equations]
grades: [6, 9]
codes: [8.EE.C.7b, HSA-REI.B.3, BY-GYM-M7-3-2, EF07MA18, ENG-KS3-A-7]
---
mistakes:
  one_term_left:
    de: Beim Multiplizieren mit dem Nenner wird ein Glied der Gleichung vergessen.
    en: One term is missed when multiplying through by the denominator.
    pt: Um termo é esquecido ao multiplicar pelo denominador.
  denominator_dropped:
    de: Der Nenner wird weggelassen, ohne die andere Seite zu multiplizieren.
    en: The denominator is dropped without multiplying the other side.
    pt: O denominador é retirado sem multiplicar o outro lado.
  adds_denominators:
    de: Zähler und Nenner werden jeweils addiert.
    en: The numerators and the denominators are each added.
    pt: Somam-se os numeradores e também os denominadores.
