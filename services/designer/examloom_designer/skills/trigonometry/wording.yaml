with_values: {de: "{ask}{table: Verwende: {entries}.|}", en: "{ask}{table: You may use: {entries}.|}", pt: "{ask}{table: Considere: {entries}.|}"}
x_rounded: {de: "Berechne $x$. Runde auf eine Dezimalstelle.", en: "Find $x$. Round to one decimal place.", pt: "Calcule $x$. Arredonde para uma casa decimal."}
round_length: {de: Runde auf eine Dezimalstelle., en: Round to one decimal place., pt: Arredonde para uma casa decimal.}
round_whole: {de: Runde auf eine ganze Zahl., en: Round to the nearest whole number., pt: Arredonde para o inteiro mais próximo.}
marked_angle: {de: Berechne den markierten Winkel. Runde auf ganze Grad., en: Find the marked angle to the nearest degree., pt: Calcule o ângulo indicado. Arredonde para o grau mais próximo.}
mistakes:
  legs_swapped: {de: Gegenkathete und Ankathete werden verwechselt., en: The opposite and the adjacent side are confused., pt: Confundem-se o cateto oposto e o adjacente.}
  other_ratio: {de: Es wird ein anderes Seitenverhältnis verwendet., en: Another ratio of sides is used., pt: Usa-se outra razão trigonométrica.}
  upside_down: {de: Zähler und Nenner werden vertauscht., en: The ratio is upside down., pt: Trocam-se o numerador e o denominador.}
  wrong_operation: {de: Beim Auflösen werden Multiplizieren und Dividieren verwechselt., en: Multiplying and dividing are confused in rearranging., pt: "Ao isolar a incógnita, confunde-se multiplicar com dividir."}
  no_root: {de: Am Ende wird die Wurzel nicht gezogen., en: The square root is not taken at the end., pt: Não se extrai a raiz quadrada no final.}
  quadrant_sign: {de: Das Vorzeichen passt nicht zum Quadranten., en: The sign does not fit the quadrant., pt: O sinal não corresponde ao quadrante.}
