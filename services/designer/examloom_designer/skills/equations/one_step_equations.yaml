title: {de: Einfache Gleichungen, en: One-step equations, pt: Equações de um passo}
subject: math
concepts: [linear_equations]
grades: [5, 8]
codes: [6.EE.B.7, BY-GYM-M7-3-2, EF07MA18, ENG-Y6-AL-3, ENG-KS3-A-7]
---
same_solution:
  de: Die Gleichungen {first} und {second} haben dieselbe Lösung für $x$. Bestimme die Zahl $k$ und zeige deinen Rechenweg.
  en: The equations {first} and {second} have the same solution for $x$. Find the number $k$ and show how you found it.
  pt: As equações {first} e {second} têm a mesma solução para $x$. Determine o número $k$ e mostre como você pensou.
mistakes:
  adds_divisor:
    de: Der Nenner wird addiert, statt mit ihm zu multiplizieren.
    en: The denominator is added instead of multiplied.
    pt: Soma-se o denominador, em vez de multiplicar por ele.
  divisor_dropped:
    de: Der Nenner wird einfach weggelassen.
    en: The denominator is simply dropped.
    pt: O denominador é simplesmente ignorado.
