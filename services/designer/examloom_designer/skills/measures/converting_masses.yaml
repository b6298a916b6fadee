title: {de: Gewichte umrechnen, en: Converting masses, pt: Unidades de massa}
subject: math
concepts: [mass, unit_conversion]
grades: [3, 10]
codes: [4.MD.A.1, 4.MD.A.2, 5.MD.A.1, 6.RP.A.3d, BY-GS-M34-3.1-3, BY-GS-M34-3.2-2, BY-GS-M34-3.3-2, ENG-Y4-ME-1, ENG-Y6-ME-1, ENG-Y6-ME-2, ENG-KS3-N-12, ENG-KS3-R-1, EF05MA19, EF06MA24, EF07MA29, BY-GYM-M5-4.1-1, BY-GYM-M5-4.1-2, ENG-Y4-ME-4, ENG-Y5-ME-1, ENG-Y5-ME-7, EF04MA20]
---
portions:
  text: {de: "{who} füllt {whole} Nüsse in Tüten zu je {piece}.", en: "{who} packs {whole} of nuts into bags of {piece} each.", pt: "{who} divide {whole} de castanhas em pacotes de {piece}."}
  ask: {de: "Wie viele Tüten werden voll?", en: "How many bags does {who:he|she} fill?", pt: "Quantos pacotes {who:ele|ela} enche?"}
  answer: {de: "Es werden {answer} Tüten voll.", en: "{who} fills {answer} bags.", pt: "{who} enche {answer} pacotes."}
left_over:
  text: {de: "{who} hat {whole} Mehl und backt {times} Kuchen. Für jeden braucht {who:er|sie} {piece} Mehl.{more: Für ein Brot nimmt {who} noch {also}.|}", en: "{who} has {whole} of flour and bakes {times} cakes. Each cake takes {piece} of flour.{more: A loaf takes another {also}.|}", pt: "{who} tem {whole} de farinha e faz {times} bolos. Cada bolo leva {piece} de farinha.{more: Um pão leva mais {also}.|}"}
  ask: {de: "Wie viel Gramm Mehl bleiben übrig?", en: "How many grams of flour are left?", pt: "Quantos gramas de farinha sobram?"}
  answer: {de: "Es bleiben {answer} Mehl übrig.", en: "There are {answer} of flour left.", pt: "Sobram {answer} de farinha."}
