title: {de: Gleichnamige Brüche, en: Fractions with the same denominator, pt: Frações de mesmo denominador}
subject: math
concepts: [add_subtract_fractions]
grades: [2, 5]
codes: [4.NF.B.3a, 4.NF.B.3b, 4.NF.B.3c, 4.NF.B.3d, ENG-Y3-FR-5, ENG-Y3-FR-7, ENG-Y4-FR-4]
---
sums: {de: "Welche Summe ergibt {whole}?", en: "Which sum equals {whole}?", pt: "Qual soma é igual a {whole}?"}
mistakes:
  whole_lost:
    de: Das Ganze, das aus den Brüchen entsteht, wird vergessen.
    en: The extra whole that the fractions make is forgotten.
    pt: O inteiro formado pelas frações é esquecido.
