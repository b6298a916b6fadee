title: {de: Teilbarkeitsregeln, en: Divisibility rules, pt: Critérios de divisibilidade}
subject: math
concepts: [divisibility_rules]
grades: [5, 8]
codes: [EF06MA05, ENG-KS3-N-3, BY-GYM-M5-3.1-2]
---
yes: {de: Ja, en: "Yes", pt: Sim}
no: {de: Nein, en: "No", pt: Não}
divisible: {de: "{number} ist durch {divisor} teilbar.", en: "{number} is divisible by {divisor}.", pt: "{number} é divisível por {divisor}."}
which: {de: "Welche Zahlen sind durch {divisor} teilbar?", en: "Which numbers are divisible by {divisor}?", pt: "Quais números são divisíveis por {divisor}?"}
which_divisors:
  de: "Durch welche dieser Zahlen ist {number} teilbar: {tried}? Begründe mit den Teilbarkeitsregeln."
  en: "Which of these numbers divide {number} exactly: {tried}? Use the divisibility rules to explain."
  pt: "Por quais destes números {number} é divisível: {tried}? Justifique pelos critérios de divisibilidade."
combined:
  de: "Durch {divisor} teilbar heißt: durch {first} und durch {second} teilbar."
  en: "Divisible by {divisor} means divisible by both {first} and {second}."
  pt: "Ser divisível por {divisor} é ser divisível por {first} e por {second}."
digit_sum: {de: "Quersumme:", en: "Sum of the digits:", pt: "Soma dos algarismos:"}
ends:
  "10":
    de: "Die Endziffer ist {end}: {fits:|nicht }durch {divisor} teilbar."
    en: "The last digit is {end}: {fits:|not }divisible by {divisor}."
    pt: "O último algarismo é {end}: {fits:|não }é divisível por {divisor}."
  "100":
    de: "Die letzten beiden Ziffern bilden {end}: {fits:|nicht }durch {divisor} teilbar."
    en: "The last two digits make {end}: {fits:|not }divisible by {divisor}."
    pt: "Os dois últimos algarismos formam {end}: {fits:|não }é divisível por {divisor}."
rules:
  "3": {de: Die Quersumme muss durch 3 teilbar sein., en: The sum of the digits must be divisible by 3., pt: A soma dos algarismos deve ser divisível por 3.}
  "4": {de: Die Zahl aus den letzten beiden Ziffern muss durch 4 teilbar sein., en: The last two digits must make a multiple of 4., pt: Os dois últimos algarismos devem formar um múltiplo de 4.}
  "5": {de: Die Endziffer muss 0 oder 5 sein., en: The last digit must be 0 or 5., pt: O último algarismo deve ser 0 ou 5.}
  "6": {de: Die Zahl muss gerade und ihre Quersumme durch 3 teilbar sein., en: "The number must be even, with a digit sum divisible by 3.", pt: "O número deve ser par, com soma dos algarismos divisível por 3."}
  "9": {de: Die Quersumme muss durch 9 teilbar sein., en: The sum of the digits must be divisible by 9., pt: A soma dos algarismos deve ser divisível por 9.}
  "15": {de: Die Zahl muss auf 0 oder 5 enden und ihre Quersumme durch 3 teilbar sein., en: "The number must end in 0 or 5, with a digit sum divisible by 3.", pt: "O número deve terminar em 0 ou 5, com soma dos algarismos divisível por 3."}
last_digit:
  de: "An die Zahl {start} wird hinten eine Ziffer angehängt. Die neue Zahl soll durch {divisor} teilbar sein. Gib alle möglichen Ziffern an."
  en: "One more digit is written at the end of {start}. The new number must be divisible by {divisor}. Find all the possible digits."
  pt: "Escreve-se mais um algarismo à direita de {start}. O novo número deve ser divisível por {divisor}. Encontre todos os algarismos possíveis."
with_digit: {de: "Mit der Ziffer {digit}:", en: "With the digit {digit}:", pt: "Com o algarismo {digit}:"}
fitting: {de: "Alle Bedingungen erfüllt: {answer}", en: "Every condition is met by: {answer}", pt: "Todas as condições valem para: {answer}"}
packings:
  bottles:
    de: "{number} Flaschen sollen in Kartons zu je {divisor} Stück verpackt werden. Geht das ohne Rest? Begründe mit einer Teilbarkeitsregel."
    en: "{number} bottles are packed in boxes of {divisor}. Can this be done with none left over? Use a divisibility rule to explain."
    pt: "{number} garrafas serão embaladas em caixas de {divisor}. É possível fazer isso sem sobras? Justifique por um critério de divisibilidade."
  books:
    de: "{number} Bücher sollen gleichmäßig auf {divisor} Schulen verteilt werden. Geht das ohne Rest? Begründe mit einer Teilbarkeitsregel."
    en: "{number} books are shared equally among {divisor} schools. Can this be done with none left over? Use a divisibility rule to explain."
    pt: "{number} livros serão repartidos igualmente entre {divisor} escolas. É possível fazer isso sem sobras? Justifique por um critério de divisibilidade."
mistakes:
  other_rule: {de: Es wird die Regel für einen anderen Teiler verwendet., en: The rule for another divisor is used., pt: Usa-se o critério de outro divisor.}
