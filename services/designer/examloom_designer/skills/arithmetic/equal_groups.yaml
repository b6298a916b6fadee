title: {de: Malnehmen verstehen, en: Equal groups and arrays, pt: Ideias da multiplicação}
subject: math
concepts: [multiplication]
grades: [0, 3]
codes: [2.OA.C.4, 3.OA.A.1, 3.OA.A.3, BY-GS-M12-1.2-1, EF02MA07, EF03MA07, ENG-Y1-MD-1, ENG-Y2-MD-2,
  ENG-Y2-MD-4, ENG-Y3-MD-3]
---
describe: {de: "Was siehst du? Ergänze.", en: "What do you see? Complete the sentence.", pt: "O que você vê? Complete."}
groups_of:
  de: ___ Gruppen mit je ___ Plättchen sind ___ Plättchen.
  en: ___ groups of ___ counters make ___ counters.
  pt: ___ grupos de ___ bolinhas são ___ bolinhas.
array_times:
  de: Schreibe eine Malaufgabe zum Bild. Rechne sie aus.
  en: Write a multiplication for the array, with its answer.
  pt: Escreva uma multiplicação para a figura e calcule.
array_plus:
  de: Zähle Reihe für Reihe zusammen. Schreibe die Plusaufgabe mit Ergebnis.
  en: Add the rows. Write the addition with its answer.
  pt: Some as fileiras. Escreva a adição com o resultado.
which_fits: {de: "Welche Rechnung passt zum Bild?", en: "Which one fits the array?", pt: "Qual conta combina com a figura?"}
shorten:
  de: Schreibe kürzer als Malaufgabe und rechne.
  en: Write it as a multiplication and solve.
  pt: Escreva como multiplicação e calcule.
shortened: {all: "{added} = ___ {sign} {size} = ___"}
times: {de: "·", en: "×", pt: "×"}
