both: {all: "{first} {second}"}
pi:
  exact: {de: "Gib das Ergebnis als Vielfaches von $pi$ an.", en: "Give the answer in terms of $pi$.", pt: "Dê a resposta em função de $pi$."}
  rounded: {de: Runde auf eine Dezimalstelle., en: Round to one decimal place., pt: Arredonde para uma casa decimal.}
  school: {de: "Rechne mit {approx} für $pi$.", en: "Use {approx} for $pi$.", pt: "Use {approx} como valor de $pi$."}
find:
  perimeter: {de: Berechne den Umfang., en: Find the perimeter., en-GB: Work out the perimeter., pt: Calcule o perímetro.}
  area: {de: Berechne den Flächeninhalt., en: Find the area., en-GB: Work out the area., pt: Calcule a área.}
  circumference: {de: Berechne den Umfang des Kreises., en: Find the circumference., en-GB: Work out the circumference., pt: Calcule o comprimento da circunferência.}
  arc: {de: Berechne die Bogenlänge., en: Find the arc length., en-GB: Work out the arc length., pt: Calcule o comprimento do arco.}
  volume: {de: Berechne das Volumen., en: Find the volume., en-GB: Work out the volume., pt: Calcule o volume.}
  surface: {de: Berechne den Oberflächeninhalt., en: Find the total surface area., en-GB: Work out the total surface area., pt: Calcule a área total da superfície.}
  height: {de: Berechne die Höhe., en: Find the height., en-GB: Work out the height., pt: Calcule a altura.}
  radius: {de: Berechne den Radius., en: Find the radius., en-GB: Work out the radius., pt: Calcule o raio.}
  side: {de: Berechne die fehlende Seitenlänge., en: Find the missing side length., en-GB: Work out the missing side length., pt: Calcule a medida do lado que falta.}
  angle: {de: Berechne den Mittelpunktswinkel., en: Find the central angle., en-GB: Work out the angle of the sector., pt: Calcule o ângulo central.}
# In the neutral notation.
formulas:
  perimeter:
    rectangle: {de: "U = 2 * (a + b)", en: "P = 2 * (l + w)", pt: "P = 2 * (b + h)"}
    square: {de: "U = 4 * a", en: "P = 4 * s", pt: "P = 4 * l"}
  area:
    rectangle: {de: "A = a * b", en: "A = l * w", pt: "A = b * h"}
    square: {de: "A = a * a", en: "A = s * s", pt: "A = l * l"}
    triangle: {de: "A = 1/2 * g * h", en: "A = 1/2 * b * h", pt: "A = 1/2 * b * h"}
    parallelogram: {de: "A = g * h", en: "A = b * h", pt: "A = b * h"}
    trapezium: {de: "A = 1/2 * (a + c) * h", en: "A = 1/2 * (a + b) * h", pt: "A = 1/2 * (B + b) * h"}
    circle: {all: "A = pi * r^2"}
    sector: {de: "A = alpha/(360°) * pi * r^2", en: "A = theta/(360°) * pi * r^2", pt: "A = alpha/(360°) * pi * r^2"}
  circumference:
    radius: {de: "U = 2 * pi * r", en: "C = 2 * pi * r", pt: "C = 2 * pi * r"}
    diameter: {de: "U = pi * d", en: "C = pi * d", pt: "C = pi * d"}
  arc:
    sector: {de: "b = alpha/(360°) * 2 * pi * r", en: "s = theta/(360°) * 2 * pi * r", pt: "l = alpha/(360°) * 2 * pi * r"}
  volume:
    cuboid: {de: "V = l * b * h", en: "V = l * w * h", pt: "V = a * b * c"}
    cube: {de: "V = a * a * a", en: "V = s * s * s", pt: "V = a * a * a"}
    prism: {de: "V = G * h", en: "V = B * h", en-GB: "V = A * l", pt: "V = A_b * h"}
    cylinder: {all: "V = pi * r^2 * h"}
    pyramid: {de: "V = 1/3 * G * h", en: "V = 1/3 * B * h", pt: "V = 1/3 * A_b * h"}
    cone: {all: "V = 1/3 * pi * r^2 * h"}
    sphere: {all: "V = 4/3 * pi * r^3"}
    hemisphere: {all: "V = 2/3 * pi * r^3"}
  surface:
    cuboid: {de: "O = 2 * (l * b + l * h + b * h)", en: "S = 2 * (l * w + l * h + w * h)", pt: "A = 2 * (a * b + a * c + b * c)"}
    cube: {de: "O = 6 * a * a", en: "S = 6 * s * s", pt: "A = 6 * a * a"}
    cylinder: {de: "O = 2 * pi * r * (r + h)", en: "S = 2 * pi * r * (r + h)", pt: "A = 2 * pi * r * (r + h)"}
    cone: {de: "O = pi * r * (r + m)", en: "S = pi * r * (r + l)", pt: "A = pi * r * (r + g)"}
    sphere: {de: "O = 4 * pi * r^2", en: "S = 4 * pi * r^2", pt: "A = 4 * pi * r^2"}
