title: {de: Rechnen mit Zehnern und Hundertern, en: Multiplying by tens and hundreds, pt: Multiplicação por dezenas e centenas}
subject: math
concepts: [multiply_powers_of_ten]
grades: [3, 8]
codes: [3.NBT.A.3, 4.NBT.A.1, 5.NBT.A.2, BY-GS-M34-1.2-2, EF04MA02, ENG-Y4-MD-2, ENG-Y5-MD-5, ENG-Y5-MD-7,
  ENG-Y6-FR-7]
---
