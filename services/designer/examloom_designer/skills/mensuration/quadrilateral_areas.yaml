title: {de: Parallelogramm und Trapez, en: Area of parallelograms and trapezoids, en-GB: Area of parallelograms and trapezia, pt: Área de paralelogramos e trapézios}
subject: math
concepts: [area_quadrilaterals]
grades: [5, 10]
codes: [6.G.A.1, 7.G.B.6, BY-GYM-M6-2.1-2, ENG-Y6-ME-6, ENG-KS3-G-1, EF07MA31, EF08MA19, EM13MAT307]
---
parallelogram: {de: "Parallelogramm mit der Grundseite {base} und der Höhe {height}", en: "A parallelogram with a base of {base} and a height of {height}", pt: "Paralelogramo com base de {base} e altura de {height}"}
trapezium: {de: "Trapez mit den parallelen Seiten {a} und {c} und der Höhe {height}", en: "A trapezoid with bases of {a} and {c} and a height of {height}", en-GB: "A trapezium with parallel sides of {a} and {c} and a height of {height}", pt: "Trapézio com bases de {a} e {c} e altura de {height}"}
missing: {de: "Parallelogramm mit dem Flächeninhalt {area} und der Grundseite {base}", en: "A parallelogram with an area of {area} and a base of {base}", pt: "Paralelogramo com área de {area} e base de {base}"}
plot:
  text: {de: "Ein Beet hat die Form eines Parallelogramms. Zwei Seiten sind {base} lang und haben {height} Abstand. Die anderen Seiten sind {slant} lang.", en: "A flower bed is a parallelogram. Two sides are {base} long and {height} apart. The other sides are {slant} long.", pt: "Um canteiro tem a forma de um paralelogramo. Dois lados medem {base} e distam {height} um do outro. Os outros lados medem {slant}."}
  ask: {de: "Wie groß ist das Beet?", en: "What is its area?", pt: "Qual é a área do canteiro?"}
  answer: {de: "Das Beet ist {answer} groß.", en: "The area of the bed is {answer}.", pt: "A área do canteiro é {answer}."}
swap:
  text: {de: "Ein trapezförmiges Grundstück hat parallele Seiten von {a} und {c} im Abstand von {height}. Es wird gegen ein gleich großes rechteckiges Grundstück getauscht, bei dem eine Seite {width} lang ist.", en: "A four-sided plot has parallel sides of {a} and {c}, which are {height} apart. It is swapped for a rectangular plot of equal area with one side of {width}.", pt: "Um terreno em forma de trapézio tem bases de {a} e {c} e altura de {height}. Ele é trocado por um terreno retangular de mesma área, com {width} de frente."}
  ask: {de: "Wie lang ist die andere Seite?", en: "How long is the other side?", pt: "Quanto mede o outro lado?"}
  answer: {de: "Die andere Seite ist {answer} lang.", en: "The other side is {answer} long.", pt: "O outro lado mede {answer}."}
rectangle:
  text: {de: "Ein Parallelogramm hat die Grundseite {base} und die Höhe {height}. Ein Rechteck mit demselben Flächeninhalt hat eine Seite von {width}.", en: "A parallelogram has a base of {base} and a height of {height}. A rectangle with the same area has a side of {width}.", pt: "Um paralelogramo tem base de {base} e altura de {height}. Um retângulo de mesma área tem um lado de {width}."}
  ask: {de: "Welchen Umfang hat das Rechteck?", en: "What is the perimeter of the rectangle?", pt: "Qual é o perímetro do retângulo?"}
  answer: {de: "Das Rechteck hat den Umfang {answer}.", en: "The perimeter of the rectangle is {answer}.", pt: "O perímetro do retângulo é {answer}."}
mistakes:
  one_base: {de: Nur eine der parallelen Seiten wird benutzt., en: Only one of the parallel sides is used., pt: Usa-se apenas uma das bases.}
