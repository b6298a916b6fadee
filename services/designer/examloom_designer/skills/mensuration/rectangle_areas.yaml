title: {de: Flächeninhalt von Rechtecken, en: Area of rectangles, pt: Área de retângulos}
subject: math
concepts: [area_rectangles]
grades: [3, 8]
codes: [3.MD.C.7b, 3.MD.D.8, 4.MD.A.3, BY-GYM-M5-4.2-3, ENG-Y5-ME-4, ENG-Y6-ME-4, ENG-Y6-ME-5, ENG-KS3-G-1, EF05MA19, EF05MA20, EF06MA24, EF06MA29, EF07MA31]
---
missing: {de: "Rechteck mit dem Flächeninhalt {area} und der Länge {a}", en: "A rectangle with an area of {area} and a length of {a}", pt: "Retângulo com área de {area} e comprimento de {a}"}
covers:
  lawn:
    text: {de: "Ein rechteckiger Rasen ist {a} lang und {b} breit.", en: "A rectangular lawn is {a} long and {b} wide.", pt: "Um gramado retangular tem {a} de comprimento e {b} de largura."}
    ask: {de: "Wie groß ist seine Fläche?", en: "What is its area?", pt: "Qual é a área do gramado?"}
    answer: {de: "Der Rasen ist {answer} groß.", en: "The area of the lawn is {answer}.", pt: "A área do gramado é {answer}."}
  mural:
    text: {de: "Eine Klasse bemalt ein rechteckiges Stück des Schulhofs. Es ist {a} lang und {b} breit.", en: "A class paints a rectangle on the playground. It is {a} long and {b} wide.", pt: "Uma turma pinta um retângulo no pátio. Ele tem {a} de comprimento e {b} de largura."}
    ask: {de: "Wie groß ist die bemalte Fläche?", en: "What area does the class paint?", pt: "Qual é a área pintada?"}
    answer: {de: "Die bemalte Fläche ist {answer} groß.", en: "The painted area is {answer}.", pt: "A área pintada é {answer}."}
carpet:
  text: {de: "Ein rechteckiges Beet ist {a} lang und {b} breit. Die Pflanzen für einen Quadratmeter kosten {price}.", en: "A rectangular flower bed is {a} long and {b} wide. Plants cost {price} per square {feet:foot|meter}.", en-GB: "A rectangular flower bed is {a} long and {b} wide. Plants cost {price} per square metre.", pt: "Um canteiro retangular tem {a} de comprimento e {b} de largura. As mudas custam {price} por metro quadrado."}
  ask: {de: "Wie viel kosten die Pflanzen für das ganze Beet?", en: "How much do plants for the whole bed cost?", pt: "Quanto custam as mudas para o canteiro todo?"}
  answer: {de: "Die Pflanzen kosten zusammen {answer}.", en: "The plants cost {answer} in all.", pt: "As mudas custam {answer} ao todo."}
pens:
  text: {de: "Ein rechteckiges Gehege ist {a} lang und {b} breit. Ein quadratisches Gehege hat denselben Umfang.", en: "A rectangular pen is {a} long and {b} wide. A square pen has the same perimeter.", pt: "Um cercado retangular mede {a} por {b}. Um cercado quadrado tem o mesmo perímetro."}
  ask: {de: "Welchen Flächeninhalt hat das quadratische Gehege?", en: "What is the area of the square pen?", pt: "Qual é a área do cercado quadrado?"}
  answer: {de: "Das quadratische Gehege ist {answer} groß.", en: "The area of the square pen is {answer}.", pt: "A área do cercado quadrado é {answer}."}
enlarged:
  text: {de: "Die Seiten eines Quadrats werden von {a} auf {b} verlängert.", en: "The sides of a square are enlarged from {a} to {b}.", pt: "Os lados de um quadrado são ampliados de {a} para {b}."}
  ask: {de: "Mit welchem Faktor wächst der Flächeninhalt?", en: "How many times as large does the area become?", pt: "Por quanto a área fica multiplicada?"}
  answer: {de: "Der Flächeninhalt wächst mit dem Faktor {answer}.", en: "The area becomes {answer} times as large.", pt: "A área fica multiplicada por {answer}."}
mistakes:
  one_side_twice: {de: Eine Seite wird mit sich selbst multipliziert., en: One side is multiplied by itself., pt: Um lado é multiplicado por ele mesmo.}
  doubled: {de: Wie beim Umfang wird verdoppelt., en: "The result is doubled, as for a perimeter.", pt: "O resultado é dobrado, como no perímetro."}
  subtracted: {de: Es wird subtrahiert statt dividiert., en: The side is subtracted instead of divided into the area., pt: Subtrai-se em vez de dividir.}
  same_area: {de: Gleicher Umfang wird für gleichen Flächeninhalt gehalten., en: Equal perimeters are taken to mean equal areas., pt: Supõe-se que perímetros iguais dão áreas iguais.}
