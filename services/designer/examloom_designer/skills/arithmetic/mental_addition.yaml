title: {de: Plusaufgaben, en: Adding mentally, pt: Adição}
subject: math
concepts: [addition]
grades: [0, 5]
codes: [1.NBT.C.4, 1.OA.A.1, 1.OA.B.3, 1.OA.C.6, 2.NBT.B.5, 2.NBT.B.6, 2.NBT.B.7, 2.NBT.B.9, 2.OA.A.1, 2.OA.B.2,
  3.NBT.A.2, BY-GS-M12-1.2-1, BY-GS-M12-1.2-2, BY-GS-M12-1.2-5, BY-GS-M12-1.2-6, BY-GS-M34-1.2-2,
  BY-GS-M34-1.2-3, EF01MA06, EF01MA08, EF02MA05, EF02MA06, EF03MA05, EF03MA06, EF04MA03, ENG-Y1-AS-1,
  ENG-Y1-AS-3, ENG-Y1-AS-4, ENG-Y2-AS-1, ENG-Y2-AS-3, ENG-Y3-AS-1, ENG-Y3-AS-4, ENG-Y4-AS-3, ENG-Y5-AS-2,
  ENG-Y5-AS-4, ENG-Y6-ASMD-4, K.OA.A.1, K.OA.A.2, 1.OA.D.8]
---
sentence: {all: "___ + ___ = ___"}
