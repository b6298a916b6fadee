title: {de: Zahlwörter, en: Numbers in words, pt: Números por extenso}
subject: math
concepts: [place_value]
grades: [0, 6]
codes: [2.NBT.A.3, 4.NBT.A.2, BY-GS-M34-1.1-3, BY-GYM-M5-1.1-1, EF03MA01, EF04MA01, EF05MA01, EF06MA01,
  ENG-Y1-NPV-5, ENG-Y2-NPV-5, ENG-Y3-NPV-5, ENG-Y5-NPV-1, ENG-Y6-NPV-1]
---
in_words: {de: Schreibe als Zahlwort., en: Write in words., pt: Escreva por extenso.}
how_written: {de: "Wie heißt diese Zahl?", en: "What is this number in words?", pt: "Como se lê este número?"}
match_names: {de: "Welches Zahlwort passt?", en: Match each number with its name., pt: Associe cada número ao seu nome.}
in_digits: {de: Schreibe mit Ziffern., en: Write in digits., pt: Escreva com algarismos.}
words: {de: Zahlwort, en: In words, pt: Por extenso}
digits: {de: Zahl, en: In digits, pt: Com algarismos}
spread:
  de: Schreibe die Zahlen mit Ziffern und ordne sie. Wie groß ist der Unterschied zwischen der größten und der kleinsten?
  en: Write the numbers in digits and put them in order. What is the difference between the largest and the smallest?
  pt: Escreva os números com algarismos e coloque-os em ordem. Qual é a diferença entre o maior e o menor?
mistakes:
  sounds_alike:
    de: Das Zahlwort wird mit einem anderen verwechselt.
    en: The name is mixed up with another.
    pt: O nome é confundido com outro.
