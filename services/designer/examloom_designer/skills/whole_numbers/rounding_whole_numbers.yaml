title: {de: Runden, en: Rounding whole numbers, pt: Arredondamento de números naturais}
subject: math
concepts: [rounding]
grades: [3, 8]
codes: [3.NBT.A.1, 4.NBT.A.3, BY-GS-M34-1.2-7, BY-GYM-M5-1.1-4, EF06MA12, ENG-KS3-N-13, ENG-Y4-NPV-7,
  ENG-Y4-NPV-8, ENG-Y5-NPV-4, ENG-Y5-NPV-5, ENG-Y6-NPV-2, ENG-Y6-NPV-4]
---
places:
  10: {de: auf Zehner, en: to the nearest ten, pt: para a dezena mais próxima}
  100: {de: auf Hunderter, en: to the nearest hundred, pt: para a centena mais próxima}
  1000: {de: auf Tausender, en: to the nearest thousand, pt: para o milhar mais próximo}
  10000: {de: auf Zehntausender, en: to the nearest ten thousand, pt: para a dezena de milhar mais próxima}
round_it: {de: "Runde {n} {place}.", en: "Round {n} {place}.", pt: "Arredonde {n} {place}."}
round_as_told: {de: Runde., en: Round each number., pt: Arredonde.}
round_result:
  de: "Rechne genau und runde das Ergebnis {place}."
  en: "Find the exact total, then round it {place}."
  pt: "Calcule o total exato e arredonde-o {place}."
rounded_gap: {all: "{n} {place}: ___"}
claim_rounded:
  de: "{n} ergibt {place} gerundet {claimed}."
  en: "{n} rounded {place} is {claimed}."
  pt: "Arredondando {n} {place}, obtemos {claimed}."
decides:
  de: "Die Ziffer {digit} entscheidet: Es wird auf {answer} {up:aufgerundet|abgerundet}."
  en: "The deciding digit is {digit}, so round {up:up|down} to {answer}."
  pt: "O algarismo que decide é {digit}: arredonda-se para {up:cima|baixo}, obtendo {answer}."
rule:
  de: Ist die nächste Ziffer fünf oder größer, wird aufgerundet.
  en: Round up if the next digit is five or more.
  pt: Arredonda-se para cima se o algarismo seguinte for cinco ou mais.
number: {de: Zahl, en: Number, pt: Número}
rounds_to:
  de: "Welche Zahlen ergeben {place} gerundet {target}?"
  en: "Which numbers give {target} when rounded {place}?"
  pt: "Quais números dão {target} ao arredondar {place}?"
from_to:
  de: "Es passen alle Zahlen von {low} bis {high}."
  en: "Every number from {low} to {high} fits."
  pt: "Servem todos os números de {low} a {high}."
bounds:
  de: "{who} rundet eine Zahl ohne Komma {place} und erhält {target}. Wie groß war die Zahl mindestens, wie groß höchstens?"
  en: "{who} rounds a whole number {place} and gets {target}. What is the smallest number it could be? What is the largest?"
  pt: "{who} arredonda um número natural {place} e obtém {target}. Qual é o menor número possível? E o maior?"
least: {de: "Kleinste Zahl: {n}", en: "Smallest number: {n}", pt: "Menor número: {n}"}
most: {de: "Größte Zahl: {n}", en: "Largest number: {n}", pt: "Maior número: {n}"}
reports:
  match:
    de: "Bei einem Spiel sind {a} Erwachsene und {b} Kinder im Stadion. Wie viele Menschen sind das ungefähr?"
    en: "There are {a} adults and {b} children at a game. About how many people is that?"
    en-GB: "There are {a} adults and {b} children at a match. About how many people is that?"
    pt: "Em um jogo há {a} adultos e {b} crianças. Cerca de quantas pessoas são?"
  fair:
    de: "Am Samstag kommen {a} Menschen zum Stadtfest, am Sonntag {b}. Wie viele sind das ungefähr zusammen?"
    en: "{a} people visit a fair on Saturday and {b} on Sunday. About how many is that in all?"
    pt: "Uma feira recebe {a} pessoas no sábado e {b} no domingo. Cerca de quantas são ao todo?"
  museum:
    de: "Ein Museum zählt im Mai {a} Gäste und im Juni {b}. Wie viele sind das ungefähr zusammen?"
    en: "A museum has {a} visitors in May and {b} in June. About how many is that in all?"
    pt: "Um museu recebe {a} pessoas em maio e {b} em junho. Cerca de quantas são ao todo?"
about: {de: "Es sind ungefähr {answer} Menschen.", en: "That is about {answer} people.", pt: "São cerca de {answer} pessoas."}
mistakes:
  wrong_direction:
    de: Es wird in die falsche Richtung gerundet.
    en: The number is rounded the wrong way.
    pt: Arredonda-se no sentido errado.
  rest_kept:
    de: Die hinteren Ziffern werden nicht zu Nullen.
    en: The last digits are not changed to zeros.
    pt: Os últimos algarismos não viram zeros.
  other_neighbour:
    de: "{wrong} wird zu einer anderen Zahl gerundet."
    en: "{wrong} rounds to another number."
    pt: "{wrong} é arredondado para outro número."
  half_goes_up:
    de: Genau in der Mitte wird schon aufgerundet.
    en: The number exactly halfway already rounds up.
    pt: O número bem no meio já é arredondado para cima.
