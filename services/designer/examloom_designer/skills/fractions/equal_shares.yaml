title: {de: Die Hälfte und andere Teile, en: Parts of an amount, pt: "Metade, terça parte e outras partes"}
subject: math
concepts: [fraction_of_quantity]
grades: [0, 3]
codes: [EF03MA09, ENG-Y1-FR-1, ENG-Y1-FR-2, ENG-Y2-FR-1, ENG-Y2-FR-2]
---
of: {de: "{name} von {total} ist ___.", en: "{name} of {total} is ___.", pt: "{name} de {total} é ___."}
opening:
  "2": {de: Die Hälfte, en: Half, pt: A metade}
  "3": {de: Ein Drittel, en: One third, pt: A terça parte}
  "4": {de: Ein Viertel, en: One quarter, en-US: One fourth, pt: A quarta parte}
  "5": {de: Ein Fünftel, en: One fifth, pt: A quinta parte}
  "10": {de: Ein Zehntel, en: One tenth, pt: A décima parte}
dots:
  de: "Wie viele Punkte sind {name} von allen?"
  en: "Find {name} of the dots. How many is that?"
  pt: "Encontre {name} das bolinhas. Quantas são?"
share_out: {de: "Teile in {below} gleich große Gruppen.", en: "Make {below} equal groups.", pt: "Forme {below} grupos iguais."}
gifts:
  stickers:
    de: "{who} hat {total} Sticker. {who:Er|Sie} verschenkt {name} davon."
    en: "{who} has {total} stickers. {who:He|She} gives away {name} of them."
    pt: "{who} tem {total} figurinhas. {who:Ele|Ela} dá {name} delas."
  shells:
    de: "{who} findet {total} Muscheln. {who:Er|Sie} verschenkt {name} davon."
    en: "{who} finds {total} shells. {who:He|She} gives away {name} of them."
    pt: "{who} acha {total} conchas. {who:Ele|Ela} dá {name} delas."
  plums:
    de: "{who} pflückt {total} Pflaumen. {who:Er|Sie} verschenkt {name} davon."
    en: "{who} picks {total} plums. {who:He|She} gives away {name} of them."
    pt: "{who} colhe {total} goiabas. {who:Ele|Ela} dá {name} delas."
given: {de: "{start} Wie viele sind das?", en: "{start} How many is that?", pt: "{start} Quantas {who:ele|ela} dá?"}
kept: {de: "{start} Wie viele bleiben übrig?", en: "{start} How many are left?", pt: "{start} Quantas sobram?"}
lost:
  de: "{start} Dann verliert {who:er|sie} {lost}. Wie viele bleiben übrig?"
  en: "{start} Then {who:he|she} loses {lost}. How many are left?"
  pt: "{start} Depois perde {lost}. Quantas sobram?"
riddle:
  de: "Von meiner Zahl ist {name} {size}. Wie heißt meine Zahl?"
  en: "I find {name} of my number. I get {size}. What is my number?"
  pt: "Calculei {name} de um número. Deu {size}. Qual é o número?"
more:
  de: "Ich finde, {name} von {total} ist mehr als {other_name} von {other}."
  en: "I think {name} of {total} is more than {other_name} of {other}."
  pt: "Acho que {name} de {total} é maior que {other_name} de {other}."
mistakes:
  subtracted: {de: Es wird abgezogen statt geteilt., en: A number is taken away instead of sharing., pt: Subtrai-se em vez de repartir.}
  share_count:
    de: Die Anzahl der Teile wird mit ihrer Größe verwechselt.
    en: The number of groups is mixed up with their size.
    pt: O número de grupos é confundido com o tamanho de cada um.
