title:
  de: Halbschriftlich multiplizieren
  en: Multiplying by splitting
  en-GB: Multiplying by partitioning
  pt: Multiplicação por decomposição
subject: math
concepts: [multiplication]
grades: [3, 5]
codes: [3.OA.B.5, 4.NBT.B.5, 4.OA.A.1, BY-GS-M34-1.2-3, EF03MA07, EF04MA06, ENG-Y3-MD-2, ENG-Y3-MD-3,
  ENG-Y4-MD-2, ENG-Y4-MD-5, ENG-Y5-MD-5, ENG-Y6-ASMD-4]
---
times_as_many:
  de: "{n}-mal so viel wie {size} ist ___"
  en: "{n} times as many as {size} is ___"
  pt: "{n} vezes a quantidade {size} é ___"
how_many_times:
  de: "{total} ist ___ -mal so viel wie {size}."
  en: "{total} is ___ times as many as {size}."
  pt: "{total} é ___ vezes a quantidade {size}."
