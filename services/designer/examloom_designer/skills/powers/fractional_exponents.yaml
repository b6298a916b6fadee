title:
  de: Potenzen mit rationalen Exponenten
  en: Rational exponents
  en-GB: Fractional indices
  pt: Potências com expoente fracionário
subject: math
concepts: [rational_exponents]
grades: [8, 12]
codes: [HSN-RN.A.1, HSN-RN.A.2, BY-GYM-M9-5-3, BY-GYM-M9-5-4, EF08MA02, EF09MA03]
---
as_power:
  de: Schreibe als eine Potenz. Alle Basen sind positiv.
  en: Write as a single power. All bases are positive.
  pt: Escreva como uma única potência. Todas as bases são positivas.
mistakes:
  inverted:
    de: Zähler und Nenner des Exponenten sind vertauscht.
    en: The numerator and denominator of the exponent are swapped.
    en-GB: The numerator and denominator of the index are swapped.
    pt: O numerador e o denominador do expoente estão trocados.
  degree_multiplied:
    de: Mit dem Wurzelexponenten wird multipliziert.
    en: The order of the root is used as a factor.
    pt: O índice da raiz é usado como fator.
  root_as_negative:
    de: Wurzeln werden mit Kehrwerten verwechselt.
    en: Roots are confused with reciprocals.
    pt: Confundem-se raízes com inversos.
