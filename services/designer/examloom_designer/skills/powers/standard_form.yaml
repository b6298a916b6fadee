title:
  de: Zehnerpotenzen und wissenschaftliche Schreibweise
  en: Scientific notation
  en-GB: Standard form
  pt: Notação científica
subject: math
concepts: [scientific_notation]
grades: [5, 12]
codes: [8.EE.A.3, 8.EE.A.4, BY-GYM-M5-3.1-6, BY-GYM-M6-1.4-2, EF08MA01, EF09MA04, EF09MA18, EM13MAT313, ENG-KS3-N-8]
---
with_power:
  de: Schreibe als Produkt aus einer einstelligen Zahl und einer Zehnerpotenz.
  en: Write as a one-digit number times a power of ten.
  pt: Escreva como o produto de um algarismo por uma potência de dez.
scientific:
  de: Schreibe mit Zehnerpotenz in wissenschaftlicher Schreibweise.
  en: Write in scientific notation.
  en-GB: Write in standard form.
  pt: Escreva em notação científica.
written_out:
  de: Schreibe ohne Zehnerpotenz.
  en: Write without a power of ten.
  en-GB: Write as an ordinary number.
  pt: Escreva sem potência de dez.
calculate_scientific:
  de: Berechne. Gib das Ergebnis in wissenschaftlicher Schreibweise an.
  en: Calculate. Give the result in scientific notation.
  en-GB: Calculate. Give the result in standard form.
  pt: Calcule e dê o resultado em notação científica.
counts:
  bacteria:
    de: "Eine Wasserprobe enthält etwa {large} Bakterien, eine andere etwa {small}. Wievielmal so viele Bakterien enthält die erste Probe?"
    en: "One water sample holds about {large} bacteria, and another about {small}. How many times as many are in the first sample?"
    pt: "Uma amostra de água tem cerca de {large} bactérias, e outra, cerca de {small}. O primeiro número é quantas vezes o segundo?"
  views:
    de: "Ein Musikvideo wurde etwa {large}-mal aufgerufen, ein Lernvideo etwa {small}-mal. Wievielmal so viele Aufrufe hat das Musikvideo?"
    en: "A music video has about {large} views and a science video about {small}. How many times as many views does the music video have?"
    pt: "Um videoclipe tem cerca de {large} visualizações, e uma videoaula, cerca de {small}. O primeiro número é quantas vezes o segundo?"
as_many:
  de: "Es sind etwa {answer}-mal so viele."
  en: "There are about {answer} times as many."
  pt: "É cerca de {answer} vezes o segundo."
light:
  de: "Licht legt in einer Sekunde etwa {speed} km zurück. {planet} ist etwa {distance} km von der Sonne entfernt. Wie viele Sekunden braucht das Sonnenlicht dorthin?"
  en: "Light travels about {speed} km in a second. {planet} is about {distance} km from the Sun. How many seconds does sunlight take to get there?"
  pt: "A luz percorre cerca de {speed} km por segundo. {planet} fica a cerca de {distance} km do Sol. Quantos segundos a luz do Sol leva para chegar lá?"
takes:
  de: "Das Licht braucht etwa {answer}."
  en: "The light takes about {answer}."
  pt: "A luz leva cerca de {answer}."
planets:
  mars:
    de: Der Mars
    en: Mars
    pt: Marte
  earth:
    de: Die Erde
    en: Earth
    pt: A Terra
  jupiter:
    de: Der Jupiter
    en: Jupiter
    pt: Júpiter
  saturn:
    de: Der Saturn
    en: Saturn
    pt: Saturno
  neptune:
    de: Der Neptun
    en: Neptune
    pt: Netuno
mistakes:
  exponents_added:
    de: Der Exponent des Nenners wird addiert statt subtrahiert.
    en: The denominator’s exponent is added instead of subtracted.
    en-GB: The denominator’s index is added instead of subtracted.
    pt: O expoente do denominador é somado em vez de subtraído.
  place_more:
    de: Die Stellen sind falsch gezählt; die Zahl wird zehnmal so groß.
    en: The places are miscounted, making the number ten times too large.
    pt: As casas são mal contadas, e o número fica dez vezes maior.
  place_less:
    de: Die Stellen sind falsch gezählt; es bleibt nur ein Zehntel der Zahl.
    en: The places are miscounted, making the number ten times too small.
    pt: As casas são mal contadas, e o número fica dez vezes menor.
  place_two:
    de: Es wird um zwei Stellen falsch gezählt.
    en: The count is off by two places.
    pt: A contagem erra por duas casas.
  direction:
    de: Der Exponent hat das falsche Vorzeichen.
    en: The exponent has the wrong sign.
    en-GB: The index has the wrong sign.
    pt: O expoente está com o sinal errado.
  shift:
    de: Beim Verschieben des Kommas wird der Exponent in die falsche Richtung geändert.
    en: When the decimal point moves, the exponent is changed the wrong way.
    en-GB: When the decimal point moves, the index is changed the wrong way.
    pt: Ao deslocar a vírgula, o expoente é alterado no sentido errado.
  not_aligned:
    de: Die Vorzahlen werden addiert, obwohl die Zehnerpotenzen verschieden sind.
    en: The first factors are added although the powers of ten differ.
    pt: Os coeficientes são somados, embora as potências de dez sejam diferentes.
