title: {de: Verschiebungen, en: Translations, pt: Translações}
subject: math
concepts: [translations]
grades: [3, 12]
codes: [8.G.A.3, HSG-CO.A.2, HSG-CO.A.5, EF07MA21, EM13MAT105, ENG-Y4-PD-2, ENG-Y5-PD-1, ENG-Y6-PD-2, ENG-KS3-G-8]
---
