title: {de: Kreise, en: Parts of a circle, pt: Circunferência}
subject: math
concepts: [circle_parts]
grades: [3, 9]
codes: [HSG-CO.A.1, EF07MA22, BY-GS-M34-2.2-5, BY-GYM-M5-2-1, BY-GYM-M5-2-2, BY-GYM-M5-2-3, ENG-Y6-PS-4, ENG-KS3-G-7]
---
which: {de: "$M$ ist der Mittelpunkt. Wie heißt die gerade Linie?", en: "$M$ is the center. What is the straight line called?", en-GB: "$M$ is the centre. What is the straight line called?", pt: "$M$ é o centro. Como se chama a linha reta?"}
names:
  radius: {de: Radius, en: radius, pt: raio}
  diameter: {de: Durchmesser, en: diameter, pt: diâmetro}
  chord: {de: "Sehne, aber kein Durchmesser", en: "chord, but not a diameter", pt: "corda, mas não diâmetro"}
  tangent: {de: Tangente, en: tangent, pt: tangente}
defined:
  radius: {de: Sie verbindet $M$ mit der Kreislinie., en: It joins $M$ to the circle., pt: Ela liga $M$ à circunferência.}
  diameter: {de: Sie geht von Rand zu Rand durch $M$., en: It crosses the circle through $M$., pt: Ela atravessa o círculo passando por $M$.}
  chord: {de: Sie verbindet zwei Kreispunkte und geht nicht durch $M$., en: It joins two points of the circle and misses $M$., pt: Ela liga dois pontos da circunferência sem passar por $M$.}
  tangent: {de: Sie berührt den Kreis in genau einem Punkt., en: It touches the circle at exactly one point., pt: Ela toca a circunferência em um único ponto.}
to_diameter: {de: "Der Radius ist {given}. Wie lang ist der Durchmesser?", en: "The radius is {given}. What is the diameter?", pt: "O raio mede {given}. Quanto mede o diâmetro?"}
to_radius: {de: "Der Durchmesser ist {given}. Wie lang ist der Radius?", en: "The diameter is {given}. What is the radius?", pt: "O diâmetro mede {given}. Quanto mede o raio?"}
row: {de: Gleich große Kreise passen genau in das Rechteck., en: Equal circles fit exactly into the rectangle., pt: Círculos iguais cabem exatamente no retângulo.}
row_radius: {de: "Wie lang ist der Radius eines Kreises? Rechne, ohne zu messen.", en: "What is the radius of each circle? Do not measure.", pt: "Quanto mede o raio de cada círculo? Calcule sem medir."}
row_claim: {de: "{prompt} Jeder hat den Radius {claimed}.", en: "{prompt} Each has a radius of {claimed}.", pt: "{prompt} O raio de cada um mede {claimed}."}
fits: {de: "Die lange Seite misst {count} Durchmesser.", en: "The long side is {count} diameters long.", pt: "O lado maior equivale a {count} diâmetros."}
diameter: {de: "Durchmesser: {sum}", en: "Diameter: {sum}", pt: "Diâmetro: {sum}"}
radius: {de: "Radius: {sum}", en: "Radius: {sum}", pt: "Raio: {sum}"}
draw:
  ask: {de: "Zeichne um $M$ einen Kreis mit dem Durchmesser {across}.", en: "Draw a circle around $M$ with a diameter of {across}.", pt: "Trace uma circunferência de centro $M$ com {across} de diâmetro."}
  1: {de: Den Zirkel auf den halben Durchmesser einstellen., en: Open the compass to half the diameter., pt: Abra o compasso com metade do diâmetro.}
  2: {de: In $M$ einstechen und den Kreis zeichnen., en: Put its point on $M$ and draw the circle., pt: Ponha a ponta-seca em $M$ e trace.}
points:
  ask:
    de: Gesucht sind alle Punkte, die {first} von $A$ und zugleich {second} von $B$ entfernt sind. Finde sie mit dem Zirkel und markiere sie.
    en: Find every point that is {first} from $A$ and also {second} from $B$. Use a compass, and mark the points.
    pt: Encontre todos os pontos que estão a {first} de $A$ e também a {second} de $B$. Use o compasso e marque os pontos.
  1: {de: "Kreis um $A$ mit dem Radius {first}.", en: "Draw the circle around $A$ with radius {first}.", pt: "Trace a circunferência de centro $A$ e raio {first}."}
  2: {de: "Kreis um $B$ mit dem Radius {second}.", en: "Draw the circle around $B$ with radius {second}.", pt: "Trace a circunferência de centro $B$ e raio {second}."}
  3: {de: Beide Schnittpunkte markieren., en: Mark both crossings., pt: Marque as duas interseções.}
touching:
  de: Zwei Kreise mit den Durchmessern {wide} und {narrow} berühren sich. Wie weit sind ihre Mittelpunkte voneinander entfernt?
  en: Two circles with diameters of {wide} and {narrow} touch each other. How far is it from $A$ to $B$?
  pt: Duas circunferências com diâmetros de {wide} e {narrow} se tocam. Qual é a distância entre os centros?
touch:
  ask: {de: Zeichne einen Kreis um $B$. Er soll den anderen Kreis von außen berühren., en: Draw a circle around $B$. It must just touch the outside of the other circle., pt: Trace uma circunferência de centro $B$. Ela deve apenas encostar na outra por fora.}
  1: {de: "Den Zirkel von $B$ bis zum nächsten Punkt des Kreises öffnen.", en: Open the compass from $B$ to the nearest point of the circle., pt: Abra o compasso de $B$ até o ponto mais próximo da circunferência.}
  2: {de: Den Kreis um $B$ zeichnen., en: Draw the circle around $B$., pt: Trace a circunferência de centro $B$.}
mistakes:
  both_diameters: {de: Addiert werden die Durchmesser statt der Radien., en: The diameters are added instead of the radii., pt: Somam-se os diâmetros em vez dos raios.}
  diameter: {de: Das ist der Durchmesser., en: This is the diameter., pt: Essa é a medida do diâmetro.}