given:
  rectangle: {de: "Rechteck mit den Seitenlängen {a} und {b}", en: "A rectangle with sides of {a} and {b}", pt: "Retângulo com lados de {a} e {b}"}
  square: {de: "Quadrat mit der Seitenlänge {a}", en: "A square with sides of {a}", pt: "Quadrado com lado de {a}"}
  circle: {de: "Kreis mit dem {across:Durchmesser|Radius} {size}", en: "A circle with a {across:diameter|radius} of {size}", pt: "Círculo com {across:diâmetro|raio} de {size}"}
  cuboid: {de: "Quader mit den Kantenlängen {a}, {b} und {c}", en: "A rectangular prism with edges of {a}, {b} and {c}", en-GB: "A cuboid with edges of {a}, {b} and {c}", pt: "Bloco retangular com arestas de {a}, {b} e {c}"}
  cube: {de: "Würfel mit der Kantenlänge {a}", en: "A cube with edges of {a}", pt: "Cubo com aresta de {a}"}
mistakes:
  area_for_perimeter: {de: Statt des Umfangs wird der Flächeninhalt berechnet., en: The area is found instead of the distance around., pt: Calcula-se a área em vez do contorno.}
  perimeter_for_area: {de: Statt des Flächeninhalts wird der Umfang berechnet., en: The distance around is found instead of the area., pt: Calcula-se o contorno em vez da área.}
  sides_left_out: {de: Nicht alle Seiten werden gezählt., en: Some sides are left out., pt: Alguns lados não são contados.}
  added: {de: Die Längen werden addiert statt multipliziert., en: The lengths are added instead of multiplied., pt: As medidas são somadas em vez de multiplicadas.}
  not_halved: {de: Das Halbieren wird vergessen., en: The halving is forgotten., pt: Falta dividir por dois.}
  halved: {de: "Es wird halbiert, obwohl die Formel das nicht verlangt.", en: The result is halved for no reason., pt: Divide-se por dois sem necessidade.}
  slant: {de: Die schräge Seite wird als Höhe genommen., en: The slanted side is used as the height., pt: O lado inclinado é usado como altura.}
  diameter_as_radius: {de: Der Durchmesser wird als Radius eingesetzt., en: The diameter is used as the radius., pt: O diâmetro é usado como raio.}
  not_squared: {de: Der Radius wird nicht quadriert., en: The radius is not squared., pt: O raio não é elevado ao quadrado.}
  one_part: {de: Nur ein Teil der Figur wird berechnet., en: Only one part of the shape is counted., pt: Só uma parte da figura é considerada.}
  gap_included: {de: Das fehlende Stück wird mitgerechnet., en: The missing piece is included., pt: A parte que falta é incluída.}
  last_step: {de: Der letzte Rechenschritt fehlt., en: The last step is left out., pt: Falta a última etapa.}
  base_only: {de: Nur die Grundfläche wird berechnet., en: Only the area of the base is found., pt: Calcula-se apenas a área da base.}
  surface_for_volume: {de: Statt des Volumens wird die Oberfläche berechnet., en: The surface area is found instead of the volume., pt: Calcula-se a área da superfície em vez do volume.}
  volume_for_surface: {de: Statt der Oberfläche wird das Volumen berechnet., en: The volume is found instead of the surface area., pt: Calcula-se o volume em vez da área da superfície.}
  faces_left_out: {de: Nicht alle Flächen werden gezählt., en: Some faces are left out., pt: Nem toda a superfície é contada.}
  no_third: {de: Das Teilen durch drei wird vergessen., en: The division by three is forgotten., pt: Falta dividir por três.}
  same_factor: {de: "Es wird angenommen, dass alles mit demselben Faktor wächst wie die Längen.", en: Everything is assumed to grow by the same factor as the lengths., pt: Supõe-se que tudo cresce na mesma razão que os comprimentos.}
  unit_factor: {de: Beim Umrechnen wird der falsche Faktor benutzt., en: The wrong factor is used to change the unit., pt: Usa-se o fator errado na conversão de unidades.}
  miscounted: {de: Beim Zählen wird etwas übersehen oder doppelt gezählt., en: Something is skipped or counted twice., pt: Algo é pulado ou contado duas vezes.}
