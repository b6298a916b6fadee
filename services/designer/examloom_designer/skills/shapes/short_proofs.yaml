title: {de: Begründen und beweisen, en: Geometric reasoning, pt: Demonstrações}
subject: math
concepts: [geometric_proofs]
grades: [7, 12]
codes: [HSG-CO.C.10, HSG-CO.C.11, HSG-SRT.B.5, EF08MA14, BY-GYM-M7-5-4, ENG-KS3-G-13]
---
if_then:
  quadrilateral: {de: "Wenn ein Viereck {condition}, dann {result}.", en: "If a quadrilateral {condition}, then it {result}.", pt: "Se um quadrilátero {condition}, então ele {result}."}
  triangle: {de: "Wenn ein Dreieck {condition}, dann {result}.", en: "If a triangle {condition}, then it {result}.", pt: "Se um triângulo {condition}, então ele {result}."}
if:
  rectangle: {de: ein Rechteck ist, en: is a rectangle, pt: é um retângulo}
  rhombus: {de: eine Raute ist, en: is a rhombus, pt: é um losango}
  square: {de: ein Quadrat ist, en: is a square, pt: é um quadrado}
  parallelogram: {de: ein Parallelogramm ist, en: is a parallelogram, pt: é um paralelogramo}
  equilateral: {de: gleichseitig ist, en: is equilateral, pt: é equilátero}
  isosceles: {de: gleichschenklig ist, en: is isosceles, pt: é isósceles}
  equal_diagonals: {de: gleich lange Diagonalen hat, en: has equal diagonals, pt: tem diagonais congruentes}
  perpendicular_diagonals: {de: zueinander senkrechte Diagonalen hat, en: has perpendicular diagonals, pt: tem diagonais perpendiculares}
  bisecting_diagonals: {de: einander halbierende Diagonalen hat, en: has diagonals that bisect each other, pt: tem diagonais que se cortam ao meio}
  equal_opposite_sides: {de: zwei Paare gleich langer Gegenseiten hat, en: has two pairs of equal opposite sides, pt: tem dois pares de lados opostos congruentes}
  equal_sides: {de: nur gleich lange Seiten hat, en: has all its sides equal, pt: tem todos os lados congruentes}
  equal_angles: {de: nur gleich große Winkel hat, en: has all its angles equal, pt: tem todos os ângulos congruentes}
  line_symmetric: {de: achsensymmetrisch ist, en: has a line of symmetry, pt: tem eixo de simetria}
then:
  rectangle: {de: ist es ein Rechteck, en: is a rectangle, pt: é um retângulo}
  rhombus: {de: ist es eine Raute, en: is a rhombus, pt: é um losango}
  square: {de: ist es ein Quadrat, en: is a square, pt: é um quadrado}
  parallelogram: {de: ist es ein Parallelogramm, en: is a parallelogram, pt: é um paralelogramo}
  equilateral: {de: ist es gleichseitig, en: is equilateral, pt: é equilátero}
  isosceles: {de: ist es gleichschenklig, en: is isosceles, pt: é isósceles}
  equal_diagonals: {de: hat es gleich lange Diagonalen, en: has equal diagonals, pt: tem diagonais congruentes}
  perpendicular_diagonals: {de: hat es zueinander senkrechte Diagonalen, en: has perpendicular diagonals, pt: tem diagonais perpendiculares}
  bisecting_diagonals: {de: halbieren seine Diagonalen einander, en: has diagonals that bisect each other, pt: tem diagonais que se cortam ao meio}
  equal_opposite_sides: {de: hat es zwei Paare gleich langer Gegenseiten, en: has two pairs of equal opposite sides, pt: tem dois pares de lados opostos congruentes}
  equal_sides: {de: sind alle seine Seiten gleich lang, en: has all its sides equal, pt: tem todos os lados congruentes}
  equal_angles: {de: sind alle seine Winkel gleich groß, en: has all its angles equal, pt: tem todos os ângulos congruentes}
  line_symmetric: {de: ist es achsensymmetrisch, en: has a line of symmetry, pt: tem eixo de simetria}
