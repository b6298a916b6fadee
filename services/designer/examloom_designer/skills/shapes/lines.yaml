title: {de: Geraden und Strecken, en: Lines, pt: Retas e segmentos}
subject: math
concepts: [lines]
grades: [2, 9]
codes: [4.G.A.1, 4.G.A.2, HSG-CO.A.1, EF04MA16, EF06MA22, BY-GS-M34-2.2-5, BY-GYM-M5-2-1, BY-GYM-M5-2-2, BY-GYM-M5-2-3,
  ENG-Y3-PS-4, ENG-KS3-G-5]
---
which_style: {de: "Was ist hier gezeichnet?", en: "What does the picture show?", pt: "O que a figura representa?"}
styles:
  segment: {de: eine Strecke, en: a line segment, pt: um segmento de reta}
  ray: {de: eine Halbgerade, en: a ray, pt: uma semirreta}
  line: {de: eine Gerade, en: a line, pt: uma reta}
ends:
  segment: {de: Die Linie hat zwei Endpunkte., en: It has two endpoints., pt: Há duas extremidades.}
  ray: {de: "Die Linie hat einen Anfang, aber kein Ende.", en: It starts at a point and never ends., pt: "Há uma origem, mas não há fim."}
  line: {de: Die Linie geht in beide Richtungen weiter., en: It goes on in both directions., pt: Ela continua nos dois sentidos.}
parallel:
  which: {de: "Wo sind die Linien parallel?", en: "Which pairs of lines are parallel?", pt: "Em quais figuras as retas são paralelas?"}
  rule: {de: Parallele Linien haben überall denselben Abstand., en: Parallel lines are the same distance apart everywhere., pt: Retas paralelas mantêm sempre a mesma distância.}
  claim: {de: Diese Linien sind parallel. Sie treffen sich auch verlängert nie., en: These lines are parallel. They would never meet., pt: Estas retas são paralelas. Elas nunca vão se encontrar.}
  ask: {de: Zeichne durch $P$ die Parallele zur Geraden $g$., en: Draw a line through $P$ that is parallel to line $g$., pt: Trace por $P$ a paralela à reta $g$.}
  1: {de: Das Geodreieck parallel zu $g$ ausrichten., en: Slide a square corner along a ruler from $g$ to $P$., pt: Deslize o esquadro pela régua de $g$ até $P$.}
  2: {de: Die Gerade durch $P$ zeichnen., en: Draw the line through $P$., pt: Trace a reta por $P$.}
perpendicular:
  which: {de: "Wo stehen die Linien senkrecht aufeinander?", en: "Which pairs of lines are perpendicular?", pt: "Em quais figuras as retas são perpendiculares?"}
  rule: {de: Zueinander senkrechte Linien bilden rechte Winkel., en: Perpendicular lines meet at right angles., pt: Retas perpendiculares formam ângulos retos.}
  claim: {de: Diese beiden Linien stehen senkrecht aufeinander., en: These two lines are perpendicular to each other., pt: Estas duas retas são perpendiculares entre si.}
  ask: {de: Zeichne durch $P$ die Senkrechte zur Geraden $g$., en: Draw a line through $P$ that is perpendicular to line $g$., pt: Trace por $P$ a perpendicular à reta $g$.}
  1: {de: Die Mittellinie des Geodreiecks auf $g$ legen., en: Put one edge of a square corner along $g$., pt: Apoie um lado do esquadro em $g$.}
  2: {de: Die Gerade durch $P$ zeichnen., en: Draw the line through $P$., pt: Trace a reta por $P$.}
tested: {de: "Nachprüfen zeigt: Das ist hier {holds:so|nicht so}.", en: "Checking shows that these {holds:do|do not} pass the test.", pt: "Ao conferir, vê-se que isso {holds:acontece|não acontece} aqui."}
pairs: {de: "Wie viele Paare paralleler Seiten hat die Figur?", en: "How many pairs of parallel sides does the shape have?", pt: "Quantos pares de lados paralelos a figura tem?"}
distance:
  ask: {de: Bestimme den Abstand des Punktes $P$ von der Geraden $g$ in Zentimetern., en: Measure the distance from $P$ to line $g$ in centimeters., en-GB: Measure the shortest distance from $P$ to line $g$ in centimetres., pt: "Meça, em centímetros, a distância do ponto $P$ à reta $g$."}
  1: {de: Von $P$ aus das Lot auf $g$ zeichnen., en: Draw the perpendicular from $P$ to $g$., pt: Trace a perpendicular de $P$ até $g$.}
  2: {de: "Die Lotstrecke misst {answer}.", en: "It is {answer} long.", pt: "Ela mede {answer}."}
apart:
  ask: {de: "Zeichne oberhalb von $g$ alle Punkte, die von $g$ den Abstand {gap} haben.", en: "Draw all the points above line $g$ that are {gap} from it.", pt: "Desenhe todos os pontos acima da reta $g$ que estão a {gap} dela."}
  1: {de: "Auf zwei Senkrechten zu $g$ je {gap} abmessen.", en: "Measure {gap} along two perpendiculars to $g$.", pt: "Marque {gap} sobre duas perpendiculares a $g$."}
  2: {de: Die Punkte bilden eine Parallele zu $g$., en: The points make a line parallel to $g$., pt: Os pontos formam uma paralela a $g$.}
mistakes:
  not_tested: {de: Abstand oder Winkel werden nicht nachgeprüft., en: The distance or the angle is not checked., pt: A distância ou o ângulo não é conferido.}
  sides_counted: {de: Gezählt werden Seiten statt Paare., en: Sides are counted instead of pairs., pt: Contam-se os lados em vez dos pares.}
