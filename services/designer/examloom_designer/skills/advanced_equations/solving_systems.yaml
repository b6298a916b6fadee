title:
  de: Gleichungssysteme rechnerisch lösen
  en: Solving systems of equations
  en-GB: Solving simultaneous equations
  pt: Resolução de sistemas de equações
subject: math
concepts: [linear_systems]
grades: [8, 12]
codes: [8.EE.C.8b, HSA-REI.C.6, BY-GYM-M8-6-2, BY-GYM-M8-6-3, EF08MA08, EM13MAT301]
---
substitution:
  de: Löse das Gleichungssystem mit dem Einsetzungsverfahren.
  en: Solve the system by substitution.
  en-GB: Solve the simultaneous equations by substitution.
  pt: Resolva o sistema pelo método da substituição.
equating:
  de: Löse das Gleichungssystem mit dem Gleichsetzungsverfahren.
  en: Solve the system by setting the two expressions for $y$ equal.
  en-GB: Solve the simultaneous equations by equating the two expressions for $y$.
  pt: Resolva o sistema pelo método da comparação.
elimination:
  de: Löse das Gleichungssystem mit dem Additionsverfahren.
  en: Solve the system by elimination.
  en-GB: Solve the simultaneous equations by elimination.
  pt: Resolva o sistema pelo método da adição.
any_method:
  de: Löse mit einem Verfahren deiner Wahl.
  en: Solve by a method of your choice.
  pt: Resolva pelo método que preferir.
which_pair:
  de: Welches Zahlenpaar $(x, y)$ löst das Gleichungssystem?
  en: Which pair $(x, y)$ solves both equations?
  pt: Qual par ordenado $(x, y)$ é solução do sistema?
how_many:
  de: Wie viele Lösungen hat dieses Gleichungssystem?
  en: How many solutions does this pair of equations have?
  pt: Quantas soluções tem o sistema abaixo?
both:
  de: "Die Gleichungen lauten {first} und {second}."
  en: "The equations {first} and {second} must both hold."
  pt: "As equações {first} e {second} formam um sistema."
has:
  de: "Das System aus {first} und {second} hat {claimed}."
  en: "The pair of equations {first} and {second} has {claimed}."
  pt: "Para o sistema formado por {first} e {second}, a resposta é: {claimed}."
one:
  de: genau eine Lösung
  en: exactly one solution
  pt: uma única solução
none:
  de: keine Lösung
  en: no solution
  pt: nenhuma solução
many:
  de: unendlich viele Lösungen
  en: infinitely many solutions
  pt: infinitas soluções
second_for_y:
  de: "Zweite Gleichung nach $y$ auflösen:"
  en: "Solve the second equation for $y$:"
  pt: "Isolando $y$ na segunda equação:"
because:
  one:
    de: Die Steigungen sind verschieden, also schneiden sich die Geraden.
    en: The slopes differ, so the lines cross.
    en-GB: The gradients differ, so the lines cross.
    pt: As inclinações são diferentes, logo as retas são concorrentes.
  none:
    de: Die Geraden sind parallel und verschieden.
    en: The lines are parallel and distinct.
    pt: As retas são paralelas e distintas.
  many:
    de: Beide Gleichungen beschreiben dieselbe Gerade.
    en: Both equations describe the same line.
    pt: As duas equações representam a mesma reta.
parameter:
  de: "Für welchen Wert von $k$ hat das System aus {first} und {second} keine Lösung? Begründe."
  en: "For which value of $k$ do {first} and {second} have no common solution? Explain."
  pt: "Para qual valor de $k$ o sistema formado por {first} e {second} não tem solução? Justifique."
contradiction:
  de: Die rechten Seiten sind verschieden. Bei gleichen linken Seiten widersprechen sich die Gleichungen.
  en: The right sides differ, so equal left sides make the equations contradict each other.
  pt: Os segundos membros são diferentes. Com primeiros membros iguais, as equações se contradizem.
condition:
  de: Bedingung für Unlösbarkeit genannt
  en: States the condition for no solution
  pt: Indica a condição para não haver solução
mistakes:
  right_side:
    de: Auf der rechten Seite wird anders gerechnet als auf der linken.
    en: The left sides are added but the right sides subtracted, or the reverse.
    pt: Somam-se os membros de um lado e subtraem-se os do outro.
  first_only:
    de: Das Paar erfüllt nur die erste Gleichung.
    en: The pair fits only the first equation.
    pt: O par satisfaz apenas a primeira equação.
  second_only:
    de: Das Paar erfüllt nur die zweite Gleichung.
    en: The pair fits only the second equation.
    pt: O par satisfaz apenas a segunda equação.
  compared:
    de: Die Gleichungen werden verglichen, ohne sie auf dieselbe Form zu bringen.
    en: The equations are compared without writing them in the same form.
    pt: As equações são comparadas sem serem escritas na mesma forma.
