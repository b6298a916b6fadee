title: {de: Besondere Linien im Dreieck, en: Special lines in triangles, pt: Pontos notáveis do triângulo}
subject: math
concepts: [triangle_centers]
grades: [7, 12]
codes: [HSG-C.A.3, BY-GYM-M7-5-8]
---
which_line: {de: "Was ist $segment(CD)$ im Dreieck $ABC$?", en: "What is $segment(CD)$ in triangle $ABC$?", pt: "O que é $segment(CD)$ no triângulo $ABC$?"}
lines:
  altitude: {de: eine Höhe, en: an altitude, pt: uma altura}
  median: {de: eine Seitenhalbierende, en: a median, pt: uma mediana}
  bisector: {de: eine Winkelhalbierende, en: an angle bisector, pt: uma bissetriz}
defined:
  altitude: {de: Die Strecke steht senkrecht auf der Gegenseite., en: It is perpendicular to the opposite side., pt: O segmento é perpendicular ao lado oposto.}
  median: {de: Die Strecke endet in der Mitte der Gegenseite., en: It ends at the midpoint of the opposite side., pt: O segmento termina no ponto médio do lado oposto.}
  bisector: {de: Die Strecke teilt den Winkel in zwei gleiche Teile., en: It splits the angle into two equal parts., pt: O segmento divide o ângulo em duas partes iguais.}
outer:
  ask: {de: Konstruiere den Umkreis des Dreiecks., en: Construct the circle through all three vertices., pt: Construa a circunferência circunscrita ao triângulo.}
  1: {de: Zwei Mittelsenkrechte konstruieren., en: Construct two perpendicular bisectors., pt: Construa duas mediatrizes.}
  2: {de: Ihr Schnittpunkt ist der Mittelpunkt $M$., en: They meet at the point $M$., pt: Elas se encontram no centro $M$.}
  3: {de: Den Kreis um $M$ durch $A$ zeichnen., en: Draw the circle around $M$ through $A$., pt: Trace a circunferência de centro $M$ por $A$.}
site:
  de: Drei Orte $A$, $B$ und $C$ planen ein gemeinsames Schwimmbad. Es soll von allen gleich weit entfernt sein. Konstruiere den Standort $M$ und prüfe ihn mit einem Kreis.
  en: Three towns, $A$, $B$ and $C$, plan to share a swimming pool. It must be equally far from all of them. Construct its site $M$, and check it with a circle.
  pt: Três bairros, $A$, $B$ e $C$, vão dividir um posto de saúde. Ele deve ficar à mesma distância dos três. Construa o local $M$ e confira com uma circunferência.
equally_far: {de: Gesucht ist der Mittelpunkt des Umkreises., en: The site is the middle of the circle through the three points., pt: Procura-se o circuncentro do triângulo.}
inner:
  ask: {de: Konstruiere den Inkreis des Dreiecks., en: Construct the inscribed circle of the triangle., pt: Construa a circunferência inscrita no triângulo.}
  1: {de: Zwei Winkelhalbierende schneiden sich in $I$., en: Two angle bisectors meet at $I$., pt: Duas bissetrizes se encontram em $I$.}
  2: {de: Das Lot von $I$ auf eine Seite ergibt den Radius., en: The perpendicular from $I$ to a side gives the radius., pt: A perpendicular de $I$ a um lado dá o raio.}
  3: {de: Den Kreis um $I$ zeichnen., en: Draw the circle around $I$., pt: Trace a circunferência de centro $I$.}
inside:
  de: Ein Dreieck hat Winkel von {first} und {second}. Dann liegt der Mittelpunkt seines Umkreises im Inneren des Dreiecks.
  en: A triangle has angles of {first} and {second}. So the perpendicular bisectors of its sides meet inside the triangle.
  pt: Um triângulo tem ângulos de {first} e {second}. Então o centro da circunferência circunscrita fica no interior do triângulo.
third: {de: "Dritter Winkel: {sum}", en: "Third angle: {sum}", pt: "Terceiro ângulo: {sum}"}
only_acute: {de: Nur in spitzwinkligen Dreiecken liegt der Punkt im Inneren., en: The point lies inside only if all the angles are acute., pt: O ponto só fica no interior se o triângulo é acutângulo.}
across:
  de: "Die Mittelsenkrechten eines Dreiecks schneiden sich {gap} von einer Ecke entfernt. Welchen Durchmesser hat der Umkreis?"
  en: "The perpendicular bisectors of a triangle meet {gap} from one vertex. Find the diameter of the circle through all three vertices."
  pt: "As mediatrizes de um triângulo se encontram a {gap} de um vértice. Qual é o diâmetro da circunferência circunscrita?"
is_radius: {de: "Dieser Abstand ist der Radius:", en: "This distance is the radius:", pt: "Essa distância é o raio:"}
incentre:
  de: "$I$ ist der Mittelpunkt des Inkreises. Das Dreieck $ABC$ hat bei $A$ den Winkel {left} und bei $B$ den Winkel {right}. Berechne $x$."
  en: "The circle around $I$ touches all three sides. Triangle $ABC$ has angles of {left} at $A$ and {right} at $B$. Find $x$."
  pt: "$I$ é o incentro. O triângulo $ABC$ tem ângulos de {left} em $A$ e de {right} em $B$. Calcule $x$."
on_bisectors: {de: "$I$ liegt auf den Winkelhalbierenden:", en: "$I$ lies on the angle bisectors:", pt: "$I$ pertence às bissetrizes:"}
small_triangle: {de: "Winkelsumme im Dreieck $ABI$:", en: "Angle sum of triangle $ABI$:", pt: "Soma dos ângulos do triângulo $ABI$:"}
centroid:
  ask: {de: Konstruiere den Schwerpunkt $S$ des Dreiecks., en: "Construct the centroid $S$, where the medians meet.", pt: Construa o baricentro $S$ do triângulo.}
  1: {de: Die Mittelpunkte zweier Seiten konstruieren., en: Construct the midpoints of two sides., pt: Construa os pontos médios de dois lados.}
  2: {de: Jeden mit der gegenüberliegenden Ecke verbinden., en: Join each to the opposite vertex., pt: Ligue cada um ao vértice oposto.}
  3: {de: Die Seitenhalbierenden schneiden sich in $S$., en: The medians meet at $S$., pt: As medianas se encontram em $S$.}
mistakes:
  radius_only: {de: Das ist der Radius., en: This is the radius., pt: Essa é a medida do raio.}
  not_halved: {de: Die Winkel werden nicht halbiert., en: The angles are not halved., pt: Os ângulos não são divididos ao meio.}
