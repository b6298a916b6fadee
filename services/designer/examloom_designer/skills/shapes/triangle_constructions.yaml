title: {de: Dreiecke konstruieren, en: Constructing triangles, pt: Construção de triângulos}
subject: math
concepts: [constructions, congruence]
grades: [7, 10]
codes: [7.G.A.2, EF07MA24, BY-GYM-M7-5-2, BY-GYM-M7-5-8, BY-GYM-M7-5-9, ENG-KS3-G-6, ENG-KS3-G-9]
---
sss:
  ask: {de: "Konstruiere das Dreieck $ABC$. $C$ ist {left} von $A$ und {right} von $B$ entfernt.", en: "Construct triangle $ABC$, with $C$ {left} from $A$ and {right} from $B$.", pt: "Construa o triângulo $ABC$, com $C$ a {left} de $A$ e a {right} de $B$."}
  1: {de: "Kreisbögen um $A$ mit {left} und um $B$ mit {right} zeichnen.", en: "Draw arcs of {left} around $A$ and {right} around $B$.", pt: "Trace arcos de {left} com centro em $A$ e de {right} com centro em $B$."}
  2: {de: Ihren Schnittpunkt $C$ mit $A$ und $B$ verbinden., en: Join their crossing $C$ to $A$ and $B$., pt: Ligue a interseção $C$ a $A$ e a $B$.}
sas:
  ask: {de: "Konstruiere das Dreieck $ABC$. Der Winkel bei $A$ misst {first}, und $segment(AC)$ ist {left} lang.", en: "Construct triangle $ABC$. The angle at $A$ is {first}, and $segment(AC)$ is {left} long.", pt: "Construa o triângulo $ABC$. O ângulo em $A$ mede {first}, e $segment(AC)$ mede {left}."}
  side: {de: "Auf dem freien Schenkel {left} abtragen.", en: "Mark off {left} along the new side.", pt: "Marque {left} sobre o novo lado."}
asa: {de: "Konstruiere das Dreieck $ABC$. Der Winkel bei $A$ misst {first}, der bei $B$ {second}.", en: "Construct triangle $ABC$ with angles of {first} at $A$ and {second} at $B$.", pt: "Construa o triângulo $ABC$ com ângulos de {first} em $A$ e de {second} em $B$."}
at_a: {de: "In $A$ den Winkel {first} antragen.", en: "Draw the angle of {first} at $A$.", pt: "Trace o ângulo de {first} em $A$."}
at_b: {de: "In $B$ den Winkel {second} antragen.", en: "Draw the angle of {second} at $B$.", pt: "Trace o ângulo de {second} em $B$."}
join: {de: $C$ mit $B$ verbinden., en: Join $C$ to $B$., pt: Ligue $C$ a $B$.}
meet: {de: Die freien Schenkel schneiden sich in $C$., en: The two new sides meet at $C$., pt: Os dois novos lados se encontram em $C$.}
sights:
  boat:
    de: Am Ufer liegen die Punkte $A$ und $B$ {metres} auseinander. Von dort wird ein Boot $C$ angepeilt. Die Blickrichtung bildet mit dem Ufer bei $A$ einen Winkel von {first}, bei $B$ einen von {second}.
    en: Points $A$ and $B$ on the shore are {metres} apart. A boat $C$ is sighted from both. The line of sight makes an angle with the shore of {first} at $A$ and {second} at $B$.
    pt: Os pontos $A$ e $B$ de uma praia estão a {metres} um do outro. Deles se avista um barco $C$. A linha de visão forma com a praia um ângulo de {first} em $A$ e de {second} em $B$.
