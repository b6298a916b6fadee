find_x: {de: "Berechne die Länge $x$.", en: "Find the length $x$.", en-GB: "Work out the length $x$.", pt: "Calcule a medida $x$."}
find_x_rounded: {de: "Berechne die Länge $x$.{rounds: Runde auf eine Dezimalstelle.|}", en: "Find the length $x$.{rounds: Round to one decimal place.|}", pt: "Calcule a medida $x$.{rounds: Arredonde para uma casa decimal.|}"}
pythagoras: {de: "Satz des Pythagoras:", en: "By the Pythagorean theorem:", en-GB: "By Pythagoras’ theorem:", pt: "Pelo teorema de Pitágoras:"}
mistakes:
  unsquared: {de: Die Längen werden ohne Quadrieren addiert oder subtrahiert., en: The lengths are added or subtracted without being squared., pt: As medidas são somadas ou subtraídas sem elevar ao quadrado.}
  no_root: {de: Am Ende wird die Wurzel nicht gezogen., en: The square root is not taken at the end., pt: Não se extrai a raiz quadrada no final.}
  additive: {de: "Es wird der Unterschied addiert, statt mit dem Faktor zu multiplizieren.", en: The difference is added instead of multiplying by the scale factor., pt: "Soma-se a diferença, em vez de multiplicar pela razão."}
  inverted: {de: Das Verhältnis wird verkehrt herum angesetzt., en: The ratio is set up the wrong way round., pt: A razão é montada ao contrário.}
