title: {de: Schriftliche Addition, en: Multi-digit addition, en-GB: Column addition, pt: Algoritmo da adição}
subject: math
concepts: [written_addition]
grades: [2, 6]
codes: [2.NBT.B.7, 3.NBT.A.2, 4.NBT.B.4, BY-GS-M34-1.2-6, BY-GYM-M5-1.2-1, EF03MA05, EF04MA03, EF05MA07,
  EF06MA03, ENG-Y3-AS-2, ENG-Y4-AS-1, ENG-Y5-AS-1, ENG-Y6-ASMD-7]
---
line_up:
  de: Schreibe stellengerecht untereinander und addiere.
  en: Line up the places, then add.
  en-GB: Set out in columns, then add.
  pt: Arme a conta e resolva.
mistakes:
  not_lined_up:
    de: Die kürzere Zahl steht eine Stelle zu weit links.
    en: The shorter number is written one place too far left.
    pt: O número menor é escrito uma casa à esquerda.
  carry_misplaced:
    de: Ein Übertrag landet in der falschen Spalte.
    en: A carried digit goes into the wrong column.
    pt: "O “vai um” fica na coluna errada."
