title: {de: Kreisgleichung, en: Equations of circles, pt: Equação da circunferência}
subject: math
concepts: [circle_equations]
grades: [10, 12]
codes: [HSG-GPE.A.1]
---
written: {de: "Ein Kreis hat den Mittelpunkt {spot} und den Radius {size}. Wie lautet seine Gleichung?", en: "A circle has center {spot} and radius {size}. What is its equation?", en-GB: "A circle has centre {spot} and radius {size}. What is its equation?", pt: "Uma circunferência tem centro {spot} e raio {size}. Qual é a sua equação?"}
centre_and_radius: {de: Bestimme Mittelpunkt und Radius des Kreises., en: Find the center and the radius of the circle., en-GB: Find the centre and the radius of the circle., pt: Determine o centro e o raio da circunferência.}
from_the_graph: {de: Bestimme die Gleichung des Kreises., en: Find the equation of the circle., pt: Determine a equação da circunferência.}
diameter: {de: "{one} und {other} sind die Endpunkte eines Durchmessers. Bestimme die Gleichung des Kreises.", en: "{one} and {other} are the ends of a diameter. Find the equation of the circle.", pt: "{one} e {other} são as extremidades de um diâmetro. Determine a equação da circunferência."}
inside: {de: "{spot} liegt im Inneren des Kreises {circle}.", en: "{spot} lies inside the circle {circle}.", pt: "{spot} é interior à circunferência {circle}."}
mistakes:
  centre_signs: {de: Die Vorzeichen in den Klammern werden als die des Mittelpunkts gelesen., en: The signs in the equation are taken for those of the coordinates., pt: Os sinais da equação são tomados como os das coordenadas do centro.}
  unsquared: {de: Der Radius und sein Quadrat werden verwechselt., en: The radius and its square are confused., pt: Confundem-se o raio e o seu quadrado.}
  both_wrong: {de: "Die Vorzeichen sind falsch, und der Radius wird nicht quadriert.", en: "The signs are wrong, and the radius is not squared.", pt: "Os sinais estão errados, e o raio não é elevado ao quadrado."}
