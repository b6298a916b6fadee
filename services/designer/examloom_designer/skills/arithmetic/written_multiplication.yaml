title:
  de: Schriftliche Multiplikation
  en: Multi-digit multiplication
  en-GB: Written multiplication
  pt: Algoritmo da multiplicação
subject: math
concepts: [written_multiplication]
grades: [2, 6]
codes: [4.NBT.B.5, 5.NBT.B.5, BY-GS-M34-1.2-6, BY-GYM-M5-3.1-1, EF04MA06, EF05MA08, EF06MA03, ENG-Y3-MD-2,
  ENG-Y4-MD-4, ENG-Y5-MD-4, ENG-Y6-ASMD-1]
---
