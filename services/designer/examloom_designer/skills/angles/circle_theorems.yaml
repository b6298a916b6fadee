title: {de: Winkel am Kreis, en: Angles in circles, en-GB: Circle theorems, pt: Ângulos na circunferência}
subject: math
concepts: [circle_theorems]
grades: [9, 12]
codes: [HSG-C.A.2, HSG-C.A.3, EF09MA11]
---
centre: {de: $O$ ist der Mittelpunkt des Kreises., en: $O$ is the center of the circle., en-GB: $O$ is the centre of the circle., pt: $O$ é o centro da circunferência.}
on_circle:
  de: Alle Ecken des Vierecks liegen auf dem Kreis.
  en: All the vertices of the quadrilateral lie on the circle.
  pt: O quadrilátero está inscrito na circunferência.
tangents:
  de: $PA$ und $PB$ sind Tangenten an den Kreis um $O$.
  en: $PA$ and $PB$ are tangents to the circle with center $O$.
  en-GB: $PA$ and $PB$ are tangents to the circle with centre $O$.
  pt: $PA$ e $PB$ são tangentes à circunferência de centro $O$.
double:
  de: "Der Mittelpunktswinkel ist doppelt so groß wie der Umfangswinkel:"
  en: "The central angle is twice the inscribed angle:"
  en-GB: "The angle at the centre is twice the angle at the circumference:"
  pt: "O ângulo central é o dobro do ângulo inscrito:"
same_arc:
  de: "Umfangswinkel über demselben Bogen sind gleich groß:"
  en: "Inscribed angles on the same arc are equal:"
  en-GB: "Angles in the same segment are equal:"
  pt: "Ângulos inscritos no mesmo arco são congruentes:"
opposite:
  de: "Im Sehnenviereck ergänzen sich Gegenwinkel zu 180°:"
  en: "Opposite angles of a cyclic quadrilateral add up to 180°:"
  pt: "Em um quadrilátero inscrito, ângulos opostos somam 180°:"
tangent:
  de: "Eine Tangente steht senkrecht auf dem Radius:"
  en: "A tangent is perpendicular to the radius:"
  pt: "A tangente é perpendicular ao raio:"
mistakes:
  wrong_way: {de: Verdoppeln und Halbieren werden vertauscht., en: Doubling and halving are mixed up., pt: Trocam-se o dobro e a metade.}
  cyclic: {de: Die Winkel werden zu 180° ergänzt., en: The two angles are taken to add up to 180°., pt: Os dois ângulos são tomados como suplementares.}
