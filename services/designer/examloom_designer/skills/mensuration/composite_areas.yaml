title: {de: Zusammengesetzte Flächen, en: Area of composite shapes, en-GB: Area of compound shapes, pt: Área de figuras compostas}
subject: math
concepts: [area_composite]
grades: [3, 10]
codes: [3.MD.C.7d, 6.G.A.1, 7.G.B.6, BY-GYM-M5-4.2-4, BY-GYM-M6-2.1-3, ENG-Y5-ME-4, ENG-KS3-G-2, EF07MA32, EF08MA19, EM13MAT307]
---
notched: {de: Die Figur besteht aus Rechtecken. Berechne ihren Flächeninhalt., en: The shape is made of rectangles. Find its area., pt: A figura é formada por retângulos. Calcule sua área.}
house: {de: Die Figur besteht aus einem Rechteck und einem Dreieck. Die gestrichelte Linie ist ihre gesamte Höhe. Berechne den Flächeninhalt., en: The shape is made of a rectangle and a triangle. The dashed line is its full height. Find its area., pt: A figura é formada por um retângulo e um triângulo. A linha tracejada é sua altura total. Calcule a área.}
holes:
  garden:
    text: {de: "Ein rechteckiger Garten misst {a} mal {b}. Darin liegt ein Beet von {c} mal {d}. Der Rest ist Rasen.", en: "A rectangular garden is {a} by {b}. It has a flower bed that is {c} by {d}. The rest is grass.", pt: "Um jardim retangular mede {a} por {b}. Nele há um canteiro de {c} por {d}. O restante é gramado."}
    ask: {de: "Wie groß ist die Rasenfläche?", en: "What is the area of the grass?", pt: "Qual é a área do gramado?"}
    answer: {de: "Der Rasen ist {answer} groß.", en: "The area of the grass is {answer}.", pt: "A área do gramado é {answer}."}
  rug:
    text: {de: "Ein rechteckiger Raum misst {a} mal {b}. Auf dem Boden liegt ein Teppich von {c} mal {d}.", en: "A rectangular floor is {a} by {b}. A rug on it is {c} by {d}.", pt: "O piso de uma sala retangular mede {a} por {b}. Sobre ele há um tapete de {c} por {d}."}
    ask: {de: "Wie viel Bodenfläche bleibt frei?", en: "What area of the floor is not covered?", pt: "Que área do piso fica descoberta?"}
    answer: {de: "Es bleiben {answer} frei.", en: "The uncovered area is {answer}.", pt: "A área descoberta é {answer}."}
path:
  text: {de: "Ein rechteckiger Teich ist {a} lang und {b} breit. Rundherum führt ein {width} breiter Weg mit rechtwinkligen Ecken.", en: "A rectangular pond is {a} long and {b} wide. A path with square corners goes all around it. The path is {width} wide.", pt: "Uma piscina retangular mede {a} por {b}. Em toda a volta há uma calçada de {width} de largura, com cantos retos."}
  ask: {de: "Welchen Flächeninhalt hat der Weg?", en: "What is the area of the path?", pt: "Qual é a área da calçada?"}
  answer: {de: "Der Weg hat den Flächeninhalt {answer}.", en: "The area of the path is {answer}.", pt: "A área da calçada é {answer}."}
mistakes:
  overlap: {de: Ein Stück wird doppelt gezählt., en: One piece is counted twice., pt: Uma parte é contada duas vezes.}
  sides_subtracted: {de: Statt der Flächen werden die Seitenlängen subtrahiert., en: The sides are subtracted instead of the areas., pt: Subtraem-se os lados em vez das áreas.}
  corners: {de: Die Ecken des Wegs werden vergessen., en: The corners of the path are forgotten., pt: Os cantos da calçada são esquecidos.}
