title: {de: Ähnliche Figuren, en: Similar figures, en-GB: Similar shapes, pt: Semelhança de figuras}
subject: math
concepts: [similarity]
grades: [7, 12]
codes: [BY-GYM-M9-4-1, BY-GYM-M9-4-3, 8.G.A.4, 8.G.A.5, HSG-SRT.A.2, HSG-SRT.A.3, HSG-SRT.B.5, ENG-KS3-G-13, EF09MA12,
  EM13MAT308]
---
similar_triangles:
  de: "Die Dreiecke ABC und DEF sind ähnlich; A entspricht D und B entspricht E. Berechne $x$."
  en: "Triangles ABC and DEF are similar; A corresponds to D, and B to E. Find $x$."
  pt: "Os triângulos ABC e DEF são semelhantes; A corresponde a D, e B a E. Calcule $x$."
by_sides:
  de: "Ein Dreieck mit den Seiten {s0}, {s1} und {s2} ist ähnlich zu einem Dreieck mit den Seiten {l0}, {l1} und {l2}."
  en: "A triangle with sides of {s0}, {s1} and {s2} is similar to a triangle with sides of {l0}, {l1} and {l2}."
  pt: "Um triângulo de lados {s0}, {s1} e {s2} é semelhante a um triângulo de lados {l0}, {l1} e {l2}."
ratios: {de: "Die Verhältnisse entsprechender Seiten sind {equal:alle|nicht alle} gleich.", en: "The ratios of corresponding sides are {equal:all|not all} equal.", pt: "As razões entre lados correspondentes {equal:são|não são} todas iguais."}
by_angles:
  de: "Ein Dreieck mit den Winkeln {a} und {b} ist ähnlich zu einem mit {c} und {d}."
  en: "A triangle with angles of {a} and {b} is similar to one with {c} and {d}."
  pt: "Um triângulo com ângulos de {a} e {b} é semelhante a outro com {c} e {d}."
angles: {de: "Die Dreiecke stimmen {equal:in allen|nicht in allen} Winkeln überein.", en: "The triangles {equal:have|do not have} the same angles.", pt: "Os triângulos {equal:têm|não têm} os mesmos ângulos."}
photo:
  de: "Ein Foto ist {short} breit und {long} hoch. Es wird maßstäblich auf {new} Breite vergrößert. Wie hoch ist es dann?"
  en: "A photo is {short} wide and {long} high. An enlargement of it is {new} wide. How high is the enlargement?"
  pt: "Uma foto tem {short} de largura e {long} de altura. Uma ampliação dela tem {new} de largura. Qual é a altura da ampliação?"
shadow:
  de: "Ein senkrechter, {stick} hoher Pfosten wirft einen {cast} langen Schatten. Zur selben Zeit ist der Schatten {thing} {long} lang. Berechne dessen Höhe."
  en: "A vertical post {stick} tall casts a shadow {cast} long. At the same time, the shadow of {thing} is {long} long. Find its height."
  pt: "Uma estaca vertical de {stick} projeta uma sombra de {cast}. No mesmo instante, a sombra de {thing} mede {long}. Calcule a altura dela."
sun: {de: "Die Sonnenstrahlen sind parallel, die Dreiecke also ähnlich:", en: "The sun’s rays are parallel, so the triangles are similar:", pt: "Os raios de sol são paralelos; logo, os triângulos são semelhantes:"}
tall:
  tree:
    thing: {de: eines Baums, en: a tree, pt: uma árvore}
    answer: {de: "Der Baum ist {answer} hoch.", en: "The tree is {answer} tall.", pt: "A árvore tem {answer} de altura."}
  tower:
    thing: {de: eines Turms, en: a tower, pt: uma torre}
    answer: {de: "Der Turm ist {answer} hoch.", en: "The tower is {answer} tall.", pt: "A torre tem {answer} de altura."}
area:
  de: "Eine Figur mit dem Flächeninhalt {size} wird mit dem Faktor {factor} vergrößert. Welchen Flächeninhalt hat das Bild?"
  en: "A shape with an area of {size} is enlarged by a scale factor of {factor}. What is the new area?"
  pt: "Uma figura com {size} de área é ampliada na razão {factor}. Qual é a nova área?"
volume:
  de: "Ein Körper mit dem Volumen {size} wird mit dem Faktor {factor} vergrößert. Welches Volumen hat das Bild?"
  en: "A solid with a volume of {size} is enlarged by a scale factor of {factor}. What is the new volume?"
  pt: "Um sólido com {size} de volume é ampliado na razão {factor}. Qual é o novo volume?"
back:
  de: "Ähnliche Dreiecke haben die Flächeninhalte {small} und {large}. Eine Seite des kleineren ist {length} lang. Wie lang ist die entsprechende Seite des größeren?"
  en: "Similar triangles have areas of {small} and {large}. A side of the smaller triangle is {length} long. How long is the corresponding side of the larger?"
  pt: "Triângulos semelhantes têm áreas de {small} e {large}. Um lado do menor mede {length}. Quanto mede o lado correspondente do maior?"
mistakes:
  factor_only: {de: Nur der Ähnlichkeitsfaktor wird berechnet., en: Only the scale factor is found., pt: Calcula-se apenas a razão de semelhança.}
  cross_product: {de: Nach dem Multiplizieren wird nicht geteilt., en: The division is left out after multiplying., pt: Falta dividir depois de multiplicar.}
  unchanged: {de: Nur die Breite wird vergrößert., en: Only the width is enlarged., pt: Amplia-se apenas a largura.}
  linear: {de: Fläche oder Volumen sollen mit demselben Faktor wachsen wie die Längen., en: Area or volume is taken to grow by the same factor as length., pt: Supõe-se que a área ou o volume cresce na mesma razão que os comprimentos.}
  other_power: {de: Die Regeln für Fläche und Volumen werden verwechselt., en: The rules for area and volume are confused., pt: Confundem-se as regras da área e do volume.}
  times_power: {de: Der Faktor wird mit dem Exponenten multipliziert., en: The scale factor is multiplied by the exponent., pt: Multiplica-se a razão pelo expoente.}
