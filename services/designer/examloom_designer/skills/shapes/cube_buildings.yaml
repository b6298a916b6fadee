title: {de: Würfelgebäude und Ansichten, en: Cube buildings and views, pt: Empilhamentos e vistas}
subject: math
concepts: [views_sections, shapes_3d]
grades: [1, 10]
codes: [EF09MA17, BY-GS-M12-2.1-3, BY-GS-M12-2.2-7, BY-GS-M34-2.1-3]
---
count: {de: "Wie viele Würfel sind es?", en: "How many cubes are there?", pt: "Quantos cubos há?"}
has: {de: "Es sind {claimed} Würfel.", en: "There are {claimed} cubes.", pt: "Há {claimed} cubos."}
towers: {de: "Turm für Turm:", en: "Tower by tower:", pt: "Coluna por coluna:"}
fill:
  de: Aus dem Gebäude soll ein Quader werden. Kein Würfel wird umgelegt. Wie viele Würfel fehlen mindestens?
  en: Cubes are added to make a full box shape. No cube is moved. What is the smallest number of cubes needed?
  pt: A pilha deve virar um bloco retangular. Nenhum cubo muda de lugar. Quantos cubos faltam, no mínimo?
lacks:
  de: "Ich ergänze das Gebäude zum kleinsten Quader. Dafür brauche ich so viele Würfel: {claimed}."
  en: "I fill this building up to the smallest box shape. The number of cubes I need is {claimed}."
  pt: "Vou completar a pilha até formar o menor bloco retangular. O número de cubos que faltam é {claimed}."
layers: {de: "Alle Schichten des Quaders:", en: "All the layers of the box:", pt: "Todas as camadas do bloco:"}
built: {de: "Schon gebaut:", en: "Already built:", pt: "Já empilhados:"}
building: {de: Das Gebäude besteht aus gleichen Würfeln., en: This building is made of equal cubes., pt: Esta pilha é feita de cubos iguais.}
plan:
  ask:
    de: Schreibe den Bauplan. Trage ein, wie viele Würfel auf jedem Feld stehen. Die untere Reihe ist vorne.
    en: Fill in the plan. Write how many cubes stand on each square. The lower row is the front.
    pt: Complete a vista de cima. Escreva quantos cubos há em cada posição. A fileira de baixo é a da frente.
  back: {de: Die Türme der hinteren Reihe zählen., en: Count the towers of the back row., pt: Conte as colunas da fileira de trás.}
  front: {de: Die Türme der vorderen Reihe zählen., en: Count the towers of the front row., pt: Conte as colunas da fileira da frente.}
sides:
  front: {de: von vorne, en: from the front, pt: de frente}
  back: {de: von hinten, en: from the back, pt: de trás}
  top: {de: von oben, en: from above, pt: de cima}
  left: {de: von links, en: from the left, pt: da esquerda}
  right: {de: von rechts, en: from the right, pt: da direita}
draw: {de: "Zeichne die Ansicht {side}.", en: "Draw the view {side}.", pt: "Desenhe a pilha vista {side}."}
which: {de: "Was siehst du {side}?", en: "What do you see {side}?", pt: "O que você vê ao olhar {side}?"}
seen: {de: Würfel hintereinander erscheinen als ein Quadrat., en: Cubes behind one another look like one square., pt: Cubos enfileirados aparecem como um só quadrado.}
fewest:
  de: Bild A zeigt ein Würfelgebäude von vorne, Bild B zeigt es von oben. Aus wie vielen Würfeln besteht es mindestens?
  en: Picture A shows a building of cubes from the front. Picture B shows it from above. What is the smallest number of cubes that it can have?
  pt: A figura A é a vista frontal de uma pilha de cubos, e a figura B é a vista superior. Quantos cubos a pilha tem, no mínimo?
ground_floor: {de: "Unterste Schicht, von oben gesehen:", en: "Bottom layer, seen from above:", pt: "Camada de baixo, pela vista superior:"}
upper_floors: {de: "Darüber genügt ein Würfel je Quadrat der Vorderansicht:", en: "Above it, one cube for each square of the front view is enough:", pt: "Acima dela, basta um cubo por quadrado da vista frontal:"}
mistakes:
  views_added: {de: Würfel der untersten Schicht werden doppelt gezählt., en: Cubes of the bottom layer are counted twice., pt: Cubos da camada de baixo são contados duas vezes.}
  hidden: {de: Verdeckte Würfel werden vergessen., en: Hidden cubes are forgotten., pt: Os cubos escondidos são esquecidos.}
  tops: {de: Nur die Türme werden gezählt., en: Only the towers are counted., pt: Só as colunas são contadas.}
  other_side: {de: Das ist der Blick von einer anderen Seite., en: This is the view from another side., pt: Essa é a vista de outro lado.}
