title: {de: Volumen von Quadern, en: Volume of rectangular prisms, en-GB: Volume of cuboids, pt: Volume de blocos retangulares}
subject: math
concepts: [volume_cuboids]
grades: [5, 10]
codes: [5.MD.C.5b, 5.MD.C.5c, 6.G.A.2, 7.G.B.6, BY-GYM-M6-2.2-2, BY-GYM-M6-2.2-3, BY-GYM-M6-2.2-5, ENG-Y6-ME-5, ENG-Y6-ME-7, ENG-KS3-G-1, EF06MA24, EF07MA30, EF08MA20, EF08MA21]
---
based: {de: "Quader mit der Grundfläche {base} und der Höhe {height}:", en: "A box with a base area of {base} and a height of {height}:", pt: "Bloco retangular com área da base de {base} e altura de {height}:"}
missing: {de: "Quader mit dem Volumen {volume}, der Länge {a} und der Breite {b}", en: "A box with a volume of {volume}, a length of {a} and a width of {b}", pt: "Bloco retangular com volume de {volume}, comprimento de {a} e largura de {b}"}
rooms:
  pit:
    text: {de: "Eine quaderförmige Baugrube ist {a} lang, {b} breit und {c} tief.", en: "A rectangular pit is {a} long, {b} wide and {c} deep.", pt: "Um buraco em forma de bloco retangular tem {a} de comprimento, {b} de largura e {c} de profundidade."}
    ask: {de: "Wie viel Erde wurde ausgehoben?", en: "What volume of soil was dug out?", pt: "Qual é o volume de terra retirado?"}
    answer: {de: "Es wurden {answer} Erde ausgehoben.", en: "The volume of the soil is {answer}.", pt: "Foram retirados {answer} de terra."}
  store:
    text: {de: "Ein quaderförmiger Lagerraum ist {a} lang, {b} breit und {c} hoch.", en: "A box-shaped trailer is {a} long, {b} wide and {c} high.", en-GB: "A box-shaped storeroom is {a} long, {b} wide and {c} high.", pt: "Um depósito em forma de bloco retangular tem {a} de comprimento, {b} de largura e {c} de altura."}
    ask: {de: "Wie groß ist sein Rauminhalt?", en: "What is its volume?", pt: "Qual é o volume do depósito?"}
    answer: {de: "Der Rauminhalt beträgt {answer}.", en: "Its volume is {answer}.", pt: "O volume do depósito é {answer}."}
clay:
  text: {de: "Ein Quader aus Knete hat die Kanten {a}, {b} und {c}. {who} formt daraus einen neuen Quader. Seine Grundfläche ist ein Quadrat mit der Seite {side}.", en: "A rectangular block of clay measures {a} by {b} by {c}. {who} reshapes it into a block whose base is a square with sides of {side}.", pt: "Um bloco de argila mede {a} por {b} por {c}. {who} o transforma em outro bloco, de base quadrada com {side} de lado."}
  ask: {de: "Wie hoch ist der neue Quader?", en: "How tall is the new block?", pt: "Qual é a altura do novo bloco?"}
  answer: {de: "Der neue Quader ist {answer} hoch.", en: "The height of the new block is {answer}.", pt: "O novo bloco tem {answer} de altura."}
joined:
  text: {de: "Auf einen Quader mit den Kanten {a}, {b} und {c} wird ein Würfel mit der Kante {side} geklebt.", en: "A cube with edges of {side} is glued on top of a block that measures {a} by {b} by {c}.", pt: "Um cubo de {side} de aresta é colado sobre um bloco que mede {a} por {b} por {c}."}
  ask: {de: "Welches Volumen hat der ganze Körper?", en: "What is the volume of the whole solid?", pt: "Qual é o volume do sólido formado?"}
  answer: {de: "Der ganze Körper hat das Volumen {answer}.", en: "The volume of the whole solid is {answer}.", pt: "O volume do sólido é {answer}."}
aquarium:
  text: {de: "Ein quaderförmiges Aquarium ist innen {a} lang, {b} breit und {c} hoch.", en: "Inside, a rectangular fish tank is {a} long, {b} wide and {c} high.", pt: "Por dentro, um aquário retangular tem {a} de comprimento, {b} de largura e {c} de altura."}
  ask: {de: "Wie viele Liter passen hinein?", en: "How many litres does it hold?", pt: "Quantos litros cabem nele?"}
  answer: {de: "In das Aquarium passen {answer}.", en: "The tank holds {answer}.", pt: "Cabem {answer} no aquário."}
mistakes:
  edge_twice: {de: Die Länge wird auch als Breite eingesetzt., en: The length is also used as the width., pt: O comprimento é usado também como largura.}
  whole_only: {de: Nur der ganze Teil der gemischten Zahl wird multipliziert., en: Only the whole part of the mixed number is multiplied., pt: Só a parte inteira do número misto é multiplicada.}
