title: {de: Römische Zahlen, en: Roman numerals, pt: Números romanos}
subject: math
concepts: [roman_numerals]
grades: [2, 6]
codes: [BY-GYM-M5-1.1-2, EF06MA02, ENG-Y3-ME-4, ENG-Y4-NPV-9, ENG-Y5-NPV-6]
---
read: {de: Schreibe mit unseren Ziffern., en: Write in digits., pt: Escreva com algarismos indo-arábicos.}
write: {de: Schreibe mit römischen Zahlzeichen., en: Write in Roman numerals., pt: Escreva com símbolos romanos.}
match_numerals:
  de: Welche Zahl ist gemeint? Ordne zu.
  en: Match each Roman numeral with its value.
  pt: Associe cada número romano ao seu valor.
add_up:
  de: Übersetze die Zahlen und rechne. Schreibe das Ergebnis wieder mit römischen Zahlzeichen.
  en: Change the numbers to digits and add them. Then write the answer in Roman numerals.
  pt: Converta os números e calcule. Depois escreva o resultado com símbolos romanos.
inscriptions:
  clock:
    text:
      de: "Der Stundenzeiger einer Turmuhr wandert von {a} bis {b}. Wie viele Stunden vergehen?"
      en: "The hour hand of a clock moves from {a} to {b}. How many hours go by?"
      pt: "O ponteiro das horas vai de {a} até {b}. Quantas horas se passam?"
    answer: {de: "Es vergehen {answer} Stunden.", en: "{answer} hours go by.", pt: "Passam-se {answer} horas."}
  book:
    text:
      de: "Das letzte Kapitel eines Buches ist Kapitel {b}. {who} hat gerade Kapitel {a} beendet. Wie viele Kapitel fehlen noch?"
      en: "The last chapter of a book is chapter {b}. {who} has just finished chapter {a}. How many chapters are left?"
      pt: "O último capítulo de um livro é o {b}. {who} acabou de ler o capítulo {a}. Quantos capítulos faltam?"
    answer: {de: "Es fehlen noch {answer} Kapitel.", en: "{answer} chapters are left.", pt: "Faltam {answer} capítulos."}
  tower:
    text:
      de: "An einem Turm stehen die Jahreszahlen für den Baubeginn, {a}, und für das Bauende, {b}. Wie viele Jahre liegen dazwischen?"
      en: "A stone says that a tower was begun in {a} and finished in {b}. How many years apart are these dates?"
      pt: "Uma placa informa que uma torre foi iniciada em {a} e concluída em {b}. Quantos anos se passaram?"
    answer: {de: "Dazwischen liegen {answer} Jahre.", en: "They are {answer} years apart.", pt: "Passaram-se {answer} anos."}
mistakes:
  all_added:
    de: Ein kleineres Zeichen vor einem größeren muss abgezogen werden.
    en: A smaller symbol before a larger one must be subtracted.
    pt: Um símbolo menor antes de um maior deve ser subtraído.
  subtracted:
    de: Ein kleineres Zeichen nach einem größeren muss addiert werden.
    en: A smaller symbol after a larger one must be added.
    pt: Um símbolo menor depois de um maior deve ser somado.
  v_and_x: {de: V und X werden verwechselt., en: V and X are mixed up., pt: V e X são confundidos.}
  miscounted: {de: Die Einer werden falsch gezählt., en: The ones are miscounted., pt: As unidades são contadas errado.}
