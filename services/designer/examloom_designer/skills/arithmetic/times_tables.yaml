title: {de: Einmaleins, en: Multiplication facts, en-GB: Times tables, pt: Tabuada}
subject: math
concepts: [times_tables]
grades: [1, 5]
codes: [3.OA.C.7, BY-GS-M12-1.2-3, BY-GS-M12-1.2-4, BY-GS-M34-1.2-1, EF02MA07, EF03MA03, EF03MA07, ENG-Y2-MD-1,
  ENG-Y2-MD-2, ENG-Y3-MD-1, ENG-Y4-MD-1, ENG-Y5-MD-5]
---
derive:
  de: Rechne mit Hilfe der Kernaufgaben. Schreibe deinen Weg auf.
  en: Use easier facts to solve. Show your work.
  en-GB: Use easier facts to work it out. Show your method.
  pt: Use multiplicações mais fáceis para calcular. Mostre como fez.
grid:
  de: Fülle die Maltabelle aus.
  en: Complete the multiplication table.
  en-GB: Complete the multiplication grid.
  pt: Complete o quadro de multiplicação.
times: {de: "·", en: "×", pt: "×"}
in_the_table:
  de: "Welche Zahlen gehören zur Einmaleinsreihe der {size}?"
  en: "Which numbers are in the {size} times table?"
  pt: "Quais números são resultados da tabuada do {size}?"
mistakes:
  added_singly:
    de: Es wird um einzelne Einer statt um ganze Gruppen verändert.
    en: The known fact is changed by ones, not by whole groups.
    pt: O resultado conhecido muda em unidades, não em grupos inteiros.
  not_in_table:
    de: "{wrong} liegt zwischen zwei Zahlen der Reihe."
    en: "{wrong} lies between two numbers of the table."
    pt: "{wrong} fica entre dois resultados da tabuada."
