title:
  de: Potenzgesetze
  en: Laws of exponents
  en-GB: Laws of indices
  pt: Propriedades das potências
subject: math
concepts: [exponent_laws]
grades: [7, 11]
codes: [8.EE.A.1, HSN-RN.A.2, BY-GYM-M7-1.2-1, BY-GYM-M8-4-3, EF08MA01, EF09MA03, ENG-KS3-N-7]
---
single_power:
  de: Schreibe als eine Potenz.
  en: Write as a single power.
  pt: Escreva como uma única potência.
single_power_positive:
  de: Schreibe als eine Potenz. Die Basis ist positiv.
  en: Write as a single power. The base is positive.
  pt: Escreva como uma única potência. A base é positiva.
equal_to:
  de: "Welche Terme sind gleich {whole}?"
  en: "Which expressions are equal to {whole}?"
  pt: "Quais expressões são iguais a {whole}?"
common_base:
  de: "Schreibe {whole} als eine Potenz mit der Basis {base}. Notiere jeden Schritt."
  en: "Write {whole} as a single power of {base}. Show each step."
  pt: "Escreva {whole} como uma única potência de base {base}. Mostre cada passo."
mistakes:
  exponents_divided:
    de: Die Exponenten werden dividiert statt subtrahiert.
    en: The exponents are divided instead of subtracted.
    en-GB: The indices are divided instead of subtracted.
    pt: Os expoentes são divididos em vez de subtraídos.
  factor_not_raised:
    de: Die Zahl in der Klammer wird nicht mitpotenziert.
    en: The number in the parentheses is not raised to the power.
    en-GB: The number in the brackets is not raised to the power.
    pt: O coeficiente dentro dos parênteses não é elevado à potência.
  sum_of_powers:
    de: Die Regel für Produkte wird auf eine Summe angewendet.
    en: The rule for products is applied to a sum.
    pt: A propriedade do produto é aplicada a uma soma.
