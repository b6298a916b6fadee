title: {de: Umfang auszählen, en: Perimeter on a grid, pt: Contorno na malha quadriculada}
subject: math
concepts: [perimeter]
grades: [1, 4]
codes: [BY-GS-M12-2.5-2, 3.MD.D.8, ENG-Y3-ME-2, ENG-Y4-ME-2, EF04MA20]
---
count: {de: "Wie viele Kästchenseiten ist der Rand lang?", en: "The side of a square is one unit. What is the perimeter?", pt: "Quantos lados de quadradinho há no contorno da figura?"}
compare:
  ask: {de: "Wie viele Kästchenseiten ist der Rand von A länger als der von B?", en: "How many units longer is the perimeter of A than that of B?", pt: "Quantos lados de quadradinho o contorno de A tem a mais que o de B?"}
  claim: {de: "Der Rand von A ist {claimed} Kästchenseiten länger als der von B.", en: "The perimeter of A is {claimed} units longer than that of B.", pt: "O contorno de A tem {claimed} lados de quadradinho a mais que o de B."}
draw: {de: "Zeichne ein Rechteck. Sein Rand soll {size} Kästchenseiten lang sein.", en: "Draw a rectangle with a perimeter of {size} units.", pt: "Desenhe um retângulo com contorno de {size} lados de quadradinho."}
drawn: {de: "Zum Beispiel {length} Kästchen lang und {width} Kästchen breit", en: "For example, {length} units long and {width} units wide", pt: "Por exemplo, com {length} quadradinhos de comprimento e {width} de largura"}
