title: {de: Ebene Figuren, en: Flat shapes, en-GB: 2D shapes, pt: Figuras planas}
subject: math
concepts: [shapes_2d, polygons]
grades: [0, 8]
codes: [K.G.A.2, K.G.B.4, K.G.B.5, 1.G.A.1, 1.G.A.2, 2.G.A.1, 3.G.A.1, 5.G.B.4, EF01MA14, EF02MA15, EF03MA15, EF05MA17,
  EF06MA18, BY-GS-M12-2.1-4, BY-GS-M12-2.2-1, BY-GS-M12-2.2-2, BY-GS-M12-2.2-3, BY-GS-M12-2.2-4, BY-GS-M12-2.2-7,
  BY-GS-M12-2.3-1, BY-GS-M34-2.2-5, ENG-Y1-PS-1, ENG-Y2-PS-1, ENG-Y2-PS-4, ENG-Y3-PS-1, ENG-Y5-PS-4, ENG-KS3-G-5]
---
which_name: {de: "Was ist das?", en: "What is this shape?", pt: "Que figura é esta?"}
which_are: {de: "Wo siehst du {shape}?", en: "Where do you see {shape}?", pt: "Onde aparece {shape}?"}
plural:
  circle: {de: Kreise, en: circles, pt: círculos}
  triangle: {de: Dreiecke, en: triangles, pt: triângulos}
  square: {de: Quadrate, en: squares, pt: quadrados}
  rectangle: {de: Rechtecke, en: rectangles, pt: retângulos}
marks:
  circle: {de: Die Form ist rund und hat keine Ecken., en: The shape is round and has no corners., pt: A figura é redonda e não tem vértices.}
  square: {de: Die Form hat vier gleich lange Seiten und vier gleiche Ecken., en: The shape has four equal sides and four square corners., pt: A figura tem quatro lados iguais e quatro cantos retos.}
  rectangle: {de: Die Form hat vier Ecken wie ein Blatt Papier., en: The shape has four square corners., pt: A figura tem quatro cantos retos.}
  corners: {de: "Die Form hat {count} Ecken.", en: "The shape has {count} sides.", pt: "A figura tem {count} lados."}
corners: {de: "Wie viele Ecken hat die Figur?", en: "How many corners does it have?", pt: "Quantos vértices tem a figura?"}
sides: {de: "Wie viele Seiten hat die Figur?", en: "How many sides does it have?", pt: "Quantos lados tem a figura?"}
mark_each: {de: Markiere beim Zählen jede einzeln., en: Mark each one as you count., pt: Marque cada um ao contar.}
how_many: {de: "Wie viele {first} siehst du?", en: "How many {first} can you see?", pt: "Quantos {first} você vê?"}
how_many_more:
  de: Zähle die {first} und die {second}. Wie viele {first} sind es mehr?
  en: Count the {first} and the {second}. How many more {first} are there?
  pt: Conte os {first} e os {second}. Quantos {first} há a mais?
tally: {all: "{count} {name}"}
difference: {de: "Unterschied: {sum}", en: "Difference: {sum}", pt: "Diferença: {sum}"}
copy:
  ask: {de: Zeichne die Figur daneben genau ab., en: Draw an exact copy next to the shape., pt: Copie a figura ao lado dela.}
  1: {de: Kästchen abzählen und die Ecken markieren., en: Count squares and mark the corners., pt: Conte os quadradinhos e marque os vértices.}
  2: {de: Die Ecken mit dem Lineal verbinden., en: Join the corners with a ruler., pt: Ligue os vértices com a régua.}
draw: {de: "Zeichne {shape} mit dem Lineal.", en: "Use a ruler to draw {shape}.", pt: "Desenhe {shape} com a régua."}
any_size: {de: Die Zeichnung ist ein Beispiel. Größe und Lage sind frei., en: The drawing is one example. Any size and position will do., pt: O desenho é um exemplo. O tamanho e a posição podem variar.}
cut:
  de: Du schneidest an der gestrichelten Linie. Welche Formen entstehen?
  en: Cut along the dashed line. Which shapes do you get?
  pt: Corte na linha tracejada. Que figuras você obtém?
needs:
  square: {de: Ein Quadrat hat vier gleich lange Seiten und vier gleiche Ecken., en: A square has four equal sides and four square corners., pt: Um quadrado tem quatro lados iguais e quatro cantos retos.}
  rectangle: {de: Ein Rechteck hat vier Ecken wie ein Blatt Papier., en: A rectangle has four square corners., pt: Um retângulo tem quatro cantos retos.}
  triangle: {de: Ein Dreieck hat genau drei Ecken., en: A triangle has exactly three sides., pt: Um triângulo tem exatamente três lados.}
fits:
  de: "{holds:Das ist hier so, auch wenn die Figur schräg liegt|Das ist bei dieser Figur nicht so}."
  en: "{holds:This shape does too, even though it is turned|This shape does not}."
  pt: "{holds:Esta figura também tem, mesmo inclinada|Esta figura não é assim}."
regular:
  claim: {de: Diese Figur ist ein regelmäßiges Vieleck., en: This shape is a regular polygon., pt: Esta figura é um polígono regular.}
  rule: {de: Dazu müssen alle Seiten und alle Winkel gleich sein., en: All the sides and all the angles must be equal., pt: Todos os lados e todos os ângulos precisam ser iguais.}
  regular: {de: Beides trifft zu., en: Both are the case here., pt: As duas condições valem aqui.}
  rectangle: {de: "Die Winkel sind gleich, die Seiten nicht.", en: "The angles are equal, but the sides are not.", pt: "Os ângulos são iguais, mas os lados não."}
  rhombus: {de: "Die Seiten sind gleich, die Winkel nicht.", en: "The sides are equal, but the angles are not.", pt: "Os lados são iguais, mas os ângulos não."}
mistakes:
  not_counted: {de: Ecken und Seiten werden nicht genau geprüft., en: The sides and corners are not checked., pt: Os lados e os vértices não são conferidos.}
