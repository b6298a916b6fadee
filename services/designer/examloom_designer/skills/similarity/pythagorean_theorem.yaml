title: {de: Satz des Pythagoras, en: The Pythagorean theorem, en-GB: Pythagoras’ theorem, pt: Teorema de Pitágoras}
subject: math
concepts: [pythagoras]
grades: [7, 12]
codes: [BY-GYM-M9-6-1, BY-GYM-M9-6-2, BY-GYM-M9-6-3, 8.G.B.6, 8.G.B.7, 8.G.B.8, HSG-SRT.C.8, ENG-KS3-G-14, EF09MA13,
  EF09MA14, EF09MA16, EM13MAT308]
---
which_equation: {de: "Welche Gleichung gilt in diesem Dreieck?", en: "Which equation is true for this triangle?", pt: "Qual relação vale para este triângulo?"}
opposite: {de: "Die Hypotenuse ist {letter}: Sie liegt dem rechten Winkel gegenüber.", en: "The hypotenuse is {letter}: it is opposite the right angle.", pt: "A hipotenusa é {letter}: ela é oposta ao ângulo reto."}
sort: {de: "Ist das Dreieck mit diesen Seitenlängen rechtwinklig? Kreuze an.", en: "Do these side lengths make a right triangle? Mark one box in each row.", en-GB: "Do these side lengths make a right-angled triangle? Tick one box in each row.", pt: "O triângulo com estes lados é retângulo? Marque uma opção em cada linha."}
right: {de: rechtwinklig, en: right triangle, en-GB: right-angled, pt: é retângulo}
not_right: {de: nicht rechtwinklig, en: not a right triangle, en-GB: not right-angled, pt: não é retângulo}
converse:
  de: "Ein dreieckiges Grundstück mit den Seitenlängen {one}, {longest} und {other} hat einen rechten Winkel."
  en: "A triangular garden with sides of {one}, {longest} and {other} has a right angle."
  pt: "Um terreno triangular com lados de {one}, {longest} e {other} tem um ângulo reto."
concluded:
  de: "{right:Nach der Umkehrung des Satzes des Pythagoras ist das Dreieck rechtwinklig|In einem rechtwinkligen Dreieck wären beide Werte gleich}."
  en: "{right:By the converse of the theorem, the triangle has a right angle|With a right angle, these values would be equal}."
  pt: "{right:Pela recíproca do teorema de Pitágoras, o triângulo é retângulo|Em um triângulo retângulo, esses valores seriam iguais}."
distance: {de: "Berechne den Abstand der Punkte {one} und {other}.", en: "Find the distance between the points {one} and {other}.", pt: "Calcule a distância entre os pontos {one} e {other}."}
across: {de: "Waagrechte Kathete:", en: "Horizontal side:", pt: "Cateto horizontal:"}
up: {de: "Senkrechte Kathete:", en: "Vertical side:", pt: "Cateto vertical:"}
area: {de: Berechne den Flächeninhalt des Dreiecks ABC., en: Find the area of triangle ABC., en-GB: Work out the area of triangle ABC., pt: Calcule a área do triângulo ABC.}
proof:
  text: {de: Vier kongruente rechtwinklige Dreiecke und das graue Quadrat bilden ein großes Quadrat., en: "Four congruent triangles, each with a right angle, and the shaded square make up a large square.", pt: Quatro triângulos retângulos congruentes e o quadrado cinza formam um quadrado grande.}
  whole: {de: Drücke den Flächeninhalt des großen Quadrats durch seine Seitenlänge aus und multipliziere aus., en: Use its side length to write the area of the large square. Expand your expression., pt: Use a medida do lado para escrever a área do quadrado grande. Desenvolva a expressão.}
  pieces: {de: Gib denselben Flächeninhalt als Summe der Teilflächen an., en: Write the same area as the sum of the pieces., pt: Escreva a mesma área como a soma das partes.}
  conclude: {de: Begründe damit den Satz des Pythagoras., en: Explain how this proves the Pythagorean theorem., en-GB: Explain how this proves Pythagoras’ theorem., pt: Explique como isso demonstra o teorema de Pitágoras.}
  because:
    de: "Beide Terme beschreiben dieselbe Fläche. Subtrahiert man von beiden {shared}, so bleibt {theorem}."
    en: "Both expressions give the same area. Subtracting {shared} from both leaves {theorem}."
    pt: "As duas expressões dão a mesma área. Subtraindo {shared} de ambas, resta {theorem}."
mistakes:
  doubled: {de: Die Längen werden verdoppelt statt quadriert., en: The lengths are doubled instead of squared., pt: As medidas são dobradas em vez de elevadas ao quadrado.}
  added: {de: "Die Quadrate werden addiert, obwohl eine Kathete gesucht ist.", en: The squares are added although a shorter side is wanted., pt: "Somam-se os quadrados, embora se procure um cateto."}
  not_hypotenuse: {de: Eine Kathete wird für die Hypotenuse gehalten., en: A shorter side is taken for the hypotenuse., pt: Um cateto é tomado como a hipotenusa.}
  slant_as_height: {de: Eine Seite wird als Höhe verwendet., en: A side is used as the height., pt: Usa-se um lado como altura.}
