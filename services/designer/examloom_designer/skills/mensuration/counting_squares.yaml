title: {de: Flächen auszählen, en: Counting squares, pt: Área na malha quadriculada}
subject: math
concepts: [area_rectangles]
grades: [1, 4]
codes: [BY-GS-M12-2.5-1, 3.MD.C.5a, 3.MD.C.5b, 3.MD.C.6, ENG-Y4-ME-3, EF03MA21, EF04MA21]
---
count: {de: "Wie viele Kästchen bedeckt die Figur?", en: "What is the area, in square units?", en-GB: "What is the area, in squares?", pt: "Quantos quadradinhos a figura cobre?"}
halves: {de: "Wie viele Kästchen groß ist die Fläche? Achte auf die halben Kästchen.", en: "What is the area, in squares? Watch for the half squares.", pt: "Qual é a área, em quadradinhos? Atenção às metades."}
compare:
  ask: {de: "Wie viele Kästchen ist Figur A größer als Figur B?", en: "How many more squares does shape A cover than shape B?", pt: "Quantos quadradinhos a figura A tem a mais que a figura B?"}
  claim: {de: "Figur A ist {claimed} Kästchen größer als Figur B.", en: "Shape A covers {claimed} more squares than shape B.", pt: "A figura A tem {claimed} quadradinhos a mais que a figura B."}
draw: {de: "Zeichne ein Rechteck aus {size} Kästchen.", en: "Draw a rectangle that covers {size} squares.", pt: "Desenhe um retângulo com {size} quadradinhos."}
drawn: {de: "Zum Beispiel {width} Reihen mit je {length} Kästchen", en: "For example, {width} rows of {length} squares", pt: "Por exemplo, {width} linhas de {length} quadradinhos"}
