title:
  de: Gleichungen mit der Variablen auf beiden Seiten
  en: Variables on both sides
  en-GB: Unknowns on both sides
  pt: Incógnita nos dois membros
subject: math
concepts: [linear_equations]
grades: [6, 9]
codes: [8.EE.C.7b, HSA-REI.B.3, BY-GYM-M7-3-2, EF07MA18, ENG-KS3-A-7]
---
mistakes:
  collects_wrongly:
    de: Beim Zusammenfassen wird ein Vorzeichen verwechselt.
    en: A sign is mixed up when like terms are collected.
    pt: Um sinal é trocado ao reduzir os termos semelhantes.
