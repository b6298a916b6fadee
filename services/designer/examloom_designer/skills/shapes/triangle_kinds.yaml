title: {de: Dreiecksarten, en: Kinds of triangles, pt: Tipos de triângulos}
subject: math
concepts: [classify_triangles]
grades: [3, 9]
codes: [4.G.A.2, 5.G.B.4, 7.G.A.2, EF06MA19, EF07MA24, BY-GYM-M7-5-2, BY-GYM-M7-5-3, ENG-Y4-PS-1, ENG-Y6-PS-3, ENG-KS3-G-7]
---
kinds:
  acute: {de: spitzwinklig, en: acute, en-GB: acute-angled, pt: acutângulo}
  right: {de: rechtwinklig, en: right, en-GB: right-angled, pt: retângulo}
  obtuse: {de: stumpfwinklig, en: obtuse, en-GB: obtuse-angled, pt: obtusângulo}
  equilateral: {de: gleichseitig, en: equilateral, pt: equilátero}
  isosceles: {de: gleichschenklig, en: isosceles, pt: isósceles}
  scalene: {de: unregelmäßig, en: scalene, pt: escaleno}
by_angles: {de: "Wie heißt das Dreieck nach seinen Winkeln?", en: "What kind of triangle is this, by its angles?", pt: "Como se classifica o triângulo quanto aos ângulos?"}
it_is: {de: "Dieses Dreieck ist {claimed}.", en: "By its angles, this triangle is {claimed}.", pt: "Este triângulo é {claimed}."}
largest: {de: Vergleiche den größten Winkel mit einem rechten Winkel., en: Compare the largest angle with a right angle., pt: Compare o maior ângulo com um ângulo reto.}
defined:
  isosceles: {de: Zwei Seiten sind gleich lang., en: Two sides are equally long., pt: Dois lados têm a mesma medida.}
  acute: {de: Alle Winkel sind kleiner als ein rechter Winkel., en: Every angle is smaller than a right angle., pt: Todos os ângulos são agudos.}
  right: {de: Ein Winkel ist ein rechter Winkel., en: One angle is a right angle., pt: Um dos ângulos é reto.}
  obtuse: {de: Ein Winkel ist größer als ein rechter Winkel., en: One angle is larger than a right angle., pt: Um dos ângulos é obtuso.}
sort: {de: Gegeben sind die Seiten eines Dreiecks. Kreuze den genauesten Namen an., en: These are the sides of a triangle. Choose its most exact name., pt: Estes são os lados de um triângulo. Marque o nome mais preciso.}
sides: {all: "{a}; {b}; {c}"}
exists: {de: "Es gibt ein Dreieck mit den Seitenlängen {a}, {b} und {c}.", en: "A triangle can have sides of {a}, {b} and {c}.", pt: "Existe um triângulo com lados de {a}, {b} e {c}."}
inequality: {de: Die beiden kürzeren Seiten müssen zusammen länger sein als die längste., en: The two shorter sides together must be longer than the longest side., pt: A soma dos dois lados menores deve ser maior que o lado maior.}
compared: {de: "Vergleiche {sum} mit {longest}.", en: "Compare {sum} with {longest}.", pt: "Compare {sum} com {longest}."}
third:
  de: Zwei Seiten eines Dreiecks sind {a} und {b} lang. Auch die dritte Seitenlänge ist ganzzahlig. Wie lang ist sie mindestens, wie lang höchstens? Begründe.
  en: Two sides of a triangle are {a} and {b} long. The third length is a whole number too. What are its least and its greatest possible values? Explain.
  pt: Dois lados de um triângulo medem {a} e {b}. A medida do terceiro também é inteira. Qual é a menor e qual é a maior medida possível? Justifique.
both: {de: "Ein Dreieck kann zugleich {first} und {second} sein.", en: "A triangle can be both {first} and {second} at the same time.", pt: "Um triângulo pode ser {first} e {second} ao mesmo tempo."}
possible:
  equilateral: {de: Im gleichseitigen Dreieck sind aber alle Winkel gleich groß und spitz., en: But the angles of an equilateral triangle are all equal and acute., pt: Mas os ângulos do triângulo equilátero são todos iguais e agudos.}
  isosceles: {de: Die beiden Seiten an diesem Winkel können gleich lang sein., en: The two sides at this angle can be equally long., pt: Os dois lados que formam esse ângulo podem ser iguais.}
draw: {de: "Ergänze einen Punkt $C$ so, dass das Dreieck {kind} ist.", en: "Add a point $C$ to make this kind of triangle: {kind}.", pt: "Marque um ponto $C$ para formar um triângulo {kind}."}
example: {de: Die Zeichnung zeigt eine von vielen Lösungen., en: The drawing shows one of many solutions., pt: O desenho mostra uma das muitas soluções.}
equal_legs:
  de: "Ein gleichschenkliges Dreieck hat die Seiten {a} und {b}. Wie lang ist die dritte Seite? Begründe."
  en: "An isosceles triangle has sides of {a} and {b}. How long is the third side? Explain."
  pt: "Um triângulo isósceles tem lados de {a} e {b}. Quanto mede o terceiro lado? Justifique."
too_short: {de: "Zweimal die kurze Seite reicht nicht:", en: "Two short sides do not reach:", pt: "Repetir o lado menor não basta:"}
long_enough: {de: "Mit zweimal der langen Seite geht es:", en: "Two long sides work:", pt: "Repetindo o lado maior, dá certo:"}
mistakes:
  not_checked: {de: "Es wird nicht geprüft, ob es das Dreieck gibt.", en: No such triangle can be built., pt: Não se verifica se o triângulo existe.}
  not_largest: {de: Der größte Winkel wird nicht geprüft., en: The largest angle is not checked., pt: O maior ângulo não é conferido.}
