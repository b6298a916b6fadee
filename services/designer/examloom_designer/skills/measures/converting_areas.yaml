title: {de: Flächeneinheiten, en: Units of area, pt: Unidades de área}
subject: math
concepts: [area_units]
grades: [5, 10]
codes: [BY-GYM-M5-4.2-2, ENG-KS3-R-1]
---
portions:
  text: {de: "Eine Wiese von {whole} wird in Grundstücke zu je {piece} aufgeteilt.", en: "A field of {whole} is divided into plots of {piece} each.", pt: "Um terreno de {whole} é dividido em lotes de {piece}."}
  ask: {de: "Wie viele Grundstücke entstehen?", en: "How many plots are there?", pt: "Quantos lotes são formados?"}
  answer: {de: "Es entstehen {answer} Grundstücke.", en: "There are {answer} plots.", pt: "São formados {answer} lotes."}
left_over:
  text: {de: "Eine Gärtnerei hat {whole} Land. Darauf stehen {times} Gewächshäuser mit je {piece}.{more: Weitere {also} sind mit Bäumen bepflanzt.|}", en: "A farm covers {whole}. It has {times} greenhouses of {piece} each.{more: Trees cover another {also}.|}", pt: "Um sítio tem {whole}. Nele há {times} estufas de {piece} cada.{more: Um pomar ocupa mais {also}.|}"}
  ask: {de: "Wie viele Quadratmeter bleiben frei?", en: "How many square meters are left?", en-GB: "How many square metres are left?", pt: "Quantos metros quadrados ficam livres?"}
  answer: {de: "Es bleiben {answer} frei.", en: "There are {answer} left.", pt: "Ficam livres {answer}."}
