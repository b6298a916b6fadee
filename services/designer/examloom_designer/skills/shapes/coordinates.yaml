title: {de: Koordinatensystem, en: The coordinate plane, en-GB: Coordinates, pt: Plano cartesiano}
subject: math
concepts: [coordinates]
grades: [3, 8]
codes: [5.G.A.1, 5.G.A.2, 6.NS.C.6b, 6.NS.C.6c, 6.NS.C.8, 6.G.A.3, EF05MA14, EF05MA15, EF06MA16, BY-GYM-M5-2-1, ENG-Y4-PD-1, ENG-Y4-PD-3,
  ENG-Y6-PD-1, ENG-KS3-A-8]
---
read: {de: Gib die Koordinaten der Punkte an., en: Write the coordinates of each point., pt: Escreva as coordenadas de cada ponto.}
of_point: {de: "Punkt {name}", en: "Point {name}", pt: "Ponto {name}"}
which: {de: "Welche Koordinaten hat $P$?", en: "What are the coordinates of $P$?", pt: "Quais são as coordenadas de $P$?"}
is_at: {de: "Der eingezeichnete Punkt $P$ hat die Koordinaten {claimed}.", en: "The marked point $P$ has the coordinates {claimed}.", pt: "O ponto $P$ marcado tem coordenadas {claimed}."}
across: {de: "Zuerst an der x-Achse ablesen: {x}", en: "First read the x-axis: {x}", pt: "Primeiro, leia o eixo x: {x}"}
up: {de: "Dann an der y-Achse ablesen: {y}", en: "Then read the y-axis: {y}", pt: "Depois, leia o eixo y: {y}"}
plot:
  ask: {de: "Trage {a}, {b} und {c} ein. Verbinde sie zu einem Dreieck.", en: "Plot {a}, {b} and {c}. Join them to make a triangle.", pt: "Marque {a}, {b} e {c}. Ligue os pontos para formar um triângulo."}
  1: {de: "Die erste Zahl gehört zur x-Achse, die zweite zur y-Achse.", en: "The first number goes along the x-axis, the second along the y-axis.", pt: "O primeiro número fica no eixo x; o segundo, no eixo y."}
  2: {de: Die Punkte benennen und verbinden., en: Label the points and join them., pt: Nomeie e ligue os pontos.}
corner:
  given: {de: "$ABCD$ ist {shape} mit den Ecken {a}, {b} und {c}.", en: "$ABCD$ is {shape} with vertices {a}, {b} and {c}.", pt: "$ABCD$ é {shape} com vértices {a}, {b} e {c}."}
  ask: {de: Trage die Punkte ein und ergänze die Figur., en: Plot the points and complete the shape., pt: Marque os pontos e complete a figura.}
  name: {de: Gib die Koordinaten von $D$ an., en: Write the coordinates of $D$., pt: Escreva as coordenadas de $D$.}
  1: {de: Die gegebenen Punkte eintragen., en: Plot the given points., pt: Marque os pontos dados.}
  2: {de: Von $A$ nach $D$ geht es genauso wie von $B$ nach $C$., en: The step from $A$ to $D$ is the same as from $B$ to $C$., pt: De $A$ até $D$ anda-se como de $B$ até $C$.}
  3: {de: Die Ecken verbinden., en: Join the vertices., pt: Ligue os vértices.}
perimeter:
  de: Ein Rechteck hat die Ecken {a}, {b}, {c} und {d}. Berechne seinen Umfang in Längeneinheiten, ohne zu zeichnen.
  en: A rectangle has vertices {a}, {b}, {c} and {d}. Find its perimeter in units without drawing it.
  pt: Um retângulo tem vértices {a}, {b}, {c} e {d}. Calcule o perímetro, em unidades, sem desenhar.
width: {de: "Breite:", en: "Width:", pt: "Largura:"}
height: {de: "Höhe:", en: "Height:", pt: "Altura:"}
quadrant: {de: "In welchem Quadranten liegt der Punkt?", en: "Which quadrant is each point in?", pt: "Em que quadrante está cada ponto?"}
quadrants: {1: {all: I}, 2: {all: II}, 3: {all: III}, 4: {all: IV}}
has_perimeter:
  de: Das Rechteck mit den Ecken {a}, {b}, {c} und {d} hat einen Umfang von {claimed} Längeneinheiten.
  en: The rectangle with vertices {a}, {b}, {c} and {d} has a perimeter of {claimed} units.
  pt: O retângulo de vértices {a}, {b}, {c} e {d} tem perímetro de {claimed} unidades.
mistakes:
  swapped: {de: Die Koordinaten werden vertauscht., en: The coordinates are swapped., pt: As coordenadas são trocadas.}
  sign: {de: Ein Vorzeichen ist falsch., en: One sign is wrong., pt: Um sinal está errado.}
  lines: {de: Die Achse wird als erste Linie mitgezählt., en: The axis is counted as the first line., pt: O eixo é contado como a primeira linha.}
