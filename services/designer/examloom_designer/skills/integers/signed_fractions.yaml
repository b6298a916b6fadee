title: {de: Rechnen mit rationalen Zahlen, en: Operations with rational numbers, pt: Operações com números racionais}
subject: math
concepts: [rational_operations]
grades: [6, 10]
codes: [7.NS.A.1b, 7.NS.A.1c, 7.NS.A.1d, 7.NS.A.2a, 7.NS.A.2b, 7.NS.A.2c, 7.NS.A.3, 7.EE.B.3, EF07MA11, EF07MA12, ENG-KS3-N-4, BY-GYM-M6-1.3-2, BY-GYM-M6-1.3-3, BY-GYM-M6-1.3-4, BY-GYM-M6-1.4-1, BY-GYM-M6-1.4-3, BY-GYM-M6-1.5-1, BY-GYM-M6-1.5-2, BY-GYM-M6-1.5-3]
---
clever:
  de: Rechne vorteilhaft. Notiere deinen Rechenweg.
  en: Reorder or regroup to make the calculation easy. Show your steps.
  pt: Use as propriedades das operações para facilitar o cálculo. Mostre os passos.
cooling:
  de: "In einem Kühlraum sind es {start}. Die Temperatur sinkt jede Stunde um {rate} Grad. {ask}"
  en: "The temperature in a freezer is {start}. It falls by {rate} degrees every hour. {ask}"
  pt: "A temperatura de uma câmara fria é {start}. Ela cai {rate} graus por hora. {ask}"
reached:
  ask: {de: "Wie hoch ist sie nach {hours} Stunden?", en: "What is it after {hours} hours?", pt: "Qual é a temperatura após {hours} horas?"}
  answer: {de: "Sie beträgt dann {answer}.", en: "It is then {answer}.", pt: "A temperatura é {answer}."}
hours:
  ask: {de: "Nach wie vielen Stunden erreicht sie {end}?", en: "After how many hours does it reach {end}?", pt: "Após quantas horas ela chega a {end}?"}
  answer: {de: "Das dauert {answer} Stunden.", en: "It takes {answer} hours.", pt: "Isso leva {answer} horas."}
mistakes:
  point: {de: Das Komma steht an der falschen Stelle., en: The decimal point is misplaced., pt: A vírgula está no lugar errado.}
  point_and_sign: {de: Komma und Vorzeichen sind falsch., en: Both the decimal point and the sign are wrong., pt: A vírgula e o sinal estão errados.}
  inverted:
    de: Der Kehrwert gehört zur Division, nicht zur Multiplikation.
    en: The reciprocal belongs to dividing, not to multiplying.
    pt: O inverso é usado na divisão, não na multiplicação.
