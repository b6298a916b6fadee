title: {de: Erweitern und Kürzen, en: Equivalent fractions, pt: Frações equivalentes}
subject: math
concepts: [equivalent_fractions]
grades: [2, 7]
codes: [3.NF.A.3a, 3.NF.A.3b, 4.NF.A.1, EF05MA04, EF06MA07, ENG-Y3-FR-4, ENG-Y4-FR-1, ENG-Y5-FR-2, ENG-Y6-FR-1, BY-GYM-M6-1.1-2]
---
cancel: {de: Kürze vollständig., en: Write in simplest form., pt: Simplifique até obter a fração irredutível.}
shade_same:
  de: Färbe in B denselben Anteil wie in A.
  en: Shade the same fraction of bar B as of bar A.
  pt: Pinte na barra B a mesma fração que está pintada na barra A.
chain:
  de: "Ergänze so, dass alle Brüche denselben Wert haben: {chain}"
  en: "Fill in the boxes to make all the fractions equal: {chain}"
  pt: "Complete para que todas as frações sejam equivalentes: {chain}"
which_equal: {de: "Welcher Bruch hat denselben Wert wie {share}?", en: "Which fraction is equivalent to {share}?", pt: "Qual fração é equivalente a {share}?"}
same_factor:
  de: Zähler und Nenner werden mit derselben Zahl multipliziert.
  en: Multiply the numerator and the denominator by the same number.
  pt: Multiplique o numerador e o denominador pelo mesmo número.
same:
  pizza:
    de: "Zwei Pizzen sind gleich groß. {who} teilt eine in {b} gleiche Stücke und isst {a} davon. {other} teilt die andere in {pieces} gleiche Stücke."
    en: "Two pizzas are the same size. {who} cuts one into {b} equal pieces and eats {a}. {other} cuts the other into {pieces} equal pieces."
    pt: "Duas pizzas têm o mesmo tamanho. {who} corta uma em {b} pedaços iguais e come {a}. {other} corta a outra em {pieces} pedaços iguais."
  bar:
    de: "Zwei Müsliriegel sind gleich groß. {who} teilt einen in {b} gleiche Stücke und isst {a} davon. {other} teilt den anderen in {pieces} gleiche Stücke."
    en: "Two fruit bars are the same size. {who} cuts one into {b} equal pieces and eats {a}. {other} cuts the other into {pieces} equal pieces."
    pt: "Duas barras de cereal têm o mesmo tamanho. {who} corta uma em {b} pedaços iguais e come {a}. {other} corta a outra em {pieces} pedaços iguais."
eaten:
  de: "{start} Beide essen gleich viel. Wie viele Stücke isst {other}?"
  en: "{start} They eat the same amount. How many pieces does {other} eat?"
  pt: "{start} As duas crianças comem a mesma quantidade. Quantos pedaços {other} come?"
left:
  de: "{start} Beide essen gleich viel. Wie viele Stücke hat {other} danach übrig?"
  en: "{start} They eat the same amount. How many pieces does {other} have left?"
  pt: "{start} As duas crianças comem a mesma quantidade. Quantos pedaços sobram para {other}?"
mistakes:
  additive:
    de: Es wird addiert oder subtrahiert statt multipliziert oder dividiert.
    en: A number is added or subtracted instead of multiplying or dividing.
    pt: Soma-se ou subtrai-se em vez de multiplicar ou dividir.
  one_side: {de: Nur der Zähler oder nur der Nenner wird verändert., en: Only one of numerator and denominator is changed., pt: Só um dos termos da fração é alterado.}
  factor_given: {de: Die Erweiterungs- oder Kürzungszahl wird eingetragen., en: The factor itself is written., pt: Escreve-se o próprio fator.}
