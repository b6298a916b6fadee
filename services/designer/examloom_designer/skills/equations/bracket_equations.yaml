title:
  de: Gleichungen mit Klammern
  en: Equations with parentheses
  en-GB: Equations with brackets
  pt: Equações com parênteses
subject: math
concepts: [linear_equations]
grades: [6, 9]
codes: [7.EE.B.4a, 8.EE.C.7b, HSA-REI.B.3, BY-GYM-M7-3-2, EF07MA18, ENG-KS3-A-7]
---
mistakes:
  minus_bracket:
    de: Das Minus vor der Klammer wird beim zweiten Glied nicht beachtet.
    en: The minus sign before the parentheses is not applied to the second term.
    en-GB: The minus sign before the bracket is not applied to the second term.
    pt: O sinal de menos antes dos parênteses não é aplicado ao segundo termo.
