title: {de: Oberflächeninhalt, en: Surface area, pt: Área da superfície}
subject: math
concepts: [surface_area]
grades: [5, 10]
codes: [6.G.A.4, 7.G.B.6, BY-GYM-M5-4.2-5, BY-GYM-M6-2.1-4, BY-GYM-M8-7-2, ENG-KS3-G-15, EM13MAT309]
---
prism: {de: Die Grundfläche des Prismas ist ein rechtwinkliges Dreieck. Berechne den Oberflächeninhalt., en: The bases of the prism are right triangles. Find its surface area., en-GB: The ends of the prism are right-angled triangles. Work out its surface area., pt: As bases do prisma são triângulos retângulos. Calcule a área total.}
pyramid: {de: Die Pyramide hat eine quadratische Grundfläche und vier gleiche Seitenflächen. Deren Höhe ist eingezeichnet. Berechne den Oberflächeninhalt., en: The pyramid has a square base and four identical faces. The height of one face is shown. Find the surface area., pt: A pirâmide tem base quadrada e quatro faces laterais iguais. A altura de uma face está indicada. Calcule a área total.}
known: {de: "Würfel mit dem Oberflächeninhalt {total}", en: "A cube with a surface area of {total}", pt: "Cubo com área total de {total}"}
edge: {de: Bestimme die Kantenlänge., en: Find the length of an edge., pt: Determine a medida da aresta.}
covers:
  box:
    text: {de: "{who} beklebt eine geschlossene Schachtel auf allen Seiten mit Papier. Sie ist {a} lang, {b} breit und {c} hoch.", en: "{who} covers every face of a closed box with paper. The box measures {a} by {b} by {c}.", pt: "{who} cobre com papel todas as faces de uma caixa fechada, que mede {a} por {b} por {c}."}
    ask: {de: "Wie viel Papier braucht {who:er|sie} mindestens?", en: "What area does {who:he|she} cover?", pt: "Qual é a área coberta?"}
    answer: {de: "{who} braucht mindestens {answer} Papier.", en: "{who} covers {answer}.", pt: "A área coberta é {answer}."}
  block:
    text: {de: "Ein Holzquader mit den Kanten {a}, {b} und {c} wird rundum lackiert.", en: "A wooden block measures {a} by {b} by {c}. All its faces are painted.", pt: "Um bloco de madeira mede {a} por {b} por {c}. Todas as faces são pintadas."}
    ask: {de: "Wie groß ist die lackierte Fläche?", en: "What area is painted?", pt: "Qual é a área pintada?"}
    answer: {de: "Es werden {answer} lackiert.", en: "The painted area is {answer}.", pt: "A área pintada é {answer}."}
pool:
  text: {de: "Ein quaderförmiges Schwimmbecken ist {a} lang, {b} breit und {c} tief. Der Boden und die Wände werden gefliest.", en: "A rectangular pool is {a} long, {b} wide and {c} deep. Its floor and walls are tiled.", pt: "Uma piscina retangular tem {a} de comprimento, {b} de largura e {c} de profundidade. O fundo e as paredes serão revestidos."}
  ask: {de: "Wie groß ist die geflieste Fläche?", en: "What area is tiled?", pt: "Qual é a área a revestir?"}
  answer: {de: "Es werden {answer} gefliest.", en: "The tiled area is {answer}.", pt: "A área a revestir é {answer}."}
one_face: {de: "Würfel mit {face} je Fläche", en: "A cube with faces of {face} each", pt: "Cubo com {face} em cada face"}
mistakes:
  visible: {de: Nur die drei sichtbaren Flächen werden gezählt., en: Only the three visible faces are counted., pt: Contam-se só as três faces visíveis.}
  all_equal: {de: Alle sechs Flächen werden als gleich groß angenommen., en: All six faces are taken to be equal., pt: As seis faces são consideradas iguais.}
  lid: {de: Die offene Seite wird mitgerechnet., en: The open top is included., pt: A face aberta é incluída.}
