title: {de: Kreisumfang, en: Circumference, pt: Comprimento da circunferência}
subject: math
concepts: [circumference]
grades: [6, 10]
codes: [7.G.B.4, BY-GYM-M8-7-1, ENG-KS3-G-2, EF07MA33, EF08MA19]
---
known: {de: "Kreis mit dem Umfang {around}", en: "A circle with a circumference of {around}", pt: "Circunferência com {around} de comprimento"}
semicircle: {de: Berechne den Umfang der Halbkreisfläche., en: "Find the perimeter of the semicircle, including its straight side.", pt: "Calcule o perímetro do semicírculo, incluindo o lado reto."}
rims:
  pond:
    text: {de: "Ein runder Brunnen hat einen {across:Durchmesser|Radius} von {size}.", en: "A circular fountain has a {across:diameter|radius} of {size}.", pt: "Um chafariz circular tem {size} de {across:diâmetro|raio}."}
    ask: {de: "Wie lang ist sein Rand?", en: "How long is its edge?", pt: "Qual é o comprimento da borda?"}
    answer: {de: "Der Rand ist etwa {answer} lang.", en: "The edge is about {answer} long.", pt: "A borda mede cerca de {answer}."}
  carousel:
    text: {de: "Auf einem Karussell fährt {who} auf einem Kreis mit {size} {across:Durchmesser|Radius}.", en: "On a carousel, {who} moves in a circle with a {across:diameter|radius} of {size}.", pt: "Em um carrossel, {who} percorre uma circunferência de {size} de {across:diâmetro|raio}."}
    ask: {de: "Wie lang ist eine Runde?", en: "How far does {who:he|she} travel in one turn?", pt: "Que distância {who:ele|ela} percorre em uma volta?"}
    answer: {de: "Eine Runde ist etwa {answer} lang.", en: "One turn is about {answer} long.", pt: "Uma volta tem cerca de {answer}."}
track:
  text: {de: "Eine Laufbahn besteht aus zwei Geraden von je {straight} und zwei Halbkreisen mit {d} Durchmesser.", en: "A track has two straight parts of {straight} each and two semicircles with a diameter of {d}.", pt: "Uma pista tem duas retas de {straight} cada e duas semicircunferências de {d} de diâmetro."}
  ask: {de: "Wie lang ist eine Runde?", en: "How long is one lap?", pt: "Qual é o comprimento de uma volta?"}
  answer: {de: "Eine Runde ist etwa {answer} lang.", en: "One lap is about {answer} long.", pt: "Uma volta tem cerca de {answer}."}
mistakes:
  sides_left_out: {de: Der Radius wird als Durchmesser eingesetzt., en: The radius is used as the diameter., pt: O raio é usado como diâmetro.}
  formulas_mixed: {de: In der Umfangsformel wird der Radius quadriert., en: The radius is squared in the formula for the circumference., pt: O raio é elevado ao quadrado na fórmula do comprimento.}
  pi_forgotten: {de: Der Faktor π wird vergessen., en: The factor π is left out., pt: O fator π é esquecido.}
