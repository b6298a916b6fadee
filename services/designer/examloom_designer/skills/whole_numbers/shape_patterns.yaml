title: {de: Muster, en: Shape patterns, pt: Padrões com figuras}
subject: math
concepts: [patterns]
grades: [1, 4]
codes: [3.OA.D.9, 4.OA.C.5, BY-GS-M12-1.2-7, BY-GS-M12-2.4-2, BY-GS-M34-1.2-9, BY-GS-M34-2.4-2, EF01MA10,
  EF02MA10, EF02MA11, EF03MA10, ENG-Y2-PD-1]
---
draw_missing: {de: Zeichne die fehlenden Formen., en: Draw the missing shapes., pt: Desenhe as figuras que faltam.}
next_shape: {de: "Welche Form kommt als Nächstes?", en: "Which shape comes next?", pt: "Qual é a próxima figura?"}
unit: {de: "Dieser Teil wiederholt sich: {unit}", en: "This part repeats: {unit}", pt: "Esta parte se repete: {unit}"}
unit_size: {de: "So viele Formen wiederholen sich:", en: "This many shapes repeat:", pt: "Quantidade de figuras que se repetem:"}
far_shape:
  de: "Das Muster geht immer so weiter. Welche Form steht an Platz {place}? Zeichne sie."
  en: "The pattern keeps going. Which shape is in position {place}? Draw it."
  pt: "O padrão continua sempre assim. Qual figura fica na posição {place}? Desenhe-a."
unit_ends:
  de: "Dieser Teil endet an den Plätzen:"
  en: "That part ends at these positions:"
  pt: "Essa parte termina nestas posições:"
place_in_unit:
  de: "Gesucht ist seine Form Nummer {rest}."
  en: "Its shape number {rest} is the one."
  pt: "A figura procurada é a de número {rest} dessa parte."
growing:
  de: "Hier siehst du die ersten Figuren eines Musters. Wie viele Plättchen hat Figur {place}?"
  en: "These are the first figures of a pattern. How many counters are in figure {place}?"
  pt: "Estas são as primeiras figuras de um padrão. Quantas bolinhas terá a figura {place}?"
mistakes:
  out_of_turn: {de: Diese Form ist nicht an der Reihe., en: "It is not this shape’s turn.", pt: Não é a vez dessa figura.}
