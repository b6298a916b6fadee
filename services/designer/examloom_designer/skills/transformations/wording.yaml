draw:
  ask: {de: "{move} Zeichne die Bildfigur und benenne ihre Ecken.", en: "{move} Draw the image and label its vertices.", pt: "{move} Desenhe a imagem e nomeie seus vértices."}
  first: {de: "{rule} So erhältst du $A'$.", en: "{rule} This gives $A'$.", pt: "{rule} Assim se obtém $A'$."}
  rest: {de: Mit den anderen Ecken ebenso verfahren., en: Do the same for the other vertices., pt: Faça o mesmo com os outros vértices.}
  join: {de: Die Bildpunkte verbinden und benennen., en: Join the image points and label them., pt: Ligue e nomeie os pontos obtidos.}
figure: {de: Die Figur, en: The shape, pt: A figura}
point: {de: "Der Punkt {start}", en: "The point {start}", pt: "O ponto {start}"}
unknown: {de: Ein Punkt $P$, en: A point $P$, pt: Um ponto $P$}
image: {de: Gib die Koordinaten des Bildpunkts an., en: Give the coordinates of the image., pt: Dê as coordenadas da imagem.}
lands: {de: "{prompt} Der Bildpunkt ist {claimed}.", en: "{prompt} The image is {claimed}.", pt: "{prompt} A imagem é {claimed}."}
original:
  de: Der Bildpunkt ist {end}. Welche Koordinaten hat $P$? Mache die Probe.
  en: Its image is {end}. What are the coordinates of $P$? Check your answer.
  pt: Sua imagem é {end}. Quais são as coordenadas de $P$? Confira sua resposta.
undo: {de: Gesucht ist der Punkt vor der Abbildung. Sie wird also rückgängig gemacht., en: "Work backwards from the image to the original point.", pt: "Procura-se o ponto de partida, então a transformação é desfeita."}
checked: {de: "Probe: {start} wird auf {end} abgebildet.", en: "Check: {start} is mapped to {end}.", pt: "Verificação: {start} é levado a {end}."}
gives: {de: "Das ergibt {end}.", en: "This gives {end}.", pt: "Isso dá {end}."}
describe: {de: "Wie entsteht die Bildfigur?", en: "Which transformation gives the image?", pt: "Que transformação produz a imagem?"}
follow: {de: Vergleiche jede Ecke mit ihrem Bildpunkt., en: Compare each vertex with its image., pt: Compare cada vértice com sua imagem.}
fits: {de: "Dazu passt: {answer}.", en: "This fits: {answer}.", pt: "Isso corresponde a: {answer}."}
option0: {all: "{option0}"}
option1: {all: "{option1}"}
option2: {all: "{option2}"}
option3: {all: "{option3}"}
shown: {de: "Die Bildfigur entsteht so: {claimed}.", en: "The image is made by this move: {claimed}.", pt: "A imagem é obtida assim: {claimed}."}
steps:
  left: {de: "{count} {count:Einheit|Einheiten} nach links", en: "{count} {count:unit|units} left", en-GB: "{count} {count:square|squares} left", pt: "{count} {count:unidade|unidades} para a esquerda"}
  right: {de: "{count} {count:Einheit|Einheiten} nach rechts", en: "{count} {count:unit|units} right", en-GB: "{count} {count:square|squares} right", pt: "{count} {count:unidade|unidades} para a direita"}
  up: {de: "{count} {count:Einheit|Einheiten} nach oben", en: "{count} {count:unit|units} up", en-GB: "{count} {count:square|squares} up", pt: "{count} {count:unidade|unidades} para cima"}
  down: {de: "{count} {count:Einheit|Einheiten} nach unten", en: "{count} {count:unit|units} down", en-GB: "{count} {count:square|squares} down", pt: "{count} {count:unidade|unidades} para baixo"}
slide:
  done: {de: "{what} wird um {across} und {along} verschoben.", en: "{what} is translated {across} and {along}.", pt: "{what} sofre uma translação de {across} e {along}."}
  name: {de: "{across} und {along}", en: "{across} and {along}", pt: "{across} e {along}"}
  rule: {de: "Jeder Punkt wandert {across} und {along}.", en: "Each point moves {across} and {along}.", pt: "Cada ponto anda {across} e {along}."}
mirror:
  done: {de: "{what} wird an der {line} gespiegelt.", en: "{what} is reflected across the {line}.", en-GB: "{what} is reflected in the {line}.", pt: "{what} sofre uma reflexão em relação {line}."}
  name: {de: "Spiegelung an der {line}", en: "reflection across the {line}", en-GB: "reflection in the {line}", pt: "reflexão em relação {line}"}
  rule:
    de: Punkt und Bildpunkt liegen auf einem Lot zur Achse und gleich weit von ihr entfernt.
    en: A point and its image are straight across from each other, equally far from the mirror line.
    pt: Um ponto e sua imagem ficam em lados opostos do eixo, à mesma distância dele.
lines:
  x: {de: x-Achse, en: x-axis, pt: ao eixo x}
  y: {de: y-Achse, en: y-axis, pt: ao eixo y}
  drawn: {de: Achse $s$, en: line $s$, pt: à reta $s$}
