title: {de: Temperatur, en: Temperature, pt: Temperatura}
subject: math
concepts: [temperature]
grades: [1, 6]
codes: [ENG-Y2-ME-1, EF04MA23, EF05MA19, EF06MA24]
---
read: {de: "Welche Temperatur zeigt das Thermometer?", en: "What temperature does the thermometer show?", pt: "Que temperatura o termômetro marca?"}
mark: {de: "Zeichne {amount} ein.", en: "Shade the thermometer to show {amount}.", pt: "Pinte o termômetro até {amount}."}
warmer: {de: "Wie viel wärmer ist es bei A als bei B?", en: "How much warmer is it at A than at B?", pt: "Quantos graus o termômetro A marca a mais que o B?"}
spread:
  text: {de: "Am Morgen sind es {low}. Am Mittag sind es {high}.", en: "In the morning it is {low}. At noon it is {high}.", pt: "Em um dia, a temperatura mínima foi {low} e a máxima foi {high}."}
  ask: {de: "Um wie viel ist es wärmer geworden?", en: "How much warmer is it at noon?", pt: "Qual foi a variação de temperatura?"}
  answer: {de: "Es ist um {answer} wärmer geworden.", en: "It is {answer} warmer at noon.", pt: "A variação foi de {answer}."}
morning:
  text: {de: "Vom Morgen bis zum Mittag wird es {rise} wärmer. Dann wird es {fall} kälter{more: und am Abend noch einmal {again}|}. Nun sind es {evening}.", en: "From morning to noon it gets {rise} warmer. Then it gets {fall} colder.{more: In the evening it drops another {again}.|} Now it is {evening}.", pt: "Da manhã até o meio-dia, a temperatura subiu {rise}. Depois, caiu {fall}.{more: À noite, caiu mais {again}.|} Agora faz {evening}."}
  ask: {de: "Wie warm war es am Morgen?", en: "What was the temperature in the morning?", pt: "Qual era a temperatura de manhã?"}
  answer: {de: "Am Morgen waren es {answer}.", en: "In the morning it was {answer}.", pt: "De manhã fazia {answer}."}
