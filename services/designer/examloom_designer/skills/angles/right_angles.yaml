title: {de: Rechte Winkel, en: Right angles, pt: Ângulos retos}
subject: math
concepts: [measure_angles]
grades: [2, 4]
codes: [4.G.A.1, EF04MA18, BY-GS-M34-2.2-1, ENG-Y3-PS-2, ENG-Y3-PS-3, ENG-Y4-PS-2]
---
which_kind: {de: Was für ein Winkel ist das?, en: What kind of angle is this?, pt: Que tipo de ângulo é este?}
kinds:
  acute: {de: ein spitzer Winkel, en: an acute angle, pt: um ângulo agudo}
  right: {de: ein rechter Winkel, en: a right angle, pt: um ângulo reto}
  obtuse: {de: ein stumpfer Winkel, en: an obtuse angle, pt: um ângulo obtuso}
compared:
  acute: {de: kleiner als ein rechter Winkel, en: less than a right angle, pt: menor que um ângulo reto}
  right: {de: genau ein rechter Winkel, en: exactly a right angle, pt: igual a um ângulo reto}
  obtuse: {de: größer als ein rechter Winkel, en: greater than a right angle, pt: maior que um ângulo reto}
test: {de: Lege die Ecke eines Blattes an., en: Hold the corner of a sheet of paper to the angle., pt: Compare com o canto de uma folha.}
test_each: {de: Prüfe jede Ecke mit der Ecke eines Blattes., en: Test each corner with the corner of a sheet of paper., pt: Compare cada ângulo com o canto de uma folha.}
which_right: {de: "Welche Winkel sind rechte Winkel?", en: "Which of these are right angles?", pt: "Quais destes ângulos são retos?"}
count:
  de: "Wie viele rechte Winkel hat {parts:die|jede} Figur?"
  en: "How many right angles does {parts:the|each} shape have?"
  pt: "Quantos ângulos retos {parts:a|cada} figura tem?"
counted: {de: "Rechte Winkel: {count}", en: "Right angles: {count}", pt: "Ângulos retos: {count}"}
has_count:
  de: "Ich zähle in der Figur die rechten Winkel und komme auf {claimed}."
  en: "The number of right angles in this shape is {claimed}."
  pt: "O número de ângulos retos desta figura é {claimed}."
draw:
  ask:
    de: Zeichne von $S$ aus eine Linie. Bei $S$ soll ein rechter Winkel entstehen.
    en: Draw a line from $S$ to make a right angle at $S$.
    pt: Trace uma linha a partir de $S$. Forme um ângulo reto em $S$.
  1: {de: Die Linie beginnt bei $S$., en: The line starts at $S$., pt: A linha começa em $S$.}
  2:
    de: Prüfe mit dem Geodreieck. Die Linie darf auch zur anderen Seite gehen.
    en: Check with a square corner. The line may also go the opposite way.
    pt: Confira com o esquadro. A linha também pode ir para o outro lado.
arms:
  claim: {de: Der Winkel A ist größer als der Winkel B., en: Angle A is larger than angle B., pt: O ângulo A é maior que o ângulo B.}
  rule:
    de: Es zählt nur, wie weit ein Winkel geöffnet ist. Die Länge der Linien ist egal.
    en: Only the opening counts. The length of the arms does not matter.
    pt: Só a abertura importa. O comprimento dos lados não muda o ângulo.
  wider: {de: "{first:A|B} ist weiter geöffnet.", en: "{first:A|B} opens wider.", pt: "{first:A|B} tem a maior abertura."}
mistakes:
  not_tested: {de: Der Winkel wird nicht mit einer Ecke verglichen., en: The angle is not compared with a square corner., pt: O ângulo não é comparado com um canto reto.}
  all_corners: {de: Alle Ecken werden gezählt., en: Every corner is counted., pt: Todos os ângulos são contados.}
  missed: {de: Ein rechter Winkel wird übersehen., en: One right angle is missed., pt: Um ângulo reto passa despercebido.}
