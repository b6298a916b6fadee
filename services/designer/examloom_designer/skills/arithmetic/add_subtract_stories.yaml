title: {de: Rechengeschichten mit Plus und Minus, en: Addition and subtraction stories, pt: Problemas de adição e subtração}
subject: math
concepts: [word_problems, add_subtract]
grades: [0, 4]
codes: [1.OA.A.1, 1.OA.A.2, 2.OA.A.1, 3.OA.D.8, 4.OA.A.3, BY-GS-M12-1.3-1, BY-GS-M12-1.3-2, BY-GS-M12-1.3-5,
  BY-GS-M34-1.3-1, BY-GS-M34-1.3-2, BY-GS-M34-1.3-5, EF01MA08, EF02MA06, EF03MA06, EF04MA03, ENG-Y1-AS-4,
  ENG-Y2-AS-1, ENG-Y3-AS-4, ENG-Y4-AS-3, ENG-Y5-AS-4, K.OA.A.2]
---
three_amounts:
  de: "{who} hat drei Schachteln. Darin sind {a}, {b} und {c} {things}. Wie viele sind es zusammen?"
  en: "{who} has three boxes. They hold {a}, {b} and {c} {things}. How many is that in all?"
  pt: "{who} tem três caixas. Nelas há {a}, {b} e {c} {things}. Quantas são ao todo?"
