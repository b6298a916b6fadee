title: {de: Satz des Thales, en: The angle in a semicircle, pt: Ângulo inscrito na semicircunferência}
subject: math
concepts: [thales_circle]
grades: [7, 12]
codes: [HSG-C.A.2, BY-GYM-M7-5-6, BY-GYM-M7-5-7]
---
diameter:
  de: $C$ liegt auf dem Halbkreis um $M$ über der Strecke $segment(AB)$.
  en: $C$ lies on the semicircle with center $M$ and diameter $segment(AB)$.
  en-GB: $C$ lies on the semicircle with centre $M$ and diameter $AB$.
  pt: $C$ pertence à semicircunferência de centro $M$ e diâmetro $segment(AB)$.
on_circle:
  de: Ein Dreieck hat bei $A$ einen Winkel von {left} und bei $B$ einen von {right}. Dann liegt $C$ auf dem Kreis mit dem Durchmesser $segment(AB)$.
  en: A triangle has an angle of {left} at $A$ and one of {right} at $B$. So $C$ lies on the circle with diameter $segment(AB)$.
  pt: Um triângulo tem um ângulo de {left} em $A$ e um de {right} em $B$. Então $C$ está na circunferência de diâmetro $segment(AB)$.
only_right:
  de: "Genau bei einem rechten Winkel liegt $C$ auf dem Thaleskreis:"
  en: "$C$ lies on the circle exactly if its angle is a right angle:"
  pt: "$C$ está na circunferência se, e somente se, seu ângulo é reto:"
verdict:
  de: "$C$ liegt also {holds:auf|nicht auf} dem Kreis."
  en: "So $C$ {holds:lies|does not lie} on the circle."
  pt: "Logo, $C$ {holds:está|não está} na circunferência."
construct:
  ask:
    de: Konstruiere über $segment(AB)$ ein Dreieck mit rechtem Winkel bei $C$. Die Seite $segment(AC)$ soll {leg} lang sein. Verwende den Thaleskreis.
    en: Use a semicircle to construct a triangle on $segment(AB)$ with a right angle at $C$. Side $segment(AC)$ must be {leg} long.
    pt: Use uma semicircunferência para construir sobre $segment(AB)$ um triângulo retângulo em $C$. O lado $segment(AC)$ deve medir {leg}.
  1: {de: Mittelpunkt $M$ der Strecke bestimmen und den Thaleskreis zeichnen., en: Find the midpoint $M$ and draw the semicircle., pt: Marque o ponto médio $M$ e trace a semicircunferência.}
  2: {de: "Der Kreis um $A$ mit Radius {leg} schneidet ihn in $C$.", en: "An arc around $A$ with radius {leg} cuts it at $C$.", pt: "O arco de centro $A$ e raio {leg} a corta em $C$."}
  3: {de: $C$ mit $A$ und $B$ verbinden., en: Join $C$ to $A$ and $B$., pt: Ligue $C$ a $A$ e a $B$.}
tangents:
  ask:
    de: Konstruiere die beiden Tangenten von $P$ an den Kreis um $M$. Nenne die Berührpunkte $A$ und $B$. Deine Hilfslinien müssen sichtbar bleiben.
    en: Construct the two tangents from $P$ to the circle around $M$. Label the points of contact $A$ and $B$. Leave your construction lines visible.
    pt: Construa as duas tangentes à circunferência de centro $M$ que passam por $P$. Chame os pontos de tangência de $A$ e $B$. Deixe visíveis os traços auxiliares.
  1: {de: Mittelpunkt $N$ von $segment(MP)$ konstruieren., en: Construct the midpoint $N$ of $segment(MP)$., pt: Construa o ponto médio $N$ de $segment(MP)$.}
  2:
    de: Der Thaleskreis um $N$ schneidet den Kreis in $A$ und $B$.
    en: The circle around $N$ through $M$ cuts the given circle at $A$ and $B$.
    pt: A circunferência de centro $N$ que passa por $M$ corta a circunferência dada em $A$ e $B$.
  3: {de: Die Geraden $PA$ und $PB$ zeichnen., en: Draw the lines $PA$ and $PB$., pt: Trace as retas $PA$ e $PB$.}
mistakes:
  other_part:
    de: Angegeben wird der andere Teil des rechten Winkels.
    en: This is the other part of the right angle.
    pt: Indica-se a outra parte do ângulo reto.
