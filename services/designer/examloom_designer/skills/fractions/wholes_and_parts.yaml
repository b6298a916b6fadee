title: {de: Gemischte Zahlen, en: Mixed numbers and improper fractions, pt: Números mistos e frações impróprias}
subject: math
concepts: [mixed_numbers]
grades: [4, 7]
codes: [4.NF.B.3b, 5.NF.B.3, EF05MA03, EF06MA07, ENG-Y5-FR-3, BY-GYM-M6-1.1-4]
---
as_improper: {de: Schreibe als unechten Bruch., en: Write as an improper fraction., pt: Escreva como fração imprópria.}
as_mixed: {de: Schreibe als gemischte Zahl., en: Write as a mixed number., pt: Escreva como número misto.}
pictured:
  de: Jeder Kreis ist ein Ganzes. Schreibe den gefärbten Teil als gemischte Zahl.
  en: Each circle is one whole. Write the shaded amount as a mixed number.
  pt: Cada círculo é um inteiro. Escreva a parte pintada como número misto.
shared:
  pancakes:
    text:
      de: "{people} Kinder teilen {things} Pfannkuchen gerecht und ohne Rest. Wie viele Pfannkuchen bekommt jedes Kind? Antworte mit einer gemischten Zahl."
      en: "{people} children share {things} pancakes equally, with nothing left over. How many pancakes does each child get? Give a mixed number."
      pt: "{people} crianças repartem {things} panquecas igualmente, sem sobras. Quanto cada criança recebe? Responda com um número misto."
    answer: {de: "Jedes Kind bekommt {answer} Pfannkuchen.", en: "Each child gets {answer} pancakes.", pt: "Cada criança recebe {answer} panquecas."}
  clay:
    text:
      de: "{people} Gruppen teilen {things} Packungen Ton gerecht und ohne Rest. Wie viele Packungen bekommt jede Gruppe? Antworte mit einer gemischten Zahl."
      en: "{people} groups share {things} blocks of clay equally, with nothing left over. How many blocks does each group get? Give a mixed number."
      pt: "{people} grupos repartem {things} barras de argila igualmente, sem sobras. Quanto cada grupo recebe? Responda com um número misto."
    answer: {de: "Jede Gruppe bekommt {answer} Packungen.", en: "Each group gets {answer} blocks.", pt: "Cada grupo recebe {answer} barras."}
bakery:
  text:
    de: "Ein Café hat noch {stock} Torten. Eine ganze Torte hat {below} gleiche Stücke. {selling:Es werden {sold} Stücke verkauft. |}Wie viele Stücke sind noch da?"
    en: "A café has {stock} cakes. A whole cake has {below} equal slices. {selling:Then {sold} slices are sold. |}How many slices are there now?"
    pt: "Uma padaria tem {stock} bolos. Um bolo inteiro tem {below} fatias iguais. {selling:São vendidas {sold} fatias. |}Quantas fatias há agora?"
  answer: {de: "Es sind noch {answer} Stücke da.", en: "There are {answer} slices.", pt: "Há {answer} fatias."}
mistakes:
  whole_added: {de: Die Ganzen werden einfach zum Zähler addiert., en: The wholes are simply added to the numerator., pt: Os inteiros são apenas somados ao numerador.}
  rest_lost: {de: Der Bruchteil geht verloren., en: The fraction part is lost., pt: A parte fracionária é esquecida.}
  roles_swapped: {de: "Die Rollen von Ganzen, Zähler und Nenner werden verwechselt.", en: "The roles of wholes, numerator and denominator are mixed up.", pt: "Os papéis de inteiros, numerador e denominador são confundidos."}
  side_by_side: {de: Ganze und Zähler werden nebeneinandergeschrieben., en: The wholes are written in front of the numerator., pt: Os inteiros são escritos ao lado do numerador.}
