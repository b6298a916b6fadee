title: {de: Spiegelungen, en: Reflections, pt: Reflexões}
subject: math
concepts: [reflections]
grades: [3, 12]
codes: [6.NS.C.6b, 8.G.A.3, HSG-CO.A.2, HSG-CO.A.4, HSG-CO.A.5, EF04MA19, EF07MA20, EF07MA21, EM13MAT105, BY-GS-M34-2.3-3,
  BY-GYM-M7-2.1-1, ENG-Y5-PD-1, ENG-Y6-PD-2, ENG-KS3-G-8]
---
axis:
  ask:
    de: Bei einer Achsenspiegelung ist $P'$ der Bildpunkt von $P$. Konstruiere die Achse mit Zirkel und Lineal.
    en: A reflection maps $P$ to $P'$. Construct the line of reflection with compass and straightedge.
    en-GB: A reflection maps $P$ to $P'$. Construct the mirror line with ruler and compasses.
    pt: Uma reflexão leva $P$ a $P'$. Construa o eixo de reflexão com régua e compasso.
  1: {de: Jeder Punkt der Achse ist von $P$ und $P'$ gleich weit entfernt., en: Each point of the line is equally far from $P$ and $P'$., pt: Cada ponto do eixo é equidistante de $P$ e $P'$.}
  2: {de: Um beide Punkte Kreisbögen mit gleichem Radius zeichnen., en: Draw arcs of equal radius around both points., pt: Trace arcos de mesmo raio com centro nos dois pontos.}
  3: {de: Die Achse geht durch die beiden Schnittpunkte., en: The line passes through the two crossings., pt: O eixo passa pelas duas interseções.}
mirrored: {de: Die Figur wurde richtig an der Achse $s$ gespiegelt., en: The shape has been reflected correctly in the line $s$., pt: A figura foi refletida corretamente em relação à reta $s$.}
counted: {de: "Abzählen zeigt: Die Ecken liegen {holds:richtig|ein Kästchen daneben}.", en: "Counting shows that the corners are {holds:in the right places|one square out}.", pt: "Ao contar, vê-se que os vértices estão {holds:no lugar certo|deslocados um quadradinho}."}
two_points: {de: Spiegle $P$ und $Q$ an der Achse $s$., en: Reflect $P$ and $Q$ across the line $s$., en-GB: Reflect $P$ and $Q$ in the line $s$., pt: Marque os simétricos de $P$ e $Q$ em relação à reta $s$.}
count_across: {de: Die Kästchen bis zur Achse zählen und ebenso weit weitergehen., en: "Count the squares to the line, then go just as far beyond it.", pt: Conte os quadradinhos até a reta e avance a mesma quantidade.}
middle:
  ask: {de: Die Figur wurde gespiegelt. Zeichne die Spiegelachse ein., en: The shape has been reflected. Draw the mirror line., pt: A figura foi refletida. Trace o eixo de reflexão.}
  1: {de: Die Mitte zwischen $A$ und $A'$ suchen., en: Find the point halfway between $A$ and $A'$., pt: Ache o ponto no meio do caminho entre $A$ e $A'$.}
  2: {de: Ebenso bei $B$ und $B'$. Die Achse geht durch die Mitten., en: Do the same for $B$ and $B'$. The line passes through these points., pt: Faça o mesmo com $B$ e $B'$. O eixo passa por esses pontos.}
