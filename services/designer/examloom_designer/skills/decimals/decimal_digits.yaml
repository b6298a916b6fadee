title: {de: Stellenwerte von Dezimalzahlen, en: Decimal place value, pt: Valor posicional nos decimais}
subject: math
concepts: [decimal_place_value]
grades: [3, 7]
codes: [4.NF.C.6, 5.NBT.A.1, 5.NBT.A.3a, EF04MA10, EF05MA02, EF06MA01, EF06MA02, ENG-Y4-FR-2, ENG-Y4-FR-5, ENG-Y5-FR-7, ENG-Y6-FR-7, ENG-KS3-N-1, BY-GYM-M6-1.2-1]
---
worth:
  de: "Welchen Wert hat die Ziffer {digit} in der Zahl {number}?"
  en: "What is the value of the digit {digit} in {number}?"
  pt: "Qual é o valor do algarismo {digit} no número {number}?"
worth_is:
  de: "In {number} hat die Ziffer {digit} den Wert {claimed}."
  en: "In {number}, the digit {digit} is worth {claimed}."
  pt: "Em {number}, o algarismo {digit} vale {claimed}."
stands_for: {de: "Die Ziffer zählt die {place}:", en: "The digit counts {place}:", pt: "O algarismo indica {place}:"}
each_place:
  de: "Jede Stelle ist zehnmal so viel wert wie die nächste:"
  en: "Each place is worth ten times the next:"
  pt: "Cada casa vale dez vezes a seguinte:"
expand:
  de: Zerlege in eine Summe aus Stellenwerten.
  en: Write in expanded form.
  en-GB: Partition into place values.
  pt: Decomponha em uma soma de valores posicionais.
grid:
  de: Die Figur ist ein Ganzes. Schreibe den gefärbten Teil als Dezimalzahl.
  en: The shape is one whole. Write the shaded part as a decimal.
  pt: A figura é um inteiro. Escreva a parte pintada na forma decimal.
bundled:
  de: "Eine Zahl besteht aus {ones} Einern, {tenths} Zehnteln und {hundredths} Hundertsteln. Schreibe sie als Dezimalzahl."
  en: "A number is made of {ones} ones, {tenths} tenths and {hundredths} hundredths. Write it as a decimal."
  pt: "Um número é formado por {ones} unidades, {tenths} décimos e {hundredths} centésimos. Escreva-o na forma decimal."
bundled_is:
  de: "{ones} Einer, {tenths} Zehntel und {hundredths} Hundertstel ergeben {claimed}."
  en: "{ones} ones, {tenths} tenths and {hundredths} hundredths make {claimed}."
  pt: "{ones} unidades, {tenths} décimos e {hundredths} centésimos formam {claimed}."
coins:
  text:
    de: "{who} hat {a} Münzen zu {one}, {b} Münzen zu {tenth} und {c} Münzen zu {cent}. Wie viel Geld ist das?"
    en: "{who} has {a} coins worth {one} each. {who:He|She} also has {b} coins worth {tenth} and {c} coins worth {cent}. How much money is that?"
    pt: "{who} tem {a} moedas de {one}, {b} moedas de {tenth} e {c} moedas de {cent}. Quanto dinheiro {who:ele|ela} tem?"
  answer: {de: "{who} hat {answer}.", en: "{who} has {answer}.", pt: "{who} tem {answer}."}
mistakes:
  wrong_place: {de: Die Stelle wird verwechselt., en: One place is taken for another., pt: Uma casa é confundida com outra.}
  side_by_side:
    de: Die Anzahlen werden hintereinandergeschrieben, ohne zu bündeln.
    en: The counts are written side by side, without regrouping.
    pt: As quantidades são escritas lado a lado, sem fazer as trocas.
