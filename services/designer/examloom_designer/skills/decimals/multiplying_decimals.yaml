title: {de: Dezimalzahlen multiplizieren, en: Multiplying decimals, pt: Multiplicação de decimais}
subject: math
concepts: [multiply_decimals]
grades: [5, 10]
codes: [5.NBT.B.7, 6.NS.B.3, EF05MA08, EF06MA11, EF07MA12, ENG-Y6-FR-8, ENG-KS3-N-4, BY-GYM-M6-1.4-1]
---
estimate: {de: "Überschlag:", en: "Estimate:", pt: "Estimativa:"}
estimate_first:
  de: Mache zuerst einen Überschlag und rechne dann genau.
  en: Estimate first, then find the exact product.
  pt: Faça uma estimativa e depois calcule o valor exato.
known:
  de: "Es gilt {fact}. Bestimme damit {term}, ohne neu zu multiplizieren."
  en: "You know that {fact}. Use this to find {term}."
  pt: "Sabe-se que {fact}. Use isso para calcular {term}."
fruits:
  apples: {de: Äpfel, en: apples, pt: bananas}
  pears: {de: Birnen, en: pears, pt: laranjas}
  tomatoes: {de: Tomaten, en: tomatoes, pt: batatas}
bought:
  text:
    de: "{one} {fruit} kostet {price}. {who} kauft {amount}. {change:Wie viel Rückgeld gibt es auf {paid}?|Wie viel kostet das?}"
    en: "{one} of {fruit} costs {price}. {who} buys {amount}. {change:How much change is there from {paid}?|What is the total cost?}"
    pt: "{one} de {fruit} custa {price}. {who} compra {amount}. {change:Qual é o troco para {paid}?|Qual é o valor da compra?}"
  answer:
    de: "{change:Das Rückgeld beträgt|Das kostet} {answer}."
    en: "The {change:change|total cost} is {answer}."
    pt: "O {change:troco|valor da compra} é {answer}."
laps:
  text:
    de: "Eine Runde im Park ist {length} lang. {who} läuft an {days} Tagen je {count} Runden. Wie weit läuft {who:er|sie} insgesamt?"
    en: "One lap of a park is {length} long. {who} runs {count} laps a day on {days} days. How far does {who:he|she} run in total?"
    pt: "Uma volta no parque tem {length}. {who} corre {count} voltas por dia, durante {days} dias. Quanto {who:ele|ela} corre ao todo?"
  answer: {de: "{who} läuft {answer}.", en: "{who} runs {answer}.", pt: "{who} corre {answer}."}
mistakes:
  wholes_only: {de: Nur die Einer werden multipliziert., en: Only the ones are multiplied., pt: Só a parte inteira é multiplicada.}