survey:
  draw: {de: Vervollständige die maßstäbliche Zeichnung., en: Complete the scale drawing., pt: Complete o desenho em escala.}
  ask: {de: Wie weit ist $C$ in Wirklichkeit von $A$ entfernt? Miss und runde auf ganze Meter., en: "How far is $C$ from $A$ in reality? Measure, and round to the nearest meter.", en-GB: "How far is $C$ from $A$ in reality? Measure, and round to the nearest metre.", pt: Qual é a distância real de $C$ até $A$? Meça e arredonde para o metro mais próximo.}
  measure: {de: Die Strecke $segment(AC)$ in der Zeichnung messen., en: Measure $segment(AC)$ in the drawing., pt: Meça $segment(AC)$ no desenho.}
  scale: {de: Jeder Millimeter steht für einen Meter., en: Each millimeter stands for one meter., en-GB: Each millimetre stands for one metre., pt: Cada milímetro representa um metro.}
given:
  sss: {de: "Die Seiten eines Dreiecks sollen {p}, {q} und {r} lang sein.", en: "A triangle is to have sides of {p}, {q} and {r}.", pt: "Um triângulo deve ter lados de {p}, {q} e {r}."}
  sas: {de: "Zwei Seiten eines Dreiecks sollen {p} und {q} lang sein und einen Winkel von {r} einschließen.", en: "A triangle is to have sides of {p} and {q} with an angle of {r} between them.", pt: "Um triângulo deve ter lados de {p} e {q} formando um ângulo de {r}."}
  asa: {de: "An einer {p} langen Dreiecksseite sollen Winkel von {q} und {r} anliegen.", en: "A triangle is to have a side of {p} with angles of {q} and {r} at its ends.", pt: "Um triângulo deve ter um lado de {p} com ângulos adjacentes de {q} e {r}."}
  aaa: {de: "Die Winkel eines Dreiecks sollen {p}, {q} und {r} messen.", en: "A triangle is to have angles of {p}, {q} and {r}.", pt: "Um triângulo deve ter ângulos de {p}, {q} e {r}."}
how_many: {de: "Wie viele nicht kongruente Dreiecke passen dazu?", en: "How many different triangles fit this?", pt: "Quantos triângulos diferentes atendem a isso?"}
counts:
  none: {de: gar keines, en: not even one, pt: nenhum}
  one: {de: genau eines, en: exactly one, pt: exatamente um}
  many: {de: unendlich viele, en: infinitely many, pt: infinitos}
fixed: {de: "{given} Damit lässt sich genau ein Dreieck konstruieren.", en: "{given} Exactly one triangle can be constructed from these measures.", pt: "{given} Com essas medidas é possível construir um único triângulo."}
compare: {de: "Prüfe, ob es das Dreieck gibt und ob ein Kongruenzsatz gilt.", en: Check that the triangle exists and that the measures fix it., pt: Verifique se o triângulo existe e se as medidas o determinam.}
why:
  sss:
    one: {de: Die Dreiecksungleichung ist erfüllt; es gilt SSS., en: "The shorter sides reach each other, and three sides fix a triangle (SSS).", pt: A condição de existência é satisfeita; vale o caso LLL.}
    none: {de: Die beiden kürzeren Seiten sind zusammen zu kurz., en: The two shorter sides together are too short., pt: A soma dos dois lados menores é pequena demais.}
  sas:
    one: {de: Zwei Seiten und der Zwischenwinkel legen das Dreieck fest (SWS)., en: Two sides and the angle between them fix a triangle (SAS)., pt: Dois lados e o ângulo entre eles determinam o triângulo (LAL).}
  asa:
    one: {de: Eine Seite und die anliegenden Winkel legen das Dreieck fest (WSW)., en: A side and the angles at its ends fix a triangle (ASA)., pt: Um lado e os ângulos adjacentes determinam o triângulo (ALA).}
    none: {de: Schon die beiden Winkel ergeben mehr als 180°., en: These two angles already add up to more than 180°., pt: Os dois ângulos já somam mais de 180°.}
  aaa:
    many: {de: "Die Winkel legen nur die Form fest, nicht die Größe.", en: "Angles fix only the shape, not the size.", pt: "Os ângulos determinam só a forma, não o tamanho."}
mistakes:
  unchecked: {de: Existenz oder Eindeutigkeit werden nicht geprüft., en: It is not checked whether the triangle exists and is fixed., pt: Não se verifica se o triângulo existe e é único.}
