title: {de: Teiler und Vielfache, en: Factors and multiples, pt: Divisores e múltiplos}
subject: math
concepts: [factors_multiples]
grades: [3, 8]
codes: [4.OA.B.4, EF04MA11, EF06MA05, EF06MA06, EF07MA01, ENG-Y5-MD-1, ENG-Y5-MD-9, ENG-Y6-ASMD-5, ENG-KS3-N-3, BY-GS-M34-1.1-1, BY-GYM-M5-3.1-2]
---
all_factors: {de: Gib alle Teiler der Zahl an., en: "List all the factors of {parts:the|each} number.", pt: "Escreva todos os divisores {parts:do|de cada} número."}
multiples:
  de: "Vielfache von {base}: {a}; {b}; ___; ___"
  en: "Multiples of {base}: {a}, {b}, ___, ___"
  pt: "Múltiplos de {base}: {a}, {b}, ___, ___"
count_on: {de: "Es kommt immer {base} dazu.", en: "Add {base} each time.", pt: "Some sempre {base}."}
which_factors: {de: "Welche Zahlen sind Teiler von {number}?", en: "Which numbers are factors of {number}?", pt: "Quais números são divisores de {number}?"}
is_factor: {de: "{base} ist ein Teiler von {number}.", en: "{base} is a factor of {number}.", pt: "{base} é divisor de {number}."}
is_multiple: {de: "{number} ist ein Vielfaches von {base}.", en: "{number} is a multiple of {base}.", pt: "{number} é múltiplo de {base}."}
groupings:
  teams:
    de: "{number} Kinder bilden gleich große Teams. Niemand bleibt übrig. Ein Team soll {low} bis {high} Kinder haben. Gib alle möglichen Teamgrößen an."
    en: "{number} children form equal teams. Nobody is left out. A team may have {low} to {high} children. List all the possible team sizes."
    pt: "{number} crianças formam equipes iguais. Ninguém fica de fora. Cada equipe pode ter de {low} a {high} crianças. Escreva todos os tamanhos possíveis."
  rows:
    de: "{who} setzt {number} Pflanzen in gleich lange Reihen. Keine bleibt übrig. Eine Reihe soll {low} bis {high} Pflanzen haben. Gib alle möglichen Anzahlen je Reihe an."
    en: "{who} puts {number} plants in equal rows. No plant is left over. A row may have {low} to {high} plants. List all the possible row sizes."
    pt: "{who} planta {number} mudas em fileiras iguais, sem sobras. Cada fileira pode ter de {low} a {high} mudas. Escreva todas as quantidades possíveis por fileira."
riddle:
  de: "Meine Zahl liegt zwischen {low} und {high}. Sie ist ein Vielfaches von {a} und auch von {b}. Wie heißt sie?"
  en: "My number lies between {low} and {high}. It is a multiple of {a} and also of {b}. What is it?"
  pt: "Meu número está entre {low} e {high}. Ele é múltiplo de {a} e também de {b}. Qual é o número?"
mistakes:
  ends_left_out: {de: Die Eins und die Zahl selbst fehlen., en: One and the number itself are left out., pt: Faltam o um e o próprio número.}
  confused: {de: Teiler und Vielfache werden verwechselt., en: Factors and multiples are mixed up., pt: Divisores e múltiplos são confundidos.}
  remainder: {de: Beim Teilen bleibt ein Rest., en: The division leaves a remainder., pt: A divisão deixa resto.}
