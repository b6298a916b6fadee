title: {de: Kreisfläche, en: Area of circles, pt: Área do círculo}
subject: math
concepts: [area_circles]
grades: [6, 10]
codes: [7.G.B.4, BY-GYM-M8-7-1, ENG-KS3-G-2, EF08MA19, EM13MAT307]
---
known: {de: "Kreis mit dem Flächeninhalt {area}", en: "A circle with an area of {area}", pt: "Círculo com área de {area}"}
corners: {de: Der Kreis berührt alle Seiten des Quadrats. Berechne den Inhalt der gefärbten Fläche., en: The circle touches every side of the square. Find the shaded area., pt: O círculo toca todos os lados do quadrado. Calcule a área pintada.}
discs:
  sprinkler:
    text: {de: "Ein Rasensprenger bewässert einen Kreis mit {size} {across:Durchmesser|Radius}.", en: "A sprinkler waters a circle with a {across:diameter|radius} of {size}.", pt: "Um aspersor irriga um círculo de {size} de {across:diâmetro|raio}."}
    ask: {de: "Wie groß ist die bewässerte Fläche?", en: "What area does it water?", pt: "Qual é a área irrigada?"}
    answer: {de: "Er bewässert etwa {answer}.", en: "It waters about {answer}.", pt: "A área irrigada é de cerca de {answer}."}
  stage:
    text: {de: "Eine runde Bühne hat einen {across:Durchmesser|Radius} von {size}.", en: "A circular stage has a {across:diameter|radius} of {size}.", pt: "Um palco circular tem {size} de {across:diâmetro|raio}."}
    ask: {de: "Wie groß ist ihre Fläche?", en: "What is its area?", pt: "Qual é a área do palco?"}
    answer: {de: "Die Bühne ist etwa {answer} groß.", en: "The area of the stage is about {answer}.", pt: "O palco tem cerca de {answer}."}
ring:
  text: {de: "Um ein rundes Beet mit {r} Radius führt ein {width} breiter Weg.", en: "A circular flower bed has a radius of {r}. The path around it is {width} wide.", pt: "Um canteiro circular tem {r} de raio. Em volta dele há um caminho de {width} de largura."}
  ask: {de: "Welchen Flächeninhalt hat der Weg?", en: "What is the area of the path?", pt: "Qual é a área do caminho?"}
  answer: {de: "Der Weg ist etwa {answer} groß.", en: "The area of the path is about {answer}.", pt: "O caminho tem cerca de {answer}."}
match_areas: {de: Ordne jedem Kreis seinen Flächeninhalt zu., en: Match each circle with its area., pt: Associe cada círculo à sua área.}
mistakes:
  mixed_up: {de: Die Formeln für Umfang und Fläche werden vermischt., en: The formulas for circumference and area are mixed., pt: Misturam-se as fórmulas do comprimento e da área.}
  width_as_radius: {de: Die Breite des Wegs wird als Radius genommen., en: The width of the path is used as a radius., pt: A largura do caminho é usada como raio.}
