plot: {de: "Zeichne den Graphen zu {rule}.", en: "Graph {rule}.", en-GB: "Draw the graph of {rule}.", pt: "Construa o gráfico de {rule}."}
given: {de: "Gegeben ist die Funktion mit {rule}.", en: "A function is given by {rule}.", pt: "Considere a função dada por {rule}."}
which_graph: {de: "Welcher Graph gehört zu {rule}?", en: "Which graph shows {rule}?", pt: "Qual é o gráfico de {rule}?"}
plot_points: {de: "Trage diese Punkte ein: {spots}", en: "Plot these points: {spots}", pt: "Marque estes pontos: {spots}"}
curve: {de: Verbinde die Punkte durch eine glatte Kurve., en: Draw a smooth curve through the points., pt: Trace uma curva suave pelos pontos.}
passes: {de: "Der Graph geht durch {spots}.", en: "The graph passes through {spots}.", pt: "O gráfico passa por {spots}."}
substitute: {de: "{spot} einsetzen:", en: "Substitute {spot}:", pt: "Substituindo {spot}:"}
into: {de: "In {form} einsetzen:", en: "Substitute into {form}:", pt: "Substituindo em {form}:"}
lies_on: {de: "{spot} liegt auf dem Graphen zu {rule}.", en: "{spot} lies on the graph of {rule}.", pt: "{spot} pertence ao gráfico de {rule}."}
fill_table: {de: "Ergänze die Wertetabelle zu {rule}.", en: "Complete the table for {rule}.", pt: "Complete a tabela para {rule}."}
zeros: {de: Berechne alle Nullstellen., en: Find all the zeros., en-GB: Find all the roots., pt: Determine todos os zeros.}
value: {de: Berechne den Funktionswert., en: Find the value of the function., pt: Calcule o valor da função.}
at: {de: "{rule} für {place}", en: "{rule} when {place}", pt: "{rule} para {place}"}
which_symmetry: {de: "Wozu ist der Graph symmetrisch? Kreuze an.", en: "What is the graph symmetric about? Mark one box in each row.", pt: "Em relação a que o gráfico é simétrico? Marque uma opção em cada linha."}
even: {de: zur y-Achse, en: the y-axis, pt: ao eixo y}
odd: {de: zum Ursprung, en: the origin, pt: à origem}
mistakes:
  run_over_rise: {de: Die Änderung von x wird durch die Änderung von y geteilt., en: The change in x is divided by the change in y., pt: Divide-se a variação de x pela variação de y.}
  slope_sign: {de: Steigen und Fallen werden verwechselt., en: Rising and falling are confused., pt: Confunde-se crescente com decrescente.}
  rise_only: {de: Die Änderung von y wird nicht durch die Änderung von x geteilt., en: The change in y is not divided by the change in x., pt: A variação de y não é dividida pela variação de x.}
  roles_swapped: {de: Änderungsrate und Anfangswert werden vertauscht., en: The rate of change and the starting value are swapped., pt: Trocam-se a taxa de variação e o valor inicial.}
  constant_sign: {de: Das Vorzeichen des konstanten Summanden ist falsch., en: The constant term has the wrong sign., pt: O sinal do termo constante está errado.}
  sign_kept: {de: Beim Umformen wird addiert statt subtrahiert oder umgekehrt., en: A term changes sides without changing its sign., pt: Um termo muda de lado sem mudar de sinal.}
  double_minus: {de: Eine negative Zahl wird subtrahiert wie eine positive., en: A negative number is subtracted as if it were positive., pt: Subtrai-se um número negativo como se fosse positivo.}
  axes_swapped: {de: x- und y-Koordinate werden vertauscht., en: The two coordinates are swapped., pt: Trocam-se as duas coordenadas.}
  shift_sign: {de: Das Vorzeichen in der Klammer wird als Richtung der Verschiebung gelesen., en: The sign next to x is read as the direction of the shift., pt: O sinal junto de x é lido como o sentido do deslocamento.}
  lift_sign: {de: Oben und unten werden verwechselt., en: Up and down are confused., pt: Confunde-se para cima com para baixo.}
  both_signs: {de: Beide Verschiebungen gehen in die falsche Richtung., en: Both shifts go the wrong way., pt: Os dois deslocamentos têm o sentido errado.}
  flipped: {de: Das Vorzeichen des Vorfaktors wird nicht beachtet., en: The sign of the leading factor is ignored., pt: Ignora-se o sinal do coeficiente principal.}
  zero_signs: {de: Die Zahlen in den Klammern werden für die Nullstellen gehalten., en: The numbers in the factors are taken for the zeros., pt: Os números dos fatores são tomados como os zeros.}
  one_zero: {de: Eine Nullstelle geht verloren., en: One of the zeros is lost., pt: Perde-se um dos zeros.}
  input_output: {de: x-Wert und Funktionswert werden verwechselt., en: Input and output are confused., pt: Confunde-se o valor de x com a sua imagem.}
  start_forgotten: {de: Der Anfangswert wird vergessen., en: The starting value is left out., pt: Esquece-se o valor inicial.}
  power_as_product: {de: Die Potenz wird als Produkt aus Basis und Exponent berechnet., en: The base is multiplied by the exponent., pt: Multiplica-se a base pelo expoente.}
