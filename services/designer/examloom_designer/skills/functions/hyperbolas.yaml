title: {de: Hyperbeln und Asymptoten, en: Simple rational functions, en-GB: Reciprocal graphs, pt: Funções racionais simples}
subject: math
concepts: [rational_functions]
grades: [8, 12]
codes: [BY-GYM-M8-3-1, BY-GYM-M8-3-2, HSF-IF.C.7d]
---
gap: {de: Bestimme die Definitionslücke., en: Find the value of x for which the function is undefined., pt: Determine o valor de x que não pertence ao domínio.}
asymptotes: {de: "Welche Asymptoten hat der Graph zu {rule}?", en: "What are the asymptotes of the graph of {rule}?", pt: "Quais são as assíntotas do gráfico de {rule}?"}
why_asymptotes:
  de: "Die senkrechte Asymptote liegt bei {h}, wo der Nenner null wird; die waagrechte liegt bei {k}."
  en: "The vertical asymptote is at {h}, where the denominator is zero; the horizontal one is at {k}."
  pt: "A assíntota vertical fica em {h}, onde o denominador se anula; a horizontal fica em {k}."
zero: {de: Berechne die Nullstelle., en: Find the value of x where the graph crosses the x-axis., pt: Determine o zero da função.}
branches: {de: "Zeichne beide Äste so, dass sie sich den Asymptoten nähern.", en: Draw both branches so that they approach the asymptotes., pt: Trace os dois ramos aproximando-se das assíntotas.}
read: {de: Die Abbildung zeigt eine Hyperbel mit ihren Asymptoten. Bestimme ihre Gleichung., en: The figure shows a hyperbola with its asymptotes. Find its equation., pt: A figura mostra uma hipérbole e as suas assíntotas. Determine a sua equação.}
described:
  de: "Eine Hyperbel der Form $y = a/(x + b) + c$ hat die Asymptoten {upright} und {level} und geht durch {spot}. Bestimme ihre Gleichung."
  en: "A hyperbola of the form $y = a/(x + b) + c$ has the asymptotes {upright} and {level} and passes through {spot}. Find its equation."
  pt: "Uma hipérbole da forma $y = a/(x + b) + c$ tem as assíntotas {upright} e {level} e passa por {spot}. Determine a sua equação."
