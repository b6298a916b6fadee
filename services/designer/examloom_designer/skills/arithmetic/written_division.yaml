title: {de: Schriftliche Division, en: Long division, en-GB: Written division, pt: Algoritmo da divisão}
subject: math
concepts: [written_division]
grades: [4, 6]
codes: [4.NBT.B.6, 5.NBT.B.6, 6.NS.B.2, BY-GS-M34-1.2-6, BY-GYM-M5-3.1-1, EF04MA07, EF05MA08, EF06MA03,
  ENG-Y5-MD-6, ENG-Y6-ASMD-2, ENG-Y6-ASMD-3]
---
with_rest:
  de: Rechne schriftlich. Es bleibt ein Rest.
  en: Use long division. Give the remainder.
  en-GB: Use a formal written method. Give the remainder.
  pt: Arme a conta e resolva. Indique o resto.
mistakes:
  zero_skipped:
    de: Eine Null im Ergebnis wird ausgelassen.
    en: A zero in the quotient is left out.
    pt: Um zero do quociente é esquecido.
  digit_too_small:
    de: Eine Ziffer des Ergebnisses ist zu klein gewählt.
    en: One digit of the quotient is too small.
    pt: Um algarismo do quociente é pequeno demais.
