title: {de: Periodische Dezimalzahlen, en: Repeating decimals, en-GB: Recurring decimals, pt: Dízimas periódicas}
subject: math
concepts: [repeating_decimals]
grades: [6, 10]
codes: [7.NS.A.2d, 8.NS.A.1, EF08MA05, BY-GYM-M6-1.2-2]
---
as_repeating:
  de: Schreibe als periodische Dezimalzahl.
  en: Write as a repeating decimal.
  en-GB: Write as a recurring decimal.
  pt: Escreva como dízima periódica.
rest_returns: {de: "Ein Rest wiederholt sich, also auch die Ziffern:", en: "A remainder comes back, so the digits repeat:", pt: "Um resto se repete, e os algarismos também:"}
ends: {de: endlich, en: terminating, pt: finita}
repeats: {de: periodisch, en: repeating, en-GB: recurring, pt: periódica}
kinds:
  de: Ist die zugehörige Dezimalzahl endlich oder periodisch? Kreuze an.
  en: What kind of decimal does each fraction give?
  pt: A representação decimal de cada fração é finita ou periódica?
kind_is:
  de: "Die Dezimalzahl zu {prompt} ist {claimed}."
  en: "The decimal for {prompt} is {claimed}."
  pt: "A representação decimal de {prompt} é {claimed}."
rule:
  de: Es kommt auf die Primfaktoren im Nenner des gekürzten Bruchs an.
  en: The prime factors of the denominator in simplest form decide.
  pt: O que decide são os fatores primos do denominador da fração irredutível.
only_twos: {de: "Nur die Primfaktoren 2 oder 5: endlich", en: "No prime factor but 2 or 5: it ends", pt: "Só fatores primos 2 ou 5: finita"}
other_prime: {de: "Ein anderer Primfaktor als 2 und 5: periodisch", en: "A prime factor other than 2 and 5: it repeats", pt: "Há fator primo diferente de 2 e 5: periódica"}
far_digit:
  de: "Der Bruch {share} wird als Dezimalzahl geschrieben. Welche Ziffer steht an der {place}. Stelle nach dem Komma?"
  en: "The fraction {share} is written as a decimal. Which digit is in position {place} after the point?"
  pt: "A fração {share} é escrita na forma decimal. Que algarismo ocupa a posição {place} depois da vírgula?"
in_period: {de: "Gesucht ist Ziffer Nummer {rest} der Periode:", en: "It is digit number {rest} of the repeating block:", pt: "É o algarismo de posição {rest} do período:"}
mistakes:
  cut_off: {de: Die Dezimalzahl wird als endlich behandelt., en: The decimal is treated as if it ended., pt: A dízima é tratada como decimal finito.}
  wrong_period: {de: Die Periode beginnt an der falschen Stelle., en: The repeating block starts at the wrong place., pt: O período começa na casa errada.}
  not_cancelled:
    de: Der Nenner wird beurteilt, ohne zu kürzen und zu zerlegen.
    en: The denominator is judged without simplifying and factoring.
    pt: O denominador é julgado sem simplificar e fatorar.
