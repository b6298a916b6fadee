title: {de: Volumeneinheiten, en: Units of volume, pt: Unidades de volume}
subject: math
concepts: [volume_units]
grades: [5, 10]
codes: [BY-GYM-M6-2.2-2, ENG-KS3-R-1, EF08MA20]
---
portions:
  text: {de: "Ein Tank enthält {whole} Regenwasser. Es wird in Fässer zu je {piece} gefüllt.", en: "A tank holds {whole} of rainwater. It is emptied into barrels of {piece} each.", pt: "Uma cisterna tem {whole} de água, que serão colocados em tambores de {piece}."}
  ask: {de: "Wie viele Fässer werden voll?", en: "How many barrels are filled?", pt: "Quantos tambores ficam cheios?"}
  answer: {de: "Es werden {answer} Fässer voll.", en: "The water fills {answer} barrels.", pt: "Ficam cheios {answer} tambores."}
left_over:
  text: {de: "Eine Zisterne enthält {whole} Wasser. Zum Gießen werden {times}-mal je {piece} entnommen.{more: Weitere {also} fließen in einen Teich.|}", en: "A tank holds {whole} of water. A gardener takes out {piece} on each of {times} mornings.{more: Another {also} is used to fill a pond.|}", pt: "Uma caixa-d’água tem {whole} de água. São feitas {times} retiradas de {piece}.{more: Depois, retira-se mais {also}.|}"}
  ask: {de: "Wie viele Liter bleiben übrig?", en: "How many liters are left?", en-GB: "How many litres are left?", pt: "Quantos litros sobram?"}
  answer: {de: "Es bleiben {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
