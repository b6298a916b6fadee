title: {de: Brüche addieren und subtrahieren, en: Adding and subtracting fractions, pt: Adição e subtração de frações}
subject: math
concepts: [add_subtract_fractions]
grades: [4, 10]
codes: [4.NF.C.5, 5.NF.A.1, 5.NF.A.2, EF06MA10, EF07MA12, ENG-Y5-FR-4, ENG-Y6-FR-3, ENG-KS3-N-4, BY-GYM-M6-1.3-1, BY-GYM-M6-1.3-2, BY-GYM-M6-1.5-4]
---
common: {de: "Hauptnenner:", en: "Common denominator:", pt: "Denominador comum:"}
same_size:
  de: Nur gleich große Teile kann man zusammenzählen. Deshalb braucht man einen gemeinsamen Nenner.
  en: Only parts of the same size can be counted together, so a common denominator is needed.
  pt: Só podemos juntar partes do mesmo tamanho. Por isso é preciso um denominador comum.
