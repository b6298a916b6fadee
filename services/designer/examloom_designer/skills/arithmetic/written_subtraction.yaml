title: {de: Schriftliche Subtraktion, en: Multi-digit subtraction, en-GB: Column subtraction, pt: Algoritmo da subtração}
subject: math
concepts: [written_subtraction]
grades: [2, 6]
codes: [2.NBT.B.7, 3.NBT.A.2, 4.NBT.B.4, BY-GS-M34-1.2-6, BY-GYM-M5-1.2-1, EF03MA05, EF04MA03, EF05MA07,
  EF06MA03, ENG-Y3-AS-2, ENG-Y4-AS-1, ENG-Y5-AS-1, ENG-Y6-ASMD-7]
---
mistakes:
  taken_twice:
    de: Ein Übertrag wird doppelt abgezogen.
    en: A regrouped amount is taken away twice.
    en-GB: An exchange is taken away twice.
    pt: Uma troca é descontada duas vezes.
