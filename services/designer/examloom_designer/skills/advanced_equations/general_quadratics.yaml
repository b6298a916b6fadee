title:
  de: Quadratische Gleichungen lösen
  en: Solving quadratic equations
  pt: Equações completas do 2º grau
subject: math
concepts: [quadratic_equations]
grades: [9, 12]
codes: [HSA-REI.B.4a, HSA-REI.B.4b, HSA-REI.C.7, HSA-SSE.B.3a, BY-GYM-M9-2.1-4, EF09MA09]
---
by_factors:
  de: Löse durch Faktorisieren oder mit dem Satz von Vieta.
  en: Solve by factoring.
  en-GB: Solve by factorising.
  pt: Resolva por fatoração.
by_formula:
  de: Löse mit der Lösungsformel.
  en: Solve with the quadratic formula.
  pt: Resolva pela fórmula de Bhaskara.
by_completing:
  de: Löse durch quadratische Ergänzung.
  en: Solve by completing the square.
  pt: Resolva completando quadrados.
exactly:
  de: Löse mit der Lösungsformel. Gib die Lösungen exakt mit Wurzeln an.
  en: Solve with the quadratic formula. Give exact answers with radicals.
  en-GB: Solve with the quadratic formula. Give your answers in surd form.
  pt: Resolva pela fórmula de Bhaskara. Deixe as raízes indicadas com radicais.
how_many:
  de: Bestimme mit der Diskriminante die Anzahl der Lösungen.
  en: Use the discriminant to find the number of real solutions.
  pt: Use o discriminante para determinar o número de raízes reais.
has:
  de: "Die Gleichung {prompt} hat {claimed}."
  en: "The equation {prompt} has {claimed}."
  pt: "Para {prompt}, a resposta é: {claimed}."
none:
  de: keine Lösung
  en: no real solution
  pt: nenhuma raiz real
one:
  de: genau eine Lösung
  en: exactly one real solution
  pt: uma única raiz real
two:
  de: zwei Lösungen
  en: two real solutions
  pt: duas raízes reais distintas
because:
  none:
    de: Die Diskriminante ist negativ.
    en: The discriminant is negative.
    pt: O discriminante é negativo.
  one:
    de: Die Diskriminante ist null.
    en: The discriminant is zero.
    pt: O discriminante é nulo.
  two:
    de: Die Diskriminante ist positiv.
    en: The discriminant is positive.
    pt: O discriminante é positivo.
concluded:
  de: Anzahl passend zur eigenen Diskriminante
  en: A number of solutions that fits the discriminant found
  pt: Número de raízes coerente com o discriminante obtido
parameter:
  de: "Für welchen Wert von $k$ hat die Gleichung {equation} genau eine Lösung? Begründe."
  en: "For which value of $k$ does {equation} have exactly one solution? Explain."
  pt: "Para qual valor de $k$ a equação {equation} tem duas raízes reais iguais? Justifique."
must_vanish:
  de: "Die Diskriminante muss null sein:"
  en: "The discriminant must be zero:"
  pt: "O discriminante deve ser nulo:"
meets:
  de: "Berechne die Schnittpunkte der Parabel {curve} mit der Geraden {line}."
  en: "Find the points where the line {line} meets the parabola {curve}."
  pt: "Determine os pontos em que a reta {line} corta a parábola {curve}."
mistakes:
  one_factor:
    de: Nur einer der beiden Faktoren wird null gesetzt.
    en: Only one of the two factors is set to zero.
    pt: Só um dos dois fatores é igualado a zero.
  minus_b:
    de: In der Lösungsformel wird $b$ statt $-b$ eingesetzt.
    en: The formula is used with $b$ in place of $-b$.
    pt: Na fórmula, usa-se $b$ no lugar de $-b$.
  denominator:
    de: Im Nenner der Lösungsformel fehlt der Faktor $a$.
    en: The factor $a$ is missing from the denominator of the formula.
    pt: Falta o fator $a$ no denominador da fórmula.
  discriminant:
    de: Die Diskriminante wird falsch berechnet oder ihr Vorzeichen falsch gedeutet.
    en: The discriminant is miscalculated, or its sign is misread.
    pt: O discriminante é mal calculado, ou seu sinal é mal interpretado.
