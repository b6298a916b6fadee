title: {de: Dezimalzahlen dividieren, en: Dividing decimals, pt: Divisão de decimais}
subject: math
concepts: [divide_decimals]
grades: [5, 10]
codes: [5.NBT.B.7, 6.NS.B.3, EF05MA08, EF06MA11, EF07MA12, ENG-Y6-FR-9, ENG-KS3-N-4, BY-GYM-M6-1.4-1]
---
and_check: {de: Berechne und mache die Probe., en: "Divide, then check by multiplying.", pt: Calcule e tire a prova real.}
probed: {de: Passende Probe, en: Checks by multiplying, pt: Tira a prova real}
probe: {de: "Probe:", en: "Check:", pt: "Prova real:"}
same_places: {de: "Es wurden {place} geteilt, also zählt auch das Ergebnis {place}.", en: "These were {place}, so the result counts {place} too.", pt: "Dividimos {place}; o resultado também indica {place}."}
point_passed:
  de: Beim Überschreiten des Kommas wird auch im Ergebnis das Komma gesetzt.
  en: The point in the quotient lines up with the point in the dividend.
  pt: Ao chegar aos décimos, coloca-se a vírgula no quociente.
point_placed: {de: Komma richtig gesetzt, en: The point is in the right place, pt: Vírgula no lugar certo}
bill:
  text:
    de: "{count} Kinder kaufen zusammen ein Geschenk für {total}. {reduced:Sie lösen einen Gutschein über {voucher} ein. |}Alle zahlen gleich viel. Wie viel zahlt jedes Kind?"
    en: "{count} friends buy a present for {total}. {reduced:They use a gift card worth {voucher}. |}They all pay the same amount. How much does each friend pay?"
    pt: "{count} colegas compram um presente de {total}. {reduced:Eles usam um cupom de {voucher}. |}Todos pagam o mesmo valor. Quanto cada um paga?"
  answer: {de: "Jedes Kind zahlt {answer}.", en: "Each friend pays {answer}.", pt: "Cada um paga {answer}."}
cut:
  text:
    de: "{who} schneidet {total} Schnur in {count} gleich lange Stücke. Wie lang ist ein Stück?"
    en: "{who} cuts {total} of string into {count} equal pieces. How long is each piece?"
    pt: "{who} corta {total} de barbante em {count} pedaços iguais. Quanto mede cada pedaço?"
  answer: {de: "Ein Stück ist {answer} lang.", en: "Each piece is {answer} long.", pt: "Cada pedaço mede {answer}."}
pieces:
  text:
    de: "{who} schneidet {total} Schnur in Stücke von je {piece} Länge. Wie viele Stücke werden es?"
    en: "{who} cuts {total} of string into pieces that are {piece} long. How many pieces does that make?"
    pt: "{who} corta {total} de barbante em pedaços de {piece}. Quantos pedaços {who:ele|ela} obtém?"
  answer: {de: "Es werden {answer} Stücke.", en: "That makes {answer} pieces.", pt: "São {answer} pedaços."}
mistakes:
  one_shifted: {de: Das Komma wird nur im Divisor verschoben., en: The point is moved in the divisor only., pt: A vírgula é deslocada só no divisor.}
