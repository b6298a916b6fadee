title: {de: Körpernetze, en: Nets, pt: Planificações}
subject: math
concepts: [nets]
grades: [3, 10]
codes: [6.G.A.4, EF03MA14, EF04MA17, EF05MA16, BY-GS-M34-2.1-4, BY-GS-M34-2.2-3, BY-GS-M34-2.2-4, ENG-Y5-PS-1, ENG-Y6-PS-2, ENG-KS3-G-15]
---
which_solid: {de: "Welcher Körper entsteht aus diesem Netz?", en: "Which solid does this net make?", pt: "Que sólido esta planificação forma?"}
which_net: {de: "Aus welchem Netz entsteht {solid}?", en: "Which net makes {solid}?", pt: "Qual planificação forma {solid}?"}
faces:
  cube: {de: Das Netz besteht aus sechs Quadraten., en: The net has six squares., pt: A planificação tem seis quadrados.}
  cuboid: {de: Das Netz besteht aus drei Paaren gleicher Rechtecke., en: The net has three pairs of equal rectangles., pt: A planificação tem três pares de retângulos iguais.}
  prism: {de: Das Netz hat zwei gleiche Grundflächen und dazwischen Rechtecke., en: The net has two equal bases with rectangles between them., pt: Há duas bases iguais e retângulos entre elas.}
  pyramid: {de: An jeder Seite der Grundfläche liegt ein Dreieck., en: There is a triangle on each side of the base., pt: Há um triângulo em cada lado da base.}
  cylinder: {de: Das Netz hat zwei Kreise und ein Rechteck., en: The net has two circles and a rectangle., pt: Há dois círculos e um retângulo.}
  cone: {de: Das Netz hat einen Kreis und einen Kreisausschnitt., en: The net has a circle and a part of a larger circle., pt: Há um círculo e uma parte de um círculo maior.}
which_fold: {de: "Welche Figuren sind Würfelnetze?", en: "Which of these fold into a cube?", pt: "Quais figuras formam um cubo?"}
fold: {de: Wähle ein Quadrat als Boden und falte die anderen im Kopf hoch., en: Take one square as the base and fold the others up in your head., pt: Escolha um quadrado como base e imagine os outros dobrados.}
outcome:
  de: "{holds:Jede Würfelfläche wird genau einmal bedeckt|Zwei Quadrate liegen aufeinander, und eine Fläche bleibt offen}."
  en: "{holds:Each face of the cube is covered exactly once|Two squares overlap, and one face stays open}."
  pt: "{holds:Cada face do cubo é coberta uma única vez|Dois quadrados se sobrepõem, e uma face fica aberta}."
is_net: {de: "Die Figur hat sechs Quadrate. Man kann sie zu einem Würfel falten.", en: This shape has six squares. It can be folded into a cube., pt: Esta figura tem seis quadrados. Ela pode ser dobrada para formar um cubo.}
folded: {de: Das Netz wird zu einem Würfel gefaltet., en: The net is folded into a cube., pt: A planificação é dobrada e forma um cubo.}
faces_it: {de: "Gegenüber von {face} liegt ___.", en: "The face opposite {face} shows ___.", pt: "A face oposta à face {face} é a face ___."}
complete:
  ask: {de: Ergänze die Figur zu einem Würfelnetz., en: Add to the shape to make the net of a cube., pt: Complete a planificação de um cubo.}
  1: {de: Es müssen sechs Quadrate sein., en: There must be six squares., pt: São necessários seis quadrados.}
  2:
    de: An jeder Längsseite der Viererreihe liegt ein Quadrat, gleich an welcher Stelle. Jedes Würfelnetz zählt.
    en: One square goes anywhere on each long side of the row of four. Any net of a cube counts.
    pt: Vai um quadrado em cada lado da fileira de quatro, em qualquer posição. Vale qualquer planificação do cubo.
mistakes:
  other_faces: {de: Die Flächen passen nicht zum Körper., en: The faces do not fit the solid., pt: As faces não correspondem ao sólido.}
  overlap: {de: Beim Falten liegen zwei Quadrate aufeinander., en: Two squares overlap when it is folded., pt: "Ao dobrar, dois quadrados se sobrepõem."}
  neighbour: {de: Diese Fläche liegt daneben., en: This face is next to it., pt: Essa face é vizinha.}
