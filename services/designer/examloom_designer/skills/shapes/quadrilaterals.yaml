title: {de: Vierecke, en: Quadrilaterals, pt: Quadriláteros}
subject: math
concepts: [quadrilaterals]
grades: [1, 10]
codes: [3.G.A.1, 4.G.A.2, 5.G.B.3, 5.G.B.4, EF03MA15, EF06MA20, BY-GS-M12-2.2-4, BY-GYM-M5-2-5, BY-GYM-M7-2.1-3,
  ENG-Y4-PS-1, ENG-Y6-PS-3, ENG-KS3-G-7]
---
best_name: {de: "Welcher Name passt am genauesten?", en: "What is the best name for this shape?", pt: "Qual é o nome mais preciso desta figura?"}
defined:
  square: {de: Ein Quadrat hat vier gleich lange Seiten und vier rechte Winkel., en: A square has four equal sides and four right angles., pt: O quadrado tem quatro lados iguais e quatro ângulos retos.}
  rectangle: {de: Ein Rechteck hat vier rechte Winkel., en: A rectangle has four right angles., pt: O retângulo tem quatro ângulos retos.}
  rhombus: {de: Eine Raute hat vier gleich lange Seiten., en: A rhombus has four equal sides., pt: O losango tem quatro lados iguais.}
  parallelogram: {de: Im Parallelogramm sind die Gegenseiten parallel., en: A parallelogram has two pairs of parallel sides., pt: O paralelogramo tem dois pares de lados paralelos.}
  trapezoid: {de: Ein Trapez hat zwei parallele Seiten., en: It has one pair of parallel sides., pt: O trapézio tem um par de lados paralelos.}
  kite: {de: Ein Drachenviereck hat zwei Paare gleich langer Nachbarseiten., en: A kite has two pairs of equal sides next to each other., pt: A pipa tem dois pares de lados vizinhos iguais.}
every:
  square: {de: Jedes Quadrat, en: Every square, pt: Todo quadrado}
  rectangle: {de: Jedes Rechteck, en: Every rectangle, pt: Todo retângulo}
  rhombus: {de: Jede Raute, en: Every rhombus, pt: Todo losango}
  parallelogram: {de: Jedes Parallelogramm, en: Every parallelogram, pt: Todo paralelogramo}
plain:
  rectangle: {de: "ein langes, schmales Rechteck", en: "a long, thin rectangle", pt: um retângulo comprido e estreito}
  rhombus: {de: eine Raute ohne rechte Winkel, en: a rhombus without right angles, pt: um losango sem ângulos retos}
  parallelogram: {de: "ein langes, schiefes Parallelogramm", en: "a long, slanted parallelogram", pt: um paralelogramo comprido e inclinado}
has:
  equal_sides: {de: hat vier gleich lange Seiten, en: has four equal sides, pt: tem quatro lados iguais}
  equal_angles: {de: hat vier rechte Winkel, en: has four right angles, pt: tem quatro ângulos retos}
  equal_opposite_sides: {de: hat gleich lange Gegenseiten, en: has opposite sides of equal length, pt: tem lados opostos iguais}
  equal_diagonals: {de: hat gleich lange Diagonalen, en: has diagonals of equal length, pt: tem diagonais congruentes}
  perpendicular_diagonals: {de: hat zueinander senkrechte Diagonalen, en: has perpendicular diagonals, pt: tem diagonais perpendiculares}
  bisecting_diagonals: {de: "hat Diagonalen, die einander halbieren", en: has diagonals that bisect each other, pt: tem diagonais que se cortam ao meio}
  line_symmetric: {de: ist achsensymmetrisch, en: has a line of symmetry, pt: tem eixo de simetria}
  point_symmetric: {de: ist punktsymmetrisch, en: looks the same after a half turn, pt: fica igual após meia-volta}
sentence: {all: "{subject} {verb}."}
is_also: {de: "{subject} ist auch {family}.", en: "{subject} is also {family}.", pt: "{subject} é também {family}."}
no_exception: {de: "Die Aussage muss für alle gelten; eine Ausnahme widerlegt sie.", en: "The statement must hold for all of them; one exception disproves it.", pt: "A afirmação deve valer para todos; uma exceção a derruba."}
follows: {de: Deshalb hat jedes solche Viereck diese Eigenschaft., en: "So every one of them has this property.", pt: "Por isso, todos eles têm essa propriedade."}
counterexample: {de: "Ein Gegenbeispiel ist {shape}.", en: "It fails for {shape}.", pt: "Isso não vale para {shape}."}
which_always: {de: "Welche Art von Viereck {verb}, und zwar immer?", en: "Which kind of quadrilateral always {verb}?", pt: "Que tipo de quadrilátero sempre {verb}?"}
complete: {de: "Ergänze den Punkt $D$. Es soll {shape} entstehen.", en: "Add the corner $D$ to make {shape}.", pt: "Marque o vértice $D$ para formar {shape}."}
join: {de: $D$ eintragen und mit $A$ und $C$ verbinden., en: Mark $D$ and join it to $A$ and $C$., pt: Marque $D$ e ligue-o a $A$ e a $C$.}
members: {de: "Wo siehst du {family}? Denke auch an Sonderfälle.", en: "Where do you see {family}? Special ones count too.", pt: "Onde aparece {family}? Casos especiais também contam."}
mistakes:
  unchecked: {de: Seiten und Ecken werden nicht genau geprüft., en: The sides and corners are not checked., pt: Os lados e os ângulos não são conferidos.}
  only_sometimes: {de: Das gilt nur in Sonderfällen., en: This is true only in special cases., pt: Isso só vale em casos particulares.}
