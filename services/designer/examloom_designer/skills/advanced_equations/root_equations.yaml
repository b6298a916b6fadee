title:
  de: Potenz- und Wurzelgleichungen
  en: Equations with powers and radicals
  en-GB: Equations with powers and roots
  pt: Equações com potências e equações irracionais
subject: math
concepts: [radical_equations]
grades: [9, 12]
codes: [HSA-REI.A.2, BY-GYM-M9-5-2]
---
solve_and_check:
  de: Löse die Gleichung und mache die Probe.
  en: Solve the equation. Check for false solutions.
  pt: Resolva a equação e verifique as soluções.
rejected:
  de: "Probe: Für {false} wäre die rechte Seite negativ, die Wurzel aber nicht."
  en: "Check: {false} would make the right side negative, which a square root is not."
  pt: "Verificação: com {false}, o segundo membro seria negativo, mas a raiz não é."
checked:
  de: Scheinlösung durch Probe ausgeschlossen
  en: Rejects the false solution by checking
  pt: Descarta a raiz estranha pela verificação
box:
  de: "Ein Quader hat eine quadratische Grundfläche und ist {k}-mal so hoch wie breit. Sein Volumen ist {volume}. Wie breit ist er?"
  en: "A box has a square base and is {k} times as high as it is wide. Its volume is {volume}. How wide is it?"
  pt: "Uma caixa tem base quadrada, e sua altura é {k} vezes a largura. O volume é {volume}. Qual é a largura?"
edge_is:
  de: "Der Quader ist {answer} breit."
  en: "The box is {answer} wide."
  pt: "A largura é {answer}."
mistakes:
  parity:
    de: Es wird nicht beachtet, ob der Exponent gerade oder ungerade ist.
    en: It is overlooked whether the exponent is even or odd.
    en-GB: It is overlooked whether the index is even or odd.
    pt: Não se observa se o expoente é par ou ímpar.
  divided:
    de: Es wird durch den Exponenten geteilt.
    en: The number is divided by the exponent.
    en-GB: The number is divided by the index.
    pt: Divide-se pelo expoente.
  not_squared:
    de: Die rechte Seite wird nicht quadriert.
    en: The right side is not squared.
    pt: O segundo membro não é elevado ao quadrado.
  doubled:
    de: Die rechte Seite wird verdoppelt statt quadriert.
    en: The right side is doubled instead of squared.
    pt: O segundo membro é dobrado em vez de elevado ao quadrado.
  squared_last:
    de: Eine Zahl wird vor dem Quadrieren aus der Wurzel genommen.
    en: A number is moved out of the root before squaring.
    pt: Um número é tirado do radical antes de elevar ao quadrado.
