title: {de: Gleichungen in zwei Schritten, en: Two-step equations, pt: Equações de dois passos}
subject: math
concepts: [linear_equations]
grades: [5, 9]
codes: [7.EE.B.4a, 8.EE.C.7, HSA-REI.B.3, BY-GYM-M7-3-2, EF07MA18, ENG-Y6-AL-3, ENG-KS3-A-7]
---
coefficient:
  ask:
    de: Die Gleichung {equation} soll die Lösung {solution} haben. Bestimme die Zahl $k$.
    en: The equation {equation} has the solution {solution}. Find the number $k$.
    pt: A equação {equation} tem a solução {solution}. Determine o número $k$.
  shared:
    de: Die Gleichungen {first} und {second} haben dieselbe Lösung $x$. Bestimme die Zahl $k$.
    en: The equations {first} and {second} have the same solution $x$. Find the number $k$.
    pt: As equações {first} e {second} têm a mesma solução $x$. Determine o número $k$.
  credit:
    de: Lösung für $x$ eingesetzt
    en: Substitutes the solution for $x$
    pt: Substitui $x$ pela solução
