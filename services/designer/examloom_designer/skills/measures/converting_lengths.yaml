title: {de: Längen umrechnen, en: Converting lengths, pt: Unidades de comprimento}
subject: math
concepts: [length, unit_conversion]
grades: [3, 10]
codes: [4.MD.A.1, 4.MD.A.2, 5.MD.A.1, 6.RP.A.3d, BY-GS-M34-3.1-3, BY-GS-M34-3.2-2, BY-GS-M34-3.3-2, ENG-Y4-ME-1, ENG-Y6-ME-1, ENG-Y6-ME-2, ENG-KS3-N-12, ENG-KS3-R-1, EF05MA19, EF06MA24, EF07MA29, BY-GYM-M5-4.1-1, BY-GYM-M5-4.1-2, ENG-Y4-ME-4, ENG-Y5-ME-1, ENG-Y5-ME-7, EF04MA20]
---
portions:
  text: {de: "{who} zerschneidet ein {whole} langes Band. Jedes Stück ist {piece} lang.", en: "{who} cuts up {whole} of ribbon. Each piece is {piece} long.", pt: "{who} corta uma fita de {whole} em pedaços de {piece}."}
  ask: {de: "Wie viele Stücke erhält {who:er|sie}?", en: "How many pieces does {who:he|she} get?", pt: "Quantos pedaços {who:ele|ela} obtém?"}
  answer: {de: "{who} erhält {answer} Stücke.", en: "{who} gets {answer} pieces.", pt: "{who} obtém {answer} pedaços."}
left_over:
  text: {de: "Eine Holzleiste ist {whole} lang. {who} sägt {times} Stücke von je {piece} ab.{more: Dann sägt {who} noch {also} ab.|}", en: "A strip of wood is {whole} long. {who} saws off {times} pieces of {piece} each.{more: Then {who} saws off another {also}.|}", pt: "Uma ripa tem {whole}. {who} serra {times} pedaços de {piece} cada.{more: Depois, serra mais {also}.|}"}
  ask: {de: "Wie viele Zentimeter bleiben übrig?", en: "How many centimeters are left?", en-GB: "How many centimetres are left?", pt: "Quantos centímetros sobram?"}
  answer: {de: "Es bleiben {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