converse: {de: "{theorem} Auch der Kehrsatz dazu ist wahr.", en: "{theorem} The converse of this statement is true as well.", pt: "{theorem} A recíproca dessa afirmação também é verdadeira."}
swapped: {de: "Kehrsatz: {converse}", en: "Converse: {converse}", pt: "Recíproca: {converse}"}
against:
  equal_diagonals: {de: "Gegenbeispiel: ein gleichschenkliges Trapez.", en: "Counterexample: an isosceles trapezoid.", en-GB: "Counterexample: an isosceles trapezium.", pt: "Contraexemplo: um trapézio isósceles."}
  perpendicular_diagonals: {de: "Gegenbeispiel: ein Drachenviereck.", en: "Counterexample: a kite.", pt: "Contraexemplo: uma pipa."}
  equal_sides: {de: "Gegenbeispiel: eine Raute ohne rechte Winkel.", en: "Counterexample: a rhombus without right angles.", pt: "Contraexemplo: um losango sem ângulos retos."}
  equal_angles: {de: "Gegenbeispiel: ein langes, schmales Rechteck.", en: "Counterexample: a long, thin rectangle.", pt: "Contraexemplo: um retângulo comprido e estreito."}
  line_symmetric: {de: "Gegenbeispiel: ein Dreieck mit genau zwei gleich langen Seiten.", en: "Counterexample: a triangle with exactly two equal sides.", pt: "Contraexemplo: um triângulo com apenas dois lados congruentes."}
for:
  bisecting_diagonals: {de: Eine halbe Drehung um den Schnittpunkt bildet jede Seite auf ihre Gegenseite ab., en: A half turn about the crossing maps each side onto the opposite one., pt: Meia-volta em torno da interseção leva cada lado ao lado oposto.}
  equal_opposite_sides: {de: "Eine Diagonale zerlegt es in kongruente Dreiecke, also sind Wechselwinkel gleich.", en: "A diagonal splits it into congruent triangles, so alternate angles are equal.", pt: "Uma diagonal o divide em triângulos congruentes, logo os ângulos alternos são iguais."}
  line_symmetric: {de: Die Spiegelung vertauscht zwei Seiten; sie sind also gleich lang., en: "The reflection swaps two sides, so they are equal.", pt: "A reflexão troca dois lados, que portanto são congruentes."}
  equal_angles: {de: Gleichen Winkeln liegen gleich lange Seiten gegenüber., en: Equal angles lie opposite equal sides., pt: A ângulos congruentes opõem-se lados congruentes.}
