title: {de: Gerade und ungerade Zahlen, en: Even and odd numbers, en-GB: Odd and even numbers, pt: Números pares e ímpares}
subject: math
concepts: [even_odd]
grades: [1, 3]
codes: [2.OA.C.3, 3.OA.D.9, BY-GS-M12-1.1-2, ENG-Y2-MD-1]
---
even: {de: gerade, en: even, pt: par}
odd: {de: ungerade, en: odd, pt: ímpar}
even_or_odd: {de: "Gerade oder ungerade? Kreuze an.", en: "Is the number even or odd?", pt: "O número é par ou ímpar? Marque."}
result_even_or_odd:
  de: Ist das Ergebnis gerade oder ungerade? Kreuze an.
  en: Is the sum even or odd?
  pt: O resultado é par ou ímpar? Marque.
pairing:
  de: Kreise Paare ein. Ist die Anzahl gerade oder ungerade?
  en: Circle pairs. Is the number even or odd?
  pt: Circule de dois em dois. A quantidade é par ou ímpar?
find_all:
  de: "Welche Zahlen sind {even:gerade|ungerade}?"
  en: "Which numbers are {even:even|odd}?"
  pt: "Quais números são {even:pares|ímpares}?"
last_digit:
  de: Gerade Zahlen enden auf 0, 2, 4, 6 oder 8.
  en: Even numbers end in 0, 2, 4, 6 or 8.
  pt: Os números pares terminam em 0, 2, 4, 6 ou 8.
next_one:
  de: "Die nächste {even:gerade|ungerade} Zahl nach {n} ist ___"
  en: "The next {even:even|odd} number after {n} is ___"
  pt: "O primeiro número {even:par|ímpar} depois de {n} é ___"
equal_parts:
  de: Zerlege die gerade Zahl in gleiche Teile.
  en: Split each even number into equal parts.
  pt: Separe cada número par em partes iguais.
two_gaps: {all: "{n} = ___ + ___"}
same_kind:
  de: Beide Zahlen sind gerade oder beide ungerade.
  en: Both numbers are even, or both are odd.
  pt: Os dois números são pares, ou os dois são ímpares.
different_kind:
  de: Eine Zahl ist gerade, die andere ungerade.
  en: One number is even and the other is odd.
  pt: Um número é par e o outro é ímpar.
partners:
  de: "In der Halle sind {a} Kinder. Es kommen noch {b} dazu. Dann können alle Paare bilden, und niemand bleibt übrig."
  en: "{a} children are in the gym. {b} more come in. Then they can all make pairs, with no one left over."
  pt: "Há {a} crianças na quadra. Chegam mais {b}. Então todas podem formar duplas, sem sobrar ninguém."
riddle:
  de: "Meine Zahl liegt zwischen {low} und {high}. Sie ist {even:gerade|ungerade}. Sie ist nicht {other}. Wie heißt sie?"
  en: "My number is between {low} and {high}. It is {even:even|odd}. It is not {other}. What is it?"
  pt: "Meu número fica entre {low} e {high}. Ele é {even:par|ímpar}. Não é o {other}. Qual é o número?"
mistakes:
  mixed_up: {de: Gerade und ungerade werden verwechselt., en: Even and odd are mixed up., pt: Par e ímpar são confundidos.}
