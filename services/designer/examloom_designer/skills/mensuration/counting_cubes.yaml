title: {de: Würfel zählen, en: Counting unit cubes, pt: Volume com cubinhos}
subject: math
concepts: [volume_cuboids]
grades: [3, 6]
codes: [BY-GS-M34-2.5-1, BY-GYM-M6-2.2-1, 5.MD.C.3a, 5.MD.C.3b, 5.MD.C.4, 5.MD.C.5a, ENG-Y5-ME-5, EF05MA21, EF06MA24]
---
count: {de: "Aus wie vielen Würfeln besteht der Körper? Er hat keine Lücken.", en: "What is the volume, in unit cubes? There are no hidden gaps.", pt: "Quantos cubinhos formam a pilha? Não há espaços escondidos."}
missing:
  ask: {de: "Wie viele Würfel fehlen mindestens, damit ein Quader entsteht? Kein Würfel wird umgelegt.", en: "What is the least number of cubes you must add to make a rectangular prism?", en-GB: "What is the least number of cubes you must add to make a cuboid?", pt: "No mínimo, quantos cubinhos é preciso acrescentar para formar um bloco retangular?"}
  claim: {de: "Bis zum kleinsten vollen Quader fehlen genau {claimed} Würfel.", en: "The least number of cubes I must add to make a rectangular prism is {claimed}.", en-GB: "The least number of cubes I must add to make a cuboid is {claimed}.", pt: "Faltam exatamente {claimed} cubinhos para completar o menor bloco retangular."}
packing:
  text: {de: "{who} füllt eine Schachtel mit Würfeln. In eine Schicht passen {width} Reihen mit je {length} Würfeln. Es passen {layers} Schichten hinein.", en: "{who} fills a box with cubes. One layer has {width} rows of {length} cubes. The box holds {layers} layers.", pt: "{who} enche uma caixa com cubinhos. Cada camada tem {width} fileiras de {length} cubinhos. Cabem {layers} camadas."}
  ask: {de: "Wie viele Würfel passen in die Schachtel?", en: "How many cubes fill the box?", pt: "Quantos cubinhos cabem na caixa?"}
  answer: {de: "In die Schachtel passen {answer} Würfel.", en: "It takes {answer} cubes to fill the box.", pt: "Cabem {answer} cubinhos na caixa."}
mistakes:
  hidden: {de: Verdeckte Würfel werden nicht gezählt., en: Hidden cubes are not counted., pt: Os cubinhos escondidos não são contados.}
  faces: {de: Statt der Würfel werden sichtbare Quadrate gezählt., en: Visible squares are counted instead of cubes., pt: Contam-se as faces visíveis em vez dos cubinhos.}
  layer: {de: Eine Schicht wird doppelt gezählt., en: One layer is counted twice., pt: Uma camada é contada duas vezes.}
