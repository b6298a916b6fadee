title: {de: Ganzrationale Funktionen, en: Polynomial functions, pt: Funções polinomiais}
subject: math
concepts: [polynomial_functions]
grades: [10, 12]
codes: [BY-GYM-M10-4-1, BY-GYM-M10-4-2, BY-GYM-M10-4-3, HSF-IF.C.7c, HSF-BF.B.3, HSA-APR.B.3]
---
zero_product: {de: Setze jeden Faktor gleich null., en: Set each factor equal to zero., pt: Iguale cada fator a zero.}
ends: {de: "Wie verläuft der Graph zu {rule} ganz links und ganz rechts?", en: "Where does the graph of {rule} go at the far left and the far right?", pt: "Para onde vai o gráfico de {rule} nos extremos esquerdo e direito?"}
up_up: {de: "links oben, rechts oben", en: "left up, right up", pt: "esquerda: para cima; direita: para cima"}
down_down: {de: "links unten, rechts unten", en: "left down, right down", pt: "esquerda: para baixo; direita: para baixo"}
down_up: {de: "links unten, rechts oben", en: "left down, right up", pt: "esquerda: para baixo; direita: para cima"}
up_down: {de: "links oben, rechts unten", en: "left up, right down", pt: "esquerda: para cima; direita: para baixo"}
leading: {de: "Weit außen verläuft der Graph wie der von {term}.", en: "Far out, the graph behaves like that of {term}.", pt: "Longe da origem, o gráfico se comporta como o de {term}."}
neither: {de: weder noch, en: neither, pt: a nenhum dos dois}
exponents:
  even: {de: "{prompt}: nur gerade Exponenten", en: "{prompt}: only even exponents", pt: "{prompt}: só expoentes pares"}
  odd: {de: "{prompt}: nur ungerade Exponenten", en: "{prompt}: only odd exponents", pt: "{prompt}: só expoentes ímpares"}
  neither: {de: "{prompt}: gerade und ungerade Exponenten (eine Konstante zählt als gerade)", en: "{prompt}: even and odd exponents (a constant counts as even)", pt: "{prompt}: expoentes pares e ímpares (a constante conta como par)"}
crosses: {de: "Der Graph schneidet die x-Achse bei {simple} und berührt sie bei {double}.", en: "The graph crosses the x-axis at {simple} and touches it at {double}.", pt: "O gráfico corta o eixo x em {simple} e o tangencia em {double}."}
read: {de: Der Graph gehört zu einer ganzrationalen Funktion dritten Grades. Bestimme ihre Gleichung in faktorisierter Form., en: The graph shows a cubic function. Find its equation in factored form., en-GB: The graph shows a cubic function. Find its equation in factorised form., pt: O gráfico é de uma função polinomial do terceiro grau. Determine a sua lei na forma fatorada.}
described:
  de: "Der Graph einer ganzrationalen Funktion dritten Grades schneidet die x-Achse bei {simple}, berührt sie bei {double} und geht durch {spot}. Bestimme die Funktionsgleichung."
  en: "The graph of a cubic function crosses the x-axis at {simple}, touches it at {double} and passes through {spot}. Find its equation."
  pt: "O gráfico de uma função do terceiro grau corta o eixo x em {simple}, tangencia-o em {double} e passa por {spot}. Determine a sua lei."
three_zeros: {de: "Die Funktion mit {rule} hat {count} verschiedene Nullstellen.", en: "The graph of {rule} meets the x-axis at {count} different points.", pt: "A função {rule} tem {count} zeros reais distintos."}
never_zero: {de: Die Klammer ist immer positiv., en: The second factor is always positive., pt: O segundo fator é sempre positivo.}
mistakes:
  other_degree: {de: Es wird nicht die höchste Potenz betrachtet., en: The highest power is not the one that is used., pt: Não se considera a maior potência.}
  touching: {de: Einfache und doppelte Nullstelle werden verwechselt., en: The single and the double zero are confused., pt: Confundem-se a raiz simples e a raiz dupla.}
  both_wrong: {de: Weder die Vielfachheiten noch das Vorzeichen passen., en: Neither the multiplicities nor the sign fit., pt: Nem as multiplicidades nem o sinal correspondem.}
