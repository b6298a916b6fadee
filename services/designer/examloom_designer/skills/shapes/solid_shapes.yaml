title: {de: Körper, en: Solid shapes, en-GB: 3D shapes, pt: Figuras espaciais}
subject: math
concepts: [shapes_3d]
grades: [0, 10]
codes: [K.G.A.2, K.G.B.4, 2.G.A.1, HSG-MG.A.1, EF01MA13, EF02MA14, EF03MA13, EF03MA14, EF04MA17, EF05MA16, EF06MA17, BY-GS-M12-2.2-1,
  BY-GS-M12-2.2-2, BY-GS-M12-2.2-5, BY-GS-M12-2.2-6, BY-GS-M34-2.2-2, ENG-Y1-PS-1, ENG-Y2-PS-2, ENG-Y2-PS-3, ENG-Y3-PS-1,
  ENG-Y5-PS-1, ENG-Y6-PS-2, ENG-KS3-G-15]
---
which_name: {de: "Welcher Körper ist das?", en: "What is this solid?", pt: "Que sólido é este?"}
marks:
  cube: {de: Alle sechs Flächen sind Quadrate., en: All six faces are squares., pt: As seis faces são quadradas.}
  cuboid: {de: Er hat sechs rechteckige Flächen., en: It has six faces that are rectangles., pt: Tem seis faces retangulares.}
  pyramid: {de: Mehrere Dreiecke treffen sich in einer Spitze., en: Its triangles meet at a point., pt: Suas faces triangulares se encontram em uma ponta.}
  cylinder: {de: Er kann rollen. Zwei Flächen sind Kreise., en: It can roll. Two of its faces are circles., pt: Pode rolar. Tem duas bases circulares.}
  cone: {de: Er kann rollen und hat eine Spitze., en: It can roll and it has a point., pt: Pode rolar e tem uma ponta.}
  sphere: {de: Er ist überall rund., en: It is round all over., pt: É todo redondo.}
riddle: {de: "Ein Körper wird gesucht. {clue} Welcher ist es?", en: "Think of a solid. {clue} Which one is it?", pt: "Pense em um sólido. {clue} Qual é ele?"}
like: {de: "Welcher Körper sieht aus wie {thing}?", en: "Which solid is shaped like {thing}?", pt: "Qual sólido lembra {thing}?"}
things:
  cube:
    sugar: {de: ein Spielwürfel, en: a game die, en-GB: a dice, pt: um dado}
  cuboid:
    box: {de: ein Schuhkarton, en: a shoe box, pt: uma caixa de sapatos}
    brick: {de: ein Ziegelstein, en: a brick, pt: um tijolo}
  cylinder:
    can: {de: eine Dose, en: a soup can, en-GB: a tin of beans, pt: uma lata}
    drum: {de: eine Trommel, en: a drum, pt: um tambor}
  cone:
    hat: {de: eine Schultüte, en: a party hat, pt: um chapéu de festa}
  sphere:
    ball: {de: ein Ball, en: a ball, pt: uma bola}
    orange: {de: eine Orange, en: an orange, pt: uma laranja}
look:
  de: Wie viele Flächen, Kanten und Ecken hat der Körper?
  en: How many faces, edges and vertices does the solid have?
  pt: Quantas faces, arestas e vértices tem este sólido?
by_counts: {de: "Welcher Körper hat {m} {one} und {n} {other}?", en: "Which solid has {m} {one} and {n} {other}?", pt: "Qual sólido tem {m} {one} e {n} {other}?"}
count_each: {de: "Zähle bei jedem Körper nach, auch die verdeckten Teile.", en: "Count on each solid, including the hidden parts.", pt: "Conte em cada sólido, inclusive as partes escondidas."}
parts:
  faces: {de: Flächen, en: faces, pt: faces}
  edges: {de: Kanten, en: edges, pt: arestas}
  vertices: {de: Ecken, en: vertices, pt: vértices}
asked:
  faces: {de: "Flächen: ___", en: "Faces: ___", pt: "Faces: ___"}
  edges: {de: "Kanten: ___", en: "Edges: ___", pt: "Arestas: ___"}
  vertices: {de: "Ecken: ___", en: "Vertices: ___", pt: "Vértices: ___"}
more: {de: "Körper A hat mehr {part} als Körper B.", en: "Solid A has more {part} than solid B.", pt: "O sólido A tem mais {part} que o sólido B."}
has: {de: "{letter} hat {count} {part}.", en: "{letter} has {count} {part}.", pt: "{letter} tem {count} {part}."}
straws:
  de: "{who} baut diesen Körper. Jede Kante ist ein Stab. {who:Er|Sie} hat schon {owned} Stäbe. Wie viele fehlen noch?"
  en: "{who} builds this solid. Each edge is one straw. {who:He|She} has {owned} straws. How many more are needed?"
  pt: "{who} vai montar este sólido. Cada aresta é um palito. {who:Ele|Ela} já tem {owned} palitos. Quantos ainda faltam?"
one_each: {de: "Der Körper hat {count} Kanten.", en: "The solid has {count} edges.", pt: "O sólido tem {count} arestas."}
missing: {de: "Es fehlen noch {answer} Stäbe.", en: "{who} needs {answer} more straws.", pt: "Ainda faltam {answer} palitos."}
backwards:
  prism: {de: "Ein Prisma hat insgesamt {total} Kanten.", en: "A prism has {total} edges altogether.", pt: "Um prisma tem {total} arestas ao todo."}
  pyramid: {de: "Eine Pyramide hat insgesamt {total} Kanten.", en: "A pyramid has {total} edges altogether.", pt: "Uma pirâmide tem {total} arestas ao todo."}
  ask:
    de: Wie viele Flächen und wie viele Ecken hat der Körper? Überlege zuerst, welche Grundfläche er hat.
    en: How many faces and how many vertices does it have? First work out what its base must be.
    pt: Quantas faces e quantos vértices tem esse sólido? Descubra primeiro qual é o polígono da base.
  base: {de: "Seiten der Grundfläche:", en: "Sides of the base:", pt: "Lados da base:"}
faces_first: {de: Schau dir die Flächen an., en: Look at the faces., pt: Observe as faces.}
mistakes:
  other_counts: {de: Mindestens eine der Anzahlen passt nicht., en: At least one of the numbers does not fit., pt: Pelo menos uma das quantidades não confere.}
  other_solid: {de: Die Flächen des Körpers passen nicht dazu., en: The faces of this solid do not fit., pt: As faces desse sólido não combinam.}
  hidden: {de: Verdeckte Teile werden nicht mitgezählt., en: Hidden parts are not counted., pt: As partes escondidas não são contadas.}
