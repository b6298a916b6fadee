title: {de: Hohlmaße umrechnen, en: Converting capacities, pt: Unidades de capacidade}
subject: math
concepts: [capacity, unit_conversion]
grades: [3, 10]
codes: [4.MD.A.1, 4.MD.A.2, 5.MD.A.1, 6.RP.A.3d, BY-GS-M34-3.1-3, BY-GS-M34-3.2-2, BY-GS-M34-3.3-2, ENG-Y4-ME-1, ENG-Y6-ME-1, ENG-Y6-ME-2, ENG-KS3-N-12, ENG-KS3-R-1, EF05MA19, EF06MA24, EF07MA29, BY-GYM-M6-2.2-2, ENG-Y4-ME-4, ENG-Y5-ME-1, EF04MA20]
---
portions:
  text: {de: "{who} verteilt {whole} Saft auf Becher zu je {piece}.", en: "{who} pours {whole} of juice into cups that hold {piece} each.", pt: "{who} serve {whole} de suco em copos de {piece}."}
  ask: {de: "Wie viele Becher werden voll?", en: "How many does {who:he|she} fill?", pt: "Quantos copos {who:ele|ela} enche?"}
  answer: {de: "Es werden {answer} Becher voll.", en: "{who} fills {answer} of them.", pt: "{who} enche {answer} copos."}
left_over:
  text: {de: "Eine Kanne enthält {whole} Tee. {who} füllt {times} Tassen mit je {piece}.{more: Außerdem kommen {also} in eine Flasche.|}", en: "A jug holds {whole} of milk. {who} fills {times} glasses with {piece} each.{more: Another {also} goes into a bottle.|}", pt: "Uma jarra tem {whole} de água. {who} enche {times} copos de {piece}.{more: Depois, coloca mais {also} em uma garrafa.|}"}
  ask: {de: "Wie viele Milliliter bleiben in der Kanne?", en: "How many milliliters are left?", en-GB: "How many millilitres are left?", pt: "Quantos mililitros sobram na jarra?"}
  answer: {de: "Es bleiben {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
