title: {de: Lagen und Wege, en: Position and direction, pt: Localização e deslocamento}
subject: math
concepts: [position_direction]
grades: [0, 5]
codes: [K.G.A.1, EF01MA12, EF02MA12, EF02MA13, EF03MA12, EF04MA16, EF05MA14, BY-GS-M12-2.1-1, BY-GS-M12-2.1-2,
  BY-GS-M34-2.1-1, ENG-Y1-PD-1, ENG-Y2-PD-2]
---
shelf: {de: Jedes Fach hat eine Nummer., en: Each box has a number., pt: Cada caixa tem um número.}
beside:
  left: {de: "Links neben {start} ist ___.", en: "Just left of {start} is ___.", pt: "Logo à esquerda do {start} está o ___."}
  right: {de: "Rechts neben {start} ist ___.", en: "Just right of {start} is ___.", pt: "Logo à direita do {start} está o ___."}
  up: {de: "Direkt über {start} ist ___.", en: "Just above {start} is ___.", pt: "Logo acima do {start} está o ___."}
  down: {de: "Direkt unter {start} ist ___.", en: "Just below {start} is ___.", pt: "Logo abaixo do {start} está o ___."}
ways:
  left: {de: nach links, en: left, pt: para a esquerda}
  right: {de: nach rechts, en: right, pt: para a direita}
  up: {de: nach oben, en: up, pt: para cima}
  down: {de: nach unten, en: down, pt: para baixo}
leg: {de: "{count} {count:Feld|Felder} {way}", en: "{count} {count:square|squares} {way}", pt: "{count} {count:casa|casas} {way}"}
walk: {de: "Starte bei {start}. Gehe {route}.", en: "Start at {start}. Move {route}.", pt: "Comece no {start}. Ande {route}."}
where: {de: "Wo kommst du an?", en: "Where do you end up?", pt: "Aonde você chega?"}
ends: {de: "{prompt} Dann bist du bei {claimed}.", en: "{prompt} You end up at {claimed}.", pt: "{prompt} Você chega ao {claimed}."}
stop: {all: "{leg}: {at}"}
route:
  ask: {de: "Starte bei $S$. Zeichne den Weg auf den Linien: {route}.", en: "Start at $S$. Draw this path along the lines: {route}.", pt: "Comece em $S$. Trace este caminho sobre as linhas: {route}."}
  first: {de: Das erste Stück beginnt bei $S$., en: The first part starts at $S$., pt: O primeiro trecho começa em $S$.}
  rest: {de: Jedes Stück schließt an das vorige an., en: Each part starts where the last one ends., pt: Cada trecho começa onde o anterior termina.}
places:
  school: {de: Schule, en: School, pt: Escola}
  park: {de: Park, en: Park, pt: Praça}
  bakery: {de: Bäckerei, en: Bakery, pt: Padaria}
  zoo: {de: Zoo, en: Zoo, pt: Museu}
  pool: {de: Freibad, en: Pool, pt: Clube}
  market: {de: Markt, en: Market, pt: Feira}
map:
  left: {de: "Suche im Plan: {start}. Was liegt links daneben?", en: "Find this on the map: {start}. What is just to its left?", pt: "Ache no mapa: {start}. O que fica logo à esquerda?"}
  right: {de: "Suche im Plan: {start}. Was liegt rechts daneben?", en: "Find this on the map: {start}. What is just to its right?", pt: "Ache no mapa: {start}. O que fica logo à direita?"}
  up: {de: "Suche im Plan: {start}. Was liegt direkt darüber?", en: "Find this on the map: {start}. What is just above it?", pt: "Ache no mapa: {start}. O que fica logo acima?"}
  down: {de: "Suche im Plan: {start}. Was liegt direkt darunter?", en: "Find this on the map: {start}. What is just below it?", pt: "Ache no mapa: {start}. O que fica logo abaixo?"}
turns:
  left: {de: eine Vierteldrehung nach links, en: a quarter turn counterclockwise, en-GB: a quarter turn anticlockwise, pt: um quarto de volta à esquerda}
  right: {de: eine Vierteldrehung nach rechts, en: a quarter turn clockwise, pt: um quarto de volta à direita}
  half: {de: eine halbe Drehung, en: a half turn, pt: meia-volta}
turned: {de: "Der Pfeil macht {turns}.", en: "The arrow makes {turns}.", pt: "A seta dá {turns}."}
facing: {de: "Wohin zeigt er dann?", en: "Which way does it point now?", pt: "Para onde ela aponta agora?"}
points: {de: "{prompt} Dann zeigt er {claimed}.", en: "{prompt} Now it points {claimed}.", pt: "{prompt} Agora ela aponta {claimed}."}
after: {de: "{before}, dann {next}", en: "{before}, then {next}", pt: "{before}, depois {next}"}
mistakes:
  reversed: {de: Die Richtung wird vertauscht., en: The direction is reversed., pt: O sentido é invertido.}
  other_way: {de: Die Richtungen werden verwechselt., en: The directions are mixed up., pt: As direções são confundidas.}
  stopped: {de: Das letzte Stück wird vergessen., en: The last move is forgotten., pt: O último trecho é esquecido.}
  start_counted: {de: Das Startfeld wird mitgezählt., en: The starting square is counted too., pt: A casa de partida também é contada.}
