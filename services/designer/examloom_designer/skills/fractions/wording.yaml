read_shaded: {de: "Welcher Bruchteil ist gefärbt?", en: "What fraction is shaded?", pt: "Que fração está pintada?"}
any_parts:
  de: "{above} der {below} Teile, beliebig gewählt"
  en: "Any {above} of the {below} parts"
  pt: "{above} das {below} partes, à escolha"
count_parts:
  de: "Das Ganze hat {below} gleich große Teile."
  en: "The whole has {below} equal parts."
  pt: "O inteiro tem {below} partes iguais."
count_shaded:
  de: "{above} {above:Teil ist|Teile sind} gefärbt."
  en: "{above} {above:part is|parts are} shaded."
  pt: "{above} {above:parte está pintada|partes estão pintadas}."
shade: {de: "Färbe {share} der Figur.", en: "Shade {share} of the shape.", pt: "Pinte {share} da figura."}
which_shape:
  de: "In welcher Figur ist {share} gefärbt? Schreibe den Buchstaben auf."
  en: "Which shape has {share} shaded? Write its letter."
  pt: "Em qual figura a parte pintada é {share}? Escreva a letra."
A: {all: A}
B: {all: B}
C: {all: C}

names:
  "2": {de: die Hälfte, en: one half, pt: a metade}
  "3": {de: ein Drittel, en: one third, pt: a terça parte}
  "4": {de: ein Viertel, en: one quarter, en-US: one fourth, pt: a quarta parte}
  "5": {de: ein Fünftel, en: one fifth, pt: a quinta parte}
  "10": {de: ein Zehntel, en: one tenth, pt: a décima parte}
joined:
  km:
    text:
      de: "{who} wandert {a} bis zu einem See und dann noch {b} bis zu einer Hütte. Wie weit ist das insgesamt?"
      en: "{who} walks {a} to a lake. Then {who:he|she} walks {b} to a farm. How far does {who:he|she} walk in all?"
      en-GB: "{who} walks {a} to a lake. Then {who:he|she} walks {b} to a farm. How far is that altogether?"
      pt: "{who} caminha {a} até um lago. Depois caminha mais {b} até um sítio. Quanto {who:ele|ela} caminha ao todo?"
    answer: {de: "Insgesamt sind es {answer}.", en: "{who} walks {answer}.", pt: "{who} caminha {answer}."}
  kg:
    text:
      de: "{who} kauft {a} Äpfel und {b} Birnen. Wie schwer ist das Obst zusammen?"
      en: "{who} buys {a} of apples and {b} of pears. How much does the fruit weigh in total?"
      pt: "{who} compra {a} de maçãs e {b} de peras. Qual é a massa total das frutas?"
    answer: {de: "Das Obst wiegt {answer}.", en: "The fruit weighs {answer}.", pt: "As frutas têm {answer}."}
  l:
    text:
      de: "Für ein Fest mischt {who} {a} Saft mit {b} Wasser. Wie viel Schorle ergibt das?"
      en: "For a party, {who} mixes {a} of juice with {b} of water. How much drink does that make?"
      pt: "Para uma festa, {who} mistura {a} de suco com {b} de água. Quanto refresco isso rende?"
    answer: {de: "Das ergibt {answer} Schorle.", en: "That makes {answer}.", pt: "Isso rende {answer}."}
taken:
  m:
    text:
      de: "Ein Band ist {a} lang. {who} schneidet {b} ab. Wie lang ist der Rest?"
      en: "A ribbon is {a} long. {who} cuts off {b}. How much ribbon is left?"
      pt: "Uma fita mede {a}. {who} corta {b}. Quanto sobra da fita?"
    answer: {de: "Der Rest ist {answer} lang.", en: "The rest is {answer} long.", pt: "O pedaço que sobra mede {answer}."}
  kg:
    text:
      de: "{who} hat {a} Mehl und verbraucht {b} zum Backen. Wie viel Mehl bleibt übrig?"
      en: "{who} has {a} of flour and uses {b} for baking. How much flour is left?"
      pt: "{who} tem {a} de farinha e usa {b} em uma receita. Quanta farinha sobra?"
    answer: {de: "{who} hat noch {answer} Mehl.", en: "{who} has {answer} left.", pt: "{who} fica com {answer} de farinha."}
