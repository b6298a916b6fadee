shapes:
  circle: {de: ein Kreis, en: a circle, pt: um círculo}
  triangle: {de: ein Dreieck, en: a triangle, pt: um triângulo}
  quadrilateral: {de: ein Viereck, en: a quadrilateral, pt: um quadrilátero}
  pentagon: {de: ein Fünfeck, en: a pentagon, pt: um pentágono}
  hexagon: {de: ein Sechseck, en: a hexagon, pt: um hexágono}
  heptagon: {de: ein Siebeneck, en: a heptagon, pt: um heptágono}
  octagon: {de: ein Achteck, en: an octagon, pt: um octógono}
  square: {de: ein Quadrat, en: a square, pt: um quadrado}
  rectangle: {de: ein Rechteck, en: a rectangle, pt: um retângulo}
  rhombus: {de: eine Raute, en: a rhombus, pt: um losango}
  parallelogram: {de: ein Parallelogramm, en: a parallelogram, pt: um paralelogramo}
  trapezoid: {de: ein Trapez, en: a trapezoid, en-GB: a trapezium, pt: um trapézio}
  kite: {de: ein Drachenviereck, en: a kite, pt: uma pipa}
solids:
  cube: {de: ein Würfel, en: a cube, pt: um cubo}
  cuboid: {de: ein Quader, en: a rectangular prism, en-GB: a cuboid, pt: um bloco retangular}
  prism: {de: ein Prisma, en: a prism, pt: um prisma}
  pyramid: {de: eine Pyramide, en: a pyramid, pt: uma pirâmide}
  cylinder: {de: ein Zylinder, en: a cylinder, pt: um cilindro}
  cone: {de: ein Kegel, en: a cone, pt: um cone}
  sphere: {de: eine Kugel, en: a sphere, pt: uma esfera}
it_is: {de: "Das ist {claimed}.", en: "This is {claimed}.", pt: "Esta figura é {claimed}."}
drawn:
  begun: {de: Ein Teil der Zeichnung stimmt, en: Part of the drawing is correct, pt: Parte do desenho está correta}
  half: {de: Mindestens die Hälfte stimmt, en: At least half of it is correct, pt: Pelo menos metade está correta}
  nearly: {de: Höchstens ein Fehler, en: There is at most one error, pt: Há no máximo um erro}
  whole: {de: Die ganze Zeichnung stimmt, en: The whole drawing is correct, pt: Todo o desenho está correto}
mistakes:
  other_name: {de: Die Namen werden verwechselt., en: The names are mixed up., pt: Os nomes são confundidos.}
  one_missed: {de: Beim Zählen wird etwas ausgelassen., en: One is missed in counting., pt: Falta um na contagem.}
  one_twice: {de: Etwas wird doppelt gezählt., en: One is counted twice., pt: Um é contado duas vezes.}
