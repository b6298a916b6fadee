title: {de: Primzahlen, en: Prime numbers, pt: Números primos}
subject: math
concepts: [primes]
grades: [4, 10]
codes: [4.OA.B.4, EF06MA05, ENG-Y5-MD-2, ENG-Y5-MD-3, ENG-Y6-ASMD-5, ENG-KS3-N-3, BY-GYM-M5-3.1-2]
---
prime: {de: Primzahl, en: prime, pt: primo}
composite: {de: keine Primzahl, en: composite, pt: composto}
kinds: {de: "Primzahl oder nicht? Kreuze an.", en: "Is each number prime or composite?", pt: "Cada número é primo ou composto?"}
two_factors: {de: "{number} hat nur sich selbst und 1 als Teiler.", en: "{number} has no factors but itself and 1.", pt: "{number} só é divisível por si mesmo e por 1."}
is_prime: {de: "{number} ist eine Primzahl.", en: "{number} is a prime number.", pt: "{number} é um número primo."}
which: {de: "Welche Zahlen sind Primzahlen?", en: "Which numbers are prime?", pt: "Quais números são primos?"}
definition: {de: Eine Primzahl hat genau zwei Teiler., en: A prime has exactly two factors., pt: Um número primo tem exatamente dois divisores.}
in_range:
  de: "Finde alle Primzahlen zwischen {low} und {high}."
  en: "Find all the prime numbers between {low} and {high}."
  pt: "Encontre todos os números primos entre {low} e {high}."
evens_out: {de: "Die geraden Zahlen scheiden aus, außerdem:", en: "The even numbers are ruled out, and so are these:", pt: "Os pares são descartados, e também:"}
left_over: {de: "Übrig bleiben: {answer}", en: "That leaves: {answer}", pt: "Restam: {answer}"}
none_wrong: {de: Keine zusammengesetzte Zahl genannt, en: No composite number is listed, pt: Nenhum número composto foi listado}
all_found: {de: Alle Primzahlen genannt, en: Every prime is listed, pt: Todos os primos foram listados}
split: {de: Zerlege in Primfaktoren., en: Write as a product of prime factors., pt: Decomponha em fatores primos.}
as_sum:
  de: "Finde zwei verschiedene Primzahlen mit der Summe {number}. Notiere auch deine Versuche."
  en: "Find two different prime numbers that add up to {number}. Show the numbers that you try."
  pt: "Encontre dois números primos diferentes cuja soma seja {number}. Registre suas tentativas."
both_prime: {de: "Beide Summanden sind Primzahlen:", en: "Both numbers are prime:", pt: "As duas parcelas são primas:"}
ages:
  de: "Das Alter zweier Geschwister ist jeweils eine Primzahl. Das Produkt der beiden Zahlen ist {number}. Wie viele Jahre liegen zwischen den Geschwistern?"
  en: "The ages of two cousins are both prime numbers. The product of their ages is {number}. How many years apart are they?"
  pt: "As idades de duas irmãs são números primos. O produto das idades é {number}. Qual é a diferença de idade entre elas?"
apart: {de: "Es liegen {answer} Jahre zwischen ihnen.", en: "They are {answer} years apart.", pt: "A diferença é de {answer} anos."}
mistakes:
  odd: {de: Eine ungerade Zahl wird für eine Primzahl gehalten., en: An odd number is taken for a prime., pt: Um número ímpar é tomado por primo.}
  one: {de: Die Eins hat nur einen Teiler und ist keine Primzahl., en: "One has only one factor, so it is not prime.", pt: O um só tem um divisor e não é primo.}
  factor_lost: {de: Ein Faktor fehlt., en: A factor is missing., pt: Falta um fator.}
  factor_extra: {de: Ein Faktor wird doppelt notiert oder hinzugefügt., en: There is one factor too many., pt: Há um fator a mais.}
