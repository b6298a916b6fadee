title:
  de: Potenzen mit negativen Exponenten
  en: Zero and negative exponents
  en-GB: Zero and negative indices
  pt: Potências com expoente negativo
subject: math
concepts: [exponent_laws]
grades: [6, 11]
codes: [8.EE.A.1, BY-GYM-M6-1.4-2, BY-GYM-M8-4-3, EF08MA01, EF09MA03]
---
positive:
  de: Vereinfache. Schreibe das Ergebnis ohne negative Exponenten.
  en: Simplify. Write the result without negative exponents.
  en-GB: Simplify. Write the result without negative indices.
  pt: Simplifique. Escreva o resultado sem expoentes negativos.
mistakes:
  zero_exponent:
    de: Eine Potenz mit dem Exponenten null wird als null gerechnet.
    en: A power with the exponent zero is taken to be zero.
    en-GB: A power with the index zero is taken to be zero.
    pt: Uma potência de expoente zero é tomada como zero.
  exponent_sign:
    de: Beim Zusammenfassen der Exponenten wird ein Vorzeichen nicht beachtet.
    en: A sign is overlooked when the exponents are combined.
    en-GB: A sign is overlooked when the indices are combined.
    pt: Um sinal é ignorado ao operar com os expoentes.
