title: {de: Drehungen, en: Rotations, pt: Rotações}
subject: math
concepts: [rotations]
grades: [5, 12]
codes: [8.G.A.3, HSG-CO.A.2, HSG-CO.A.5, EF07MA21, EM13MAT105, ENG-KS3-G-8]
---