yes: {de: "Ja, das folgt aus kongruenten Dreiecken.", en: "Yes, it follows from congruent triangles.", pt: "Sim, isso decorre da congruência de triângulos."}
proofs:
  sides:
    given: &parallelogram {de: Im Viereck $ABCD$ sind die Gegenseiten jeweils parallel., en: "In quadrilateral $ABCD$, both pairs of opposite sides are parallel.", pt: "No quadrilátero $ABCD$, os lados opostos são paralelos."}
    ask: {de: Müssen $segment(AB)$ und $segment(CD)$ gleich lang sein? Beweise deine Antwort., en: Must $segment(AB)$ and $segment(CD)$ be equal in length? Prove your answer., pt: Os lados $segment(AB)$ e $segment(CD)$ são sempre congruentes? Demonstre.}
    1: {de: Die Wechselwinkel an $segment(AC)$ sind paarweise gleich groß., en: Both pairs of alternate angles at $segment(AC)$ are equal., pt: Os dois pares de ângulos alternos em $segment(AC)$ são congruentes.}
    2: &shared {de: $segment(AC)$ gehört zu beiden Dreiecken., en: $segment(AC)$ belongs to both triangles., pt: $segment(AC)$ é comum aos dois triângulos.}
    3: {de: $ABC$ und $CDA$ sind kongruent nach WSW., en: $ABC$ and $CDA$ are congruent by ASA., pt: $ABC$ e $CDA$ são congruentes pelo caso ALA.}
    4: &sides {de: Entsprechende Seiten sind also gleich lang., en: So corresponding sides are equal., pt: "Logo, os lados correspondentes são congruentes."}
  diagonals:
    given: *parallelogram
    ask: {de: Muss der Schnittpunkt $M$ der Diagonalen in der Mitte von $segment(AC)$ liegen? Beweise deine Antwort., en: Must the diagonals cross at the midpoint $M$ of $segment(AC)$? Prove your answer., pt: A interseção $M$ das diagonais é sempre o ponto médio de $segment(AC)$? Demonstre.}
    1: {de: $segment(AB)$ und $segment(CD)$ sind als Gegenseiten gleich lang., en: $segment(AB)$ and $segment(CD)$ are equal as opposite sides of a parallelogram., pt: $segment(AB)$ e $segment(CD)$ são lados opostos congruentes.}
    2: {de: Die anliegenden Wechselwinkel sind gleich groß., en: The alternate angles at their ends are equal., pt: Os ângulos alternos adjacentes a eles são congruentes.}
    3: {de: $ABM$ und $CDM$ sind kongruent nach WSW., en: $ABM$ and $CDM$ are congruent by ASA., pt: $ABM$ e $CDM$ são congruentes pelo caso ALA.}
    4: *sides
  kite:
    given: {de: "Im Viereck $ABCD$ ist $segment(AB)$ so lang wie $segment(AD)$ und $segment(CB)$ so lang wie $segment(CD)$.", en: "In quadrilateral $ABCD$, $segment(AB)$ is as long as $segment(AD)$, and $segment(CB)$ is as long as $segment(CD)$.", pt: "No quadrilátero $ABCD$, $segment(AB)$ é congruente a $segment(AD)$, e $segment(CB)$ é congruente a $segment(CD)$."}
    ask: {de: Müssen die Winkel bei $B$ und $D$ gleich groß sein? Beweise deine Antwort., en: Must the angles at $B$ and $D$ be equal? Prove your answer., pt: Os ângulos em $B$ e $D$ são sempre congruentes? Demonstre.}
    1: &two {de: Zwei Seitenpaare sind nach Voraussetzung gleich lang., en: Two pairs of sides are given as equal., pt: "Por hipótese, dois pares de lados são congruentes."}
    2: *shared
    3: {de: $ABC$ und $ADC$ sind kongruent nach SSS., en: $ABC$ and $ADC$ are congruent by SSS., pt: $ABC$ e $ADC$ são congruentes pelo caso LLL.}
    4: &angles {de: Entsprechende Winkel sind also gleich groß., en: So corresponding angles are equal., pt: "Logo, os ângulos correspondentes são congruentes."}
  base:
    given: {de: $segment(AC)$ und $segment(BC)$ sind gleich lang. $M$ ist der Mittelpunkt von $segment(AB)$., en: $segment(AC)$ and $segment(BC)$ are equal in length. $M$ is the midpoint of $segment(AB)$., pt: $segment(AC)$ e $segment(BC)$ são congruentes. $M$ é o ponto médio de $segment(AB)$.}
    ask: {de: Müssen die Winkel bei $A$ und $B$ gleich groß sein? Beweise deine Antwort mit Teildreiecken., en: Must the angles at $A$ and $B$ be equal? Use the two smaller triangles to prove your answer., pt: Os ângulos em $A$ e $B$ são sempre congruentes? Demonstre usando os triângulos menores.}
    1: *two
    2: {de: $segment(CM)$ gehört zu beiden Dreiecken., en: $segment(CM)$ belongs to both triangles., pt: $segment(CM)$ é comum aos dois triângulos.}
    3: {de: $AMC$ und $BMC$ sind kongruent nach SSS., en: $AMC$ and $BMC$ are congruent by SSS., pt: $AMC$ e $BMC$ são congruentes pelo caso LLL.}
    4: *angles
refute: {de: "{statement} Welche Figur widerlegt diese Aussage?", en: "{statement} Which shape shows that this is false?", pt: "{statement} Qual figura mostra que essa afirmação é falsa?"}
mistakes:
  confirms: {de: Für diese Figur stimmt die Aussage., en: The statement holds for this shape., pt: A afirmação vale para essa figura.}
  no_condition: {de: Diese Figur erfüllt die Voraussetzung nicht., en: This shape does not meet the condition., pt: Essa figura não satisfaz a hipótese.}
