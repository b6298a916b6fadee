find:
  de: "Berechne {wanted}. Begründe jeden Schritt."
  en: "Find {wanted}. Give a reason for each step."
  en-GB: "Work out the size of angle {wanted}. Give a reason for each step."
  pt: "Calcule a medida de {wanted}. Justifique cada passo."
how_large:
  de: "Wie groß ist {wanted}? Rechne, ohne zu messen."
  en: "What is the measure of angle {wanted}? Do not use a protractor."
  en-GB: "What is the size of angle {wanted}? Do not measure."
  pt: "Qual é a medida de {wanted}? Calcule sem medir."
is_size:
  de: "Der Winkel {wanted} ist {claimed} groß."
  en: "Angle {wanted} measures {claimed}."
  en-GB: "Angle {wanted} is {claimed}."
  pt: "O ângulo {wanted} mede {claimed}."
so_size:
  de: "{prompt} Also ist {wanted} {claimed} groß."
  en: "{prompt} So angle {wanted} is {claimed}."
  pt: "{prompt} Logo, {wanted} mede {claimed}."
solve:
  de: Stelle eine Gleichung auf und berechne $x$.
  en: Write an equation and solve it for $x$.
  pt: Escreva uma equação e calcule $x$.
reasons:
  straight:
    de: "Die Winkel bilden einen gestreckten Winkel:"
    en: "Angles on a straight line add up to 180°:"
    pt: "Os ângulos formam um ângulo raso:"
  adjacent:
    de: "Nebenwinkel ergänzen sich zu 180°:"
    en: "Angles on a straight line add up to 180°:"
    pt: "Ângulos suplementares somam 180°:"
  corner:
    de: "Die Winkel bilden einen rechten Winkel:"
    en: "Together the angles make a right angle:"
    pt: "Os ângulos formam um ângulo reto:"
  full:
    de: "Die Winkel bilden einen Vollwinkel:"
    en: "Angles around a point add up to 360°:"
    pt: "Os ângulos formam uma volta completa:"
  parts:
    de: "Die Teilwinkel ergeben zusammen den ganzen Winkel:"
    en: "The parts add up to the whole angle:"
    pt: "As partes, juntas, formam o ângulo todo:"
  vertical:
    de: "Scheitelwinkel sind gleich groß:"
    en: "Vertical angles are equal:"
    en-GB: "Vertically opposite angles are equal:"
    pt: "Ângulos opostos pelo vértice são congruentes:"
  corresponding:
    de: "Stufenwinkel an Parallelen sind gleich groß:"
    en: "Corresponding angles at parallel lines are equal:"
    pt: "Ângulos correspondentes em paralelas são congruentes:"
  alternate:
    de: "Wechselwinkel an Parallelen sind gleich groß:"
    en: "Alternate angles at parallel lines are equal:"
    pt: "Ângulos alternos em paralelas são congruentes:"
  triangle:
    de: "Winkelsumme im Dreieck:"
    en: "The angles of a triangle add up to 180°:"
    pt: "Os ângulos internos de um triângulo somam 180°:"
  quadrilateral:
    de: "Winkelsumme im Viereck:"
    en: "The angles of a quadrilateral add up to 360°:"
    pt: "Os ângulos internos de um quadrilátero somam 360°:"
  base:
    de: "Im gleichschenkligen Dreieck sind die Basiswinkel gleich groß:"
    en: "The base angles of an isosceles triangle are equal:"
    pt: "No triângulo isósceles, os ângulos da base são congruentes:"
  radii:
    de: "Zwei Seiten sind Radien, also sind die Basiswinkel gleich groß:"
    en: "Two sides are radii, so the base angles are equal:"
    pt: "Dois lados são raios, logo os ângulos da base são congruentes:"
  thales:
    de: "Satz des Thales:"
    en: "The angle in a semicircle is a right angle:"
    pt: "O ângulo inscrito em uma semicircunferência é reto:"
drawn:
  begun: {de: Ein Teil der Zeichnung stimmt, en: Part of the drawing is correct, pt: Parte do desenho está correta}
  whole: {de: Die ganze Zeichnung stimmt, en: The whole drawing is correct, pt: Todo o desenho está correto}
with_reason: {de: "{step}, mit Begründung", en: "{step}, with its reason", pt: "{step}, com justificativa"}
mistakes:
  copied:
    de: Ein gegebener Winkel wird übernommen, obwohl er nicht gleich groß ist.
    en: A given angle is copied, although the two are not equal.
    pt: Copia-se um ângulo dado, embora os dois não sejam congruentes.
  other_total:
    de: Es wird mit der falschen Winkelsumme gerechnet.
    en: The wrong angle total is used.
    pt: Usa-se a soma de ângulos errada.
  neighbour:
    de: Berechnet wird die Ergänzung des gesuchten Winkels zu 180°.
    en: This is 180° minus the angle that is asked for.
    pt: Calcula-se o suplemento do ângulo pedido.
  one_left_out:
    de: Ein Winkel wird in der Rechnung vergessen.
    en: One angle is left out of the calculation.
    pt: Um dos ângulos fica fora do cálculo.
  not_halved:
    de: Das Halbieren wird vergessen.
    en: The result is not halved.
    pt: Falta dividir por dois.
  halved:
    de: Es wird halbiert, wo nichts zu halbieren ist.
    en: An angle is halved that should not be.
    pt: Divide-se por dois sem necessidade.
  added:
    de: Die Winkel werden addiert statt subtrahiert.
    en: The angles are added instead of subtracted.
    pt: Os ângulos são somados em vez de subtraídos.
