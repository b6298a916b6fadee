title: {de: Muster und Parkette, en: Borders and tilings, pt: Faixas e mosaicos}
subject: math
concepts: [tessellations, shapes_2d]
grades: [1, 4]
codes: [2.G.A.2, BY-GS-M12-2.4-2, BY-GS-M34-2.4-1, BY-GS-M34-2.4-2]
---
border:
  ask: {de: Setze das Muster bis zum Rand fort., en: Continue the pattern to the edge., pt: Continue a faixa até a borda.}
  1: {de: Das Muster wiederholt sich nach vier Kästchen., en: The pattern repeats after four squares., pt: O padrão se repete a cada quatro quadradinhos.}
  2: {de: Das Grundmuster noch zweimal zeichnen., en: Draw the repeating part two more times., pt: Desenhe o padrão mais duas vezes.}
tiling:
  ask: {de: Zeichne die nächsten vier Fliesen. Lass keine Lücke., en: Draw the next four tiles. Leave no gaps., pt: Desenhe as próximas quatro peças. Não deixe espaços.}
  1: {de: Graue und weiße Fliesen wechseln sich ab., en: Shaded and white tiles take turns., pt: As peças cinzas e brancas se alternam.}
  2: {de: Jede Fliese liegt genau an der vorigen., en: Each tile fits exactly against the last., pt: Cada peça se encaixa na anterior.}
floor: {de: Der Boden wird mit gleichen Fliesen ausgelegt., en: The floor is being covered with equal tiles., pt: O piso será coberto com peças iguais.}
missing: {de: "Wie viele Fliesen fehlen noch?", en: "How many more tiles are needed?", pt: "Quantas peças ainda faltam?"}
lacks: {de: "So viele Fliesen fehlen noch auf dem Boden: {claimed}.", en: "The number of tiles missing from the floor is {claimed}.", pt: "O número de peças que faltam no piso é {claimed}."}
whole: {de: "Auf den Boden passen {count} Fliesen.", en: "The floor holds {count} tiles.", pt: "No piso cabem {count} peças."}
laid: {de: "{count} Fliesen liegen schon.", en: "{count} tiles are in place.", pt: "{count} peças já foram colocadas."}
rest: {de: "Es fehlen: {sum}", en: "Missing: {sum}", pt: "Faltam: {sum}"}
mistakes:
  laid: {de: Gezählt werden die verlegten Fliesen., en: The tiles in place are counted., pt: Contam-se as peças já colocadas.}
  one_missed: {de: Eine Fliese wird übersehen., en: One tile is missed., pt: Uma peça fica sem contar.}
