title: {de: Formen quadratischer Funktionen, en: Forms of a quadratic function, pt: "Zeros, vértice e formas da função quadrática"}
subject: math
concepts: [quadratic_functions]
grades: [9, 12]
codes: [BY-GYM-M9-2.1-2, BY-GYM-M9-2.1-3, BY-GYM-M9-2.1-4, BY-GYM-M9-2.1-5, BY-GYM-M9-2.2-1, HSF-IF.C.8, HSF-IF.C.8a, HSA-SSE.B.3b, HSA-CED.A.2, EM13MAT302, EM13MAT402, EM13MAT503]
---
complete_square: {de: Bringe durch quadratische Ergänzung in die Scheitelform., en: Complete the square to write the function in vertex form., en-GB: Complete the square., pt: Complete o quadrado para obter a forma canônica.}
expand: {de: Bringe in die allgemeine Form., en: Write the function in standard form., en-GB: Expand and simplify., pt: Desenvolva e escreva a função na forma geral.}
which_zeros: {de: "Welche Nullstellen hat die Funktion?", en: "What are the zeros of the function?", en-GB: "At which values of x does the graph cross the x-axis?", pt: "Quais são os zeros da função?"}
zero_product: {de: "Ein Produkt ist null, wenn einer der Faktoren null ist.", en: A product is zero when one of its factors is zero., pt: Um produto é zero quando um dos fatores é zero.}
find_vertex: {de: "Berechne den Scheitel der Parabel {rule}.", en: "Find the vertex of the parabola {rule}.", en-GB: "Find the turning point of the graph of {rule}.", pt: "Calcule o vértice da parábola {rule}."}
axis: {de: "Symmetrieachse:", en: "Axis of symmetry:", pt: "Eixo de simetria:"}
three_points:
  de: "Die Parabel $y = ax^2 + bx + c$ geht durch {p}, {q} und {r}. Bestimme ihre Gleichung."
  en: "The parabola $y = ax^2 + bx + c$ passes through {p}, {q} and {r}. Find its equation."
  pt: "A parábola $y = ax^2 + bx + c$ passa por {p}, {q} e {r}. Determine a sua equação."
from_zeros:
  de: "Eine quadratische Funktion hat die Nullstellen {first} und {second}. Ihr Graph geht durch {spot}. Bestimme ihre Gleichung in allgemeiner Form."
  en: "A quadratic function has the zeros {first} and {second}. Its graph passes through {spot}. Write its equation in standard form."
  en-GB: "A quadratic function has the roots {first} and {second}. Its graph passes through {spot}. Find its equation, without brackets."
  pt: "Uma função quadrática tem os zeros {first} e {second}, e o seu gráfico passa por {spot}. Determine a sua lei na forma geral."
mistakes:
  not_balanced: {de: Das ergänzte Quadrat wird nicht wieder abgezogen., en: The square that was added is not taken away again., pt: O quadrado acrescentado não é subtraído de volta.}
  bracket_sign: {de: Das Vorzeichen des linearen Glieds wird falsch übernommen., en: The sign of the linear term is carried over wrongly., pt: O sinal do termo em x é transportado de forma errada.}
  factor_forgotten: {de: Das abgezogene Quadrat wird nicht mit dem Faktor vor der Klammer multipliziert., en: The subtracted square is not multiplied by the factor in front., pt: O quadrado subtraído não é multiplicado pelo fator em evidência.}
  middle_lost: {de: Beim Quadrieren der Klammer fehlt das gemischte Glied., en: The middle term of the square is missing., pt: Falta o termo do meio no desenvolvimento do quadrado.}
  not_doubled: {de: Das gemischte Glied wird nicht verdoppelt., en: The middle term is not doubled., pt: O termo do meio não é dobrado.}
  one_sign: {de: Eine der beiden Klammern wird falsch aufgelöst., en: One of the two factors is solved with the wrong sign., pt: Um dos dois fatores é resolvido com o sinal errado.}