remaining:
  garden:
    text:
      de: "Im Schulgarten wachsen auf {a} der Fläche Bohnen und auf {b} der Fläche Karotten. Auf dem Rest wachsen Blumen. Welcher Bruchteil der Fläche ist das?"
      en: "Beans grow in {a} of the school garden. Carrots grow in {b} of the garden. The rest has flowers. What fraction of the garden has flowers?"
      pt: "Na horta da escola, há feijão em {a} do terreno e cenoura em {b} do terreno. No restante há flores. Que fração do terreno tem flores?"
    answer: {de: "Blumen wachsen auf {answer} der Fläche.", en: "Flowers grow in {answer} of the garden.", pt: "Há flores em {answer} do terreno."}
  book:
    text:
      de: "{who} liest am Montag {a} eines Buches und am Dienstag {b} des Buches. Welchen Bruchteil des Buches muss {who:er|sie} noch lesen?"
      en: "{who} reads {a} of a book on Monday. On Tuesday {who:he|she} reads {b} of the book. What fraction of the book is left to read?"
      pt: "{who} lê {a} de um livro na segunda-feira. Na terça-feira, lê {b} do livro. Que fração do livro falta ler?"
    answer: {de: "{who} muss noch {answer} des Buches lesen.", en: "{who} still has to read {answer} of the book.", pt: "Falta ler {answer} do livro."}
  fence:
    text:
      de: "{who} streicht vormittags {a} eines Zauns und nachmittags {b} des Zauns. Welcher Bruchteil des Zauns ist noch nicht gestrichen?"
      en: "{who} paints {a} of a fence in the morning. After lunch {who:he|she} paints {b} of the fence. What fraction of the fence is not painted yet?"
      pt: "{who} pinta {a} de um muro de manhã. À tarde, pinta {b} do muro. Que fração do muro falta pintar?"
    answer: {de: "{who} muss noch {answer} des Zauns streichen.", en: "{who} still has to paint {answer} of the fence.", pt: "Falta pintar {answer} do muro."}
mistakes:
  numerators_kept:
    de: Nur die Nenner werden erweitert, die Zähler nicht.
    en: The denominators are changed, but the numerators are not.
    pt: Os denominadores mudam, mas os numeradores não.
  across:
    de: Zähler wird mit Zähler und Nenner mit Nenner verrechnet.
    en: The numerators are combined, and so are the denominators.
    pt: Opera-se numerador com numerador e denominador com denominador.
  denominators_added: {de: Die Nenner werden addiert., en: The denominators are added., pt: Os denominadores são somados.}
  parts_swapped:
    de: Der kleinere Bruch wird vom größeren abgezogen, statt ein Ganzes umzuwandeln.
    en: The smaller fraction is taken from the larger one, and no whole is regrouped.
    pt: A fração menor é tirada da maior, sem trocar um inteiro.
  whole_kept:
    de: Ein Ganzes wird umgewandelt, aber bei den Ganzen nicht abgezogen.
    en: A whole is turned into parts, but is still counted as a whole.
    pt: Um inteiro é trocado por partes, mas continua a ser contado.
  added: {de: Es wird addiert statt multipliziert., en: The numbers are added instead of multiplied., pt: Soma-se em vez de multiplicar.}
  both_multiplied:
    de: Auch der Nenner wird multipliziert; das ist Erweitern.
    en: The denominator is multiplied too, which only renames the fraction.
    pt: O denominador também é multiplicado, o que só dá uma fração equivalente.
  denominator_multiplied:
    de: Der Nenner wird multipliziert statt des Zählers.
    en: The denominator is multiplied instead of the numerator.
    pt: Multiplica-se o denominador em vez do numerador.
  crosswise: {de: "Es wird über Kreuz multipliziert, wie beim Dividieren.", en: "The numbers are multiplied crosswise, as in dividing.", pt: "Multiplica-se em cruz, como na divisão."}
  piecewise:
    de: Nur Ganze mit Ganzen und Bruch mit Bruch werden multipliziert.
    en: Only whole is multiplied by whole and fraction by fraction.
    pt: Multiplica-se só inteiro por inteiro e fração por fração.
  wholes_only: {de: Nur die Ganzen werden multipliziert., en: Only the wholes are multiplied., pt: Só os inteiros são multiplicados.}
  not_inverted:
    de: Es wird multipliziert, ohne den Kehrwert zu bilden.
    en: The numbers are multiplied without using the reciprocal.
    pt: Multiplica-se sem inverter o divisor.
  first_inverted:
    de: Der Kehrwert wird von der ersten Zahl gebildet statt von der zweiten.
    en: The first number is inverted instead of the second.
    pt: Inverte-se o primeiro número em vez do segundo.
  both_inverted: {de: Von beiden Zahlen wird der Kehrwert gebildet., en: Both numbers are inverted., pt: Os dois números são invertidos.}
  rest: {de: Der Rest wird angegeben., en: The rest is given instead., pt: Indica-se o restante.}
  part_to_part:
    de: Der Teil wird mit dem Rest verglichen statt mit dem Ganzen.
    en: The part is compared with the rest, not with the whole.
    pt: A parte é comparada com o restante, e não com o todo.
  swapped: {de: Zähler und Nenner sind vertauscht., en: Numerator and denominator are swapped., pt: Numerador e denominador estão trocados.}
  miscounted: {de: Die Teile sind falsch gezählt., en: The parts are miscounted., pt: As partes foram mal contadas.}
  whole_given: {de: Das Ganze wird nicht aufgeteilt., en: The whole is not shared out., pt: O todo não é repartido.}
  other_operation: {de: Die Rechenart ist verwechselt., en: The wrong operation is used., pt: Usa-se a operação errada.}
