title: {de: Geometrie mit Koordinaten, en: Coordinate geometry, pt: Ponto médio e distância}
subject: math
concepts: [coordinate_geometry]
grades: [8, 12]
codes: [8.G.B.8, HSG-GPE.B.4, HSG-GPE.B.6, EF09MA16]
---
two: {de: "{a} und {b}", en: "{a} and {b}", pt: "{a} e {b}"}
midpoint: {de: Berechne den Mittelpunkt der Strecke zwischen den Punkten., en: Find the midpoint of the segment between the points., pt: Calcule o ponto médio do segmento que une os pontos.}
length: {de: Berechne den Abstand der Punkte., en: Find the distance between the points., pt: Calcule a distância entre os pontos.}
endpoint:
  de: Die Strecke $segment(AB)$ beginnt bei {a} und hat den Mittelpunkt {m}. Berechne die Koordinaten des anderen Endpunkts $B$ und erkläre dein Vorgehen.
  en: The segment $segment(AB)$ starts at {a} and has the midpoint {m}. Find the coordinates of the other endpoint $B$, and explain your method.
  pt: O segmento $segment(AB)$ tem extremidade {a} e ponto médio {m}. Calcule as coordenadas da outra extremidade, $B$, e explique seu raciocínio.
is_parallelogram:
  de: Das Viereck mit den Ecken {a}, {b}, {c} und {d} ist ein Parallelogramm.
  en: The quadrilateral with vertices {a}, {b}, {c} and {d} is a parallelogram.
  pt: O quadrilátero de vértices {a}, {b}, {c} e {d} é um paralelogramo.
criterion: {de: Zwei Gegenseiten müssen parallel und gleich lang sein., en: Two opposite sides must be parallel and equal in length., pt: Dois lados opostos devem ser paralelos e congruentes.}
step: {de: "Von {start} nach {end} ändert sich x um {x} und y um {y}.", en: "From {start} to {end}, x changes by {x} and y by {y}.", pt: "De {start} a {end}, x varia {x} e y varia {y}."}
partition:
  de: "Der Punkt $P$ teilt die Strecke von {a} nach {b} im Verhältnis {m} zu {n}. Berechne seine Koordinaten."
  en: "Point $P$ divides the segment from {a} to {b} in the ratio {m} to {n}. Find its coordinates."
  pt: "O ponto $P$ divide o segmento de {a} até {b} na razão de {m} para {n}. Calcule suas coordenadas."
share_of_way: {de: "Anteil des Wegs von $A$ nach $B$:", en: "Fraction of the way from $A$ to $B$:", pt: "Fração do caminho de $A$ até $B$:"}
mistakes:
  other_end: {de: Das Verhältnis wird vom anderen Ende aus abgetragen., en: The ratio is measured from the other end., pt: A razão é tomada a partir da outra extremidade.}
  subtracted: {de: Die Koordinaten werden subtrahiert statt addiert., en: The coordinates are subtracted instead of added., pt: As coordenadas são subtraídas em vez de somadas.}
  not_halved: {de: Die Summen werden nicht halbiert., en: The sums are not halved., pt: As somas não são divididas por dois.}
  whole_step: {de: Angegeben wird der Weg von einem Punkt zum anderen., en: This is the step from one point to the other., pt: Indica-se o deslocamento de um ponto ao outro.}
  legs_added: {de: Die beiden Unterschiede werden nur addiert., en: The two differences are just added., pt: As duas diferenças são apenas somadas.}
  no_root: {de: Die Wurzel wird vergessen., en: The square root is forgotten., pt: Falta extrair a raiz.}
