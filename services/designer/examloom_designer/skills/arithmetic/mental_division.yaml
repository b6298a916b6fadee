title: {de: Geteiltaufgaben, en: Dividing, pt: Divisão}
subject: math
concepts: [division]
grades: [0, 5]
codes: [3.OA.A.2, 3.OA.A.3, 3.OA.B.6, 3.OA.C.7, 4.NBT.B.6, BY-GS-M12-1.2-1, BY-GS-M12-1.2-3, BY-GS-M34-1.2-1,
  BY-GS-M34-1.2-3, EF03MA08, EF04MA07, ENG-Y1-MD-1, ENG-Y2-MD-1, ENG-Y2-MD-2, ENG-Y2-MD-4, ENG-Y3-MD-1,
  ENG-Y3-MD-2, ENG-Y3-MD-3, ENG-Y4-MD-1, ENG-Y4-MD-2, ENG-Y5-MD-5, ENG-Y6-ASMD-4, 3.OA.A.4]
---
ring_groups:
  de: "Kreise immer {size} Plättchen ein. Wie viele Gruppen sind es?"
  en: "Circle groups of {size}. How many groups are there?"
  pt: "Circule grupos de {size}. Quantos grupos são?"
groups_found: {de: "Es sind {answer} Gruppen.", en: "There are {answer} groups.", pt: "São {answer} grupos."}
sentence: {de: "___ : {n} = ___", en: "___ ÷ {n} = ___", pt: "___ ÷ {n} = ___"}
