title: {de: Graphen verschieben und strecken, en: Transformations of functions, pt: Transformações de gráficos}
subject: math
concepts: [transform_functions]
grades: [9, 12]
codes: [BY-GYM-M9-2.1-1, HSF-BF.B.3]
---
shift: {de: "um {across} nach {right:rechts|links} und um {along} nach {up:oben|unten}", en: "{across} units {right:right|left} and {along} units {up:up|down}", pt: "{across} unidades para a {right:direita|esquerda} e {along} para {up:cima|baixo}"}
moved: {de: "Der Graph zu {rule} wird {shift} verschoben. Wie lautet die neue Gleichung?", en: "The graph of {rule} is translated {shift}. What is its new equation?", pt: "O gráfico de {rule} é deslocado {shift}. Qual é a nova equação?"}
replace: {de: "Ersetze x durch {inner} und {up:addiere|subtrahiere} {along}:", en: "Replace x with {inner}, and {up:add|subtract} {along}:", pt: "Troque x por {inner} e {up:some|subtraia} {along}:"}
in_turn:
  de: "Der Graph zu {rule} wird mit dem Faktor {factor} in y-Richtung gestreckt, an der x-Achse gespiegelt und zuletzt {shift} verschoben. Bestimme die neue Gleichung."
  en: "The graph of {rule} is stretched vertically by a factor of {factor}, reflected in the x-axis, and finally translated {shift}. Find its new equation."
  pt: "O gráfico de {rule} é alongado verticalmente pelo fator {factor}, refletido no eixo x e, por fim, deslocado {shift}. Determine a nova equação."
read: {de: "Der gestrichelte Graph gehört zu {rule}. Der andere hat dieselbe Form. Bestimme seine Gleichung.", en: "The dashed graph is {rule}. The solid graph has the same shape. Find its equation.", pt: "O gráfico tracejado é o de {rule}. O outro tem a mesma forma. Determine a sua equação."}
origin_moves: {de: "Der Punkt im Ursprung wandert nach {spot}.", en: "The point at the origin moves to {spot}.", pt: "O ponto da origem vai para {spot}."}
turned_over: {de: Der Graph ist außerdem an der x-Achse gespiegelt., en: The graph is also reflected in the x-axis., pt: O gráfico também é refletido no eixo x.}
claim_shift: {de: "Der Graph zu {image} entsteht, wenn man den zu {rule} {shift} verschiebt.", en: "The graph of {image} is the graph of {rule}, translated {shift}.", pt: "O gráfico de {image} é o de {rule} deslocado {shift}."}
mistakes:
  directions: {de: Waagrechte und senkrechte Verschiebung werden vertauscht., en: The horizontal and the vertical shift are swapped., pt: Trocam-se os deslocamentos horizontal e vertical.}