turn:
  done: {de: "{what} wird um {centre} um {size} {clockwise:im|gegen den} Uhrzeigersinn gedreht.", en: "{what} is rotated {size} {clockwise:clockwise|counterclockwise} about {centre}.", en-GB: "{what} is rotated {size} {clockwise:clockwise|anticlockwise} about {centre}.", pt: "{what} gira {size} no sentido {clockwise:horário|anti-horário} em torno {centre}."}
  name: {de: "Drehung um {centre} um {size} {clockwise:im|gegen den} Uhrzeigersinn", en: "rotation of {size} {clockwise:clockwise|counterclockwise} about {centre}", en-GB: "rotation of {size} {clockwise:clockwise|anticlockwise} about {centre}", pt: "rotação de {size} no sentido {clockwise:horário|anti-horário} em torno {centre}"}
  rule:
    de: Die Strecke vom Zentrum zum Punkt wird gedreht und behält ihre Länge.
    en: Turn the segment from the center of rotation to the point. It keeps its length.
    en-GB: Turn the line from the centre of rotation to the point. It keeps its length.
    pt: O segmento que vai do centro ao ponto gira e mantém seu comprimento.
half:
  done: {de: "{what} wird {at} gespiegelt.", en: "{what} is rotated 180° about {centre}.", pt: "{what} gira 180° em torno {centre}."}
  name: {de: "Punktspiegelung {at}", en: "rotation of 180° about {centre}", pt: "rotação de 180° em torno {centre}"}
  rule:
    de: Das Zentrum liegt genau in der Mitte zwischen Punkt und Bildpunkt.
    en: The center of rotation lies halfway between a point and its image.
    en-GB: The centre of rotation lies halfway between a point and its image.
    pt: O centro é o ponto médio entre um ponto e sua imagem.
stretch:
  done: {de: "{what} wird {from} aus mit dem Faktor {factor} gestreckt.", en: "{what} is dilated from {centre} by a scale factor of {factor}.", en-GB: "{what} is enlarged from {centre} by scale factor {factor}.", pt: "{what} sofre uma homotetia de razão {factor} a partir {centre}."}
  name: {de: "Streckung {from} aus mit dem Faktor {factor}", en: "dilation from {centre} by a factor of {factor}", en-GB: "enlargement from {centre} by scale factor {factor}", pt: "homotetia de razão {factor} a partir {centre}"}
  rule: {de: "Der Weg vom Zentrum zum Punkt wird mit {factor} multipliziert.", en: "The way from the center to each point is multiplied by {factor}.", en-GB: "The way from the centre to each point is multiplied by {factor}.", pt: "O deslocamento do centro até o ponto é multiplicado por {factor}."}
centres:
  origin:
    about: {de: den Ursprung, en: the origin, pt: da origem}
    at: {de: am Ursprung, en: at the origin, pt: na origem}
    from: {de: vom Ursprung, en: from the origin, pt: da origem}
  drawn:
    about: {de: $Z$, en: $Z$, pt: de $Z$}
    at: {de: am Punkt $Z$, en: at $Z$, pt: em $Z$}
    from: {de: von $Z$, en: from $Z$, pt: de $Z$}
drawn:
  begun: {de: Ein Teil der Zeichnung stimmt, en: Part of the drawing is correct, pt: Parte do desenho está correta}
  half: {de: Mindestens die Hälfte stimmt, en: At least half of it is correct, pt: Pelo menos metade está correta}
  nearly: {de: Höchstens ein Fehler, en: There is at most one error, pt: Há no máximo um erro}
  whole: {de: Die ganze Zeichnung stimmt, en: The whole drawing is correct, pt: Todo o desenho está correto}
any_point: {de: "Jeder Punkt {before} wird auf {after} abgebildet.", en: "Each point {before} is mapped to {after}.", pt: "Cada ponto {before} é levado a {after}."}
goes_to: {de: "Aus {start} wird {end}.", en: "{start} is mapped to {end}.", pt: "{start} é levado a {end}."}
one_coordinate: {de: Eine Koordinate stimmt, en: One coordinate is correct, pt: Uma coordenada está correta}
rule_known: {de: Die Abbildung ist richtig erfasst, en: Shows what the transformation does, pt: Mostra o que a transformação faz}
undone: {de: Vom Bildpunkt aus rückwärts gerechnet, en: Works backwards from the image, pt: Parte da imagem e desfaz a transformação}
check_done: {de: Probe gemacht, en: Checks the result, pt: Confere o resultado}
mistakes:
  took_slide: {de: Das ist eine Verschiebung um andere Werte oder in andere Richtungen., en: This is a translation by other amounts or in other directions., pt: Essa é uma translação com outros valores ou em outros sentidos.}
  took_mirror: {de: "Das ist eine Spiegelung an einer Achse, um die es hier nicht geht.", en: This is a reflection in a line that the task does not use., pt: Essa é uma reflexão em um eixo que a questão não usa.}
  took_turn: {de: Das ist eine Vierteldrehung; Winkel oder Drehsinn passen nicht., en: This is a quarter turn; the angle or the direction does not fit., pt: Esse é um quarto de volta; o ângulo ou o sentido não confere.}
  took_half: {de: "Das ist eine Punktspiegelung, bei der sich beide Vorzeichen ändern.", en: "This is a half turn, which changes both signs.", pt: "Essa é a meia-volta, que troca os dois sinais."}
  took_stretch: {de: Der Streckfaktor hat das falsche Vorzeichen oder wird zweimal angewendet., en: The scale factor has the wrong sign or is applied twice., pt: A razão tem o sinal errado ou é aplicada duas vezes.}
  one_missed: {de: Eine Möglichkeit wird übersehen., en: One possibility is missed., pt: Uma possibilidade passa despercebida.}
