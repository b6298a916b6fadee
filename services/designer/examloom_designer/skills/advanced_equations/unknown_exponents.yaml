title:
  de: Exponentialgleichungen
  en: Exponential equations
  pt: Equações exponenciais
subject: math
concepts: [exponential_equations, logarithms]
grades: [10, 12]
codes: [HSF-LE.A.4, HSF-BF.B.5, BY-GYM-M10-1-4, EM13MAT304]
---
exactly:
  de: Löse. Gib die Lösung exakt als Logarithmus an.
  en: Solve. Give the exact solution as a logarithm.
  pt: Resolva. Dê a solução exata na forma de logaritmo.
rounded:
  de: Löse mit dem Logarithmus. Runde auf zwei Nachkommastellen.
  en: Solve with logarithms. Round to two decimal places.
  pt: Resolva usando logaritmos. Arredonde para duas casas decimais.
bacteria:
  de: "Eine Kultur aus {start} Bakterien verdoppelt sich alle {period} Minuten. Nach wie vielen Minuten sind es {goal} Bakterien?"
  en: "A culture of {start} bacteria doubles every {period} minutes. After how many minutes are there {goal} bacteria?"
  pt: "Uma cultura de {start} bactérias dobra a cada {period} minutos. Após quantos minutos haverá {goal} bactérias?"
takes:
  de: "Es dauert {answer}."
  en: "It takes {answer}."
  pt: "São necessários {answer}."
interest:
  de: "Ein Guthaben von {start} wird jährlich mit {rate} verzinst; die Zinsen werden mitverzinst. Nach wie vielen ganzen Jahren sind es erstmals mehr als {goal}?"
  en: "An account holds {start} and earns {rate} compound interest a year. After how many whole years does it first hold more than {goal}?"
  pt: "Um capital de {start} rende juros compostos de {rate} ao ano. Após quantos anos completos ele supera {goal} pela primeira vez?"
years:
  de: "Das ist nach {answer} Jahren der Fall."
  en: "This happens after {answer} years."
  pt: "Isso ocorre após {answer} anos."
mistakes:
  divided:
    de: Es wird durch die Basis geteilt.
    en: The number is divided by the base.
    pt: Divide-se pela base.
  miscounted:
    de: Beim Schreiben als Potenz wird ein Faktor zu wenig gezählt.
    en: One factor too few is counted in writing the number as a power.
    pt: Ao escrever o número como potência, conta-se um fator a menos.
  overcounted:
    de: Beim Schreiben als Potenz wird ein Faktor zu viel gezählt.
    en: One factor too many is counted in writing the number as a power.
    pt: Ao escrever o número como potência, conta-se um fator a mais.
