title: {de: Bruchteile von Größen, en: Halves and quarters of measures, pt: Metades e quartos de medidas}
subject: math
concepts: [fraction_basics]
grades: [3, 4]
codes: [BY-GS-M34-3.2-3]
---
smaller_unit: {de: Wandle in die kleinere Einheit um., en: Convert to the smaller unit., pt: Converta para a unidade menor.}
used:
  l:
    text:
      de: "In einer Kanne ist {share} Tee. {who} trinkt {a}{twice: und später noch {b}|}. Wie viele Milliliter bleiben übrig?"
      en: "A pot holds {share} of tea. {who} drinks {a}{twice: and later {b} more|}. How many ml are left?"
      pt: "Uma jarra tem {share} de chá. {who} bebe {a}{twice: e depois mais {b}|}. Quantos mililitros sobram?"
    answer: {de: "Es bleiben {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
  kg:
    text:
      de: "{who} hat {share} Zucker. Für einen Kuchen nimmt {who:er|sie} {a}{twice: und für Kekse {b}|}. Wie viel Gramm bleiben übrig?"
      en: "{who} has {share} of sugar. {who:He|She} uses {a} for a cake{twice: and {b} for a pie|}. How many grams are left?"
      pt: "{who} tem {share} de açúcar. Usa {a} em um bolo{twice: e {b} em uma torta|}. Quantos gramas sobram?"
    answer: {de: "Es bleiben {answer} übrig.", en: "There are {answer} left.", pt: "Sobram {answer}."}
  h:
    text:
      de: "{who} hat {share} Zeit. {who:Er|Sie} liest {a}{twice: und malt {b}|}. Wie viele Minuten bleiben noch?"
      en: "{who} has {share} of free time. {who:He|She} reads for {a}{twice: and draws for {b}|}. How many minutes are left?"
      pt: "{who} tem {share} de folga. Lê por {a}{twice: e desenha por {b}|}. Quantos minutos restam?"
    answer: {de: "Es bleiben noch {answer}.", en: "There are {answer} left.", pt: "Restam {answer}."}
mistakes:
  digits: {de: Zähler und Nenner werden als Ziffern gelesen., en: The fraction is read as two digits., pt: A fração é lida como dois algarismos.}
  wrong_factor: {de: Die Umrechnungszahl ist falsch., en: The wrong number of small units is taken for one whole., pt: Usa-se o fator de conversão errado.}
