title: {de: Kongruenz, en: Congruence, pt: Figuras congruentes}
subject: math
concepts: [congruence]
grades: [3, 12]
codes: [8.G.A.2, HSG-CO.B.6, HSG-CO.B.7, HSG-SRT.B.5, EF03MA16, EF08MA14, BY-GYM-M7-5-1, BY-GYM-M7-5-2, ENG-KS3-G-6]
---
twins: {de: Die Figuren A und B sind kongruent., en: Shapes A and B are congruent., pt: As figuras A e B são congruentes.}
lay_on: {de: Kongruente Figuren lassen sich genau aufeinanderlegen., en: Congruent shapes fit exactly on top of each other., pt: Figuras congruentes coincidem quando sobrepostas.}
sides_match:
  de: "{holds:Nach einer Drehung stimmen alle Seiten und Winkel überein|Beim Abzählen ist eine Figur um ein Kästchen länger}."
  en: "{holds:After a turn, all the sides and angles match|Counting shows that one shape is one square longer}."
  pt: "{holds:Depois de um giro, todos os lados e ângulos coincidem|Ao contar, vê-se que uma figura tem um quadradinho a mais}."
copy:
  ask: {de: Ergänze die Strecke zu einer kongruenten Figur., en: Add to the segment to make a congruent shape., pt: Complete o segmento para formar uma figura congruente à primeira.}
  1: {de: Die passende Seite suchen und Kästchen abzählen., en: Find the matching side and count squares., pt: Ache o lado correspondente e conte os quadradinhos.}
  2: {de: Die Figur darf gedreht oder gespiegelt sein., en: The shape may be turned or flipped., pt: A figura pode estar girada ou refletida.}
which_test: {de: "Nach welchem Satz sind die Dreiecke wegen der Markierungen kongruent?", en: "Going by the marks, why are the triangles congruent?", pt: "Pelas marcações, qual é o caso de congruência dos triângulos?"}
tests:
  sss: {de: SSS, en: SSS, pt: LLL}
  sas: {de: SWS, en: SAS, pt: LAL}
  asa: {de: WSW, en: ASA, pt: ALA}
matched:
  sss: {de: Alle drei Seiten stimmen überein., en: All three sides match., pt: Os três lados são congruentes.}
  sas: {de: Zwei Seiten und ihr Zwischenwinkel stimmen überein., en: Two sides and the angle between them match., pt: Dois lados e o ângulo entre eles são congruentes.}
  asa: {de: Eine Seite und die anliegenden Winkel stimmen überein., en: A side and the angles at its ends match., pt: Um lado e os ângulos adjacentes são congruentes.}
congruent: {de: Die Dreiecke $ABC$ und $DEF$ sind kongruent., en: Triangles $ABC$ and $DEF$ are congruent., pt: Os triângulos $ABC$ e $DEF$ são congruentes.}
angle_at: {de: Berechne den Winkel $x$., en: Find angle $x$., pt: Calcule a medida de $x$.}
corresponds: {de: Der Winkel bei $F$ entspricht dem Winkel bei $C$., en: The angle at $F$ corresponds to the angle at $C$., pt: O ângulo em $F$ corresponde ao ângulo em $C$.}
model: {de: Hier siehst du eine Vorlage., en: Look at this shape., pt: Observe o modelo.}
alike: {de: "Welche Figur ist dazu kongruent?", en: "Which shape is congruent to it?", pt: "Qual figura é congruente a ele?"}
mistakes:
  not_counted: {de: Die Kästchen werden nicht abgezählt., en: The squares are not counted., pt: Os quadradinhos não são contados.}
  other_test: {de: Markierte Seiten und Winkel werden falsch gezählt., en: The marked sides and angles are miscounted., pt: Os lados e os ângulos marcados são contados errado.}
  other_corner: {de: Die Ecken werden falsch zugeordnet., en: The vertices are matched wrongly., pt: Os vértices são associados de modo errado.}
