title: {de: Kugel, en: Spheres, pt: Esferas}
subject: math
concepts: [spheres]
grades: [8, 11]
codes: [8.G.C.9, HSG-GMD.A.3, BY-GYM-M10-5-6, BY-GYM-M10-5-7, EM13MAT309]
---
sphere: {de: "Kugel mit dem {across:Durchmesser|Radius} {size}", en: "A sphere with a {across:diameter|radius} of {size}", pt: "Esfera com {across:diâmetro|raio} de {size}"}
known: {de: "Kugel mit dem Volumen {volume}", en: "A sphere with a volume of {volume}", pt: "Esfera com volume de {volume}"}
bowls:
  bowl:
    text: {de: "Eine Schüssel ist innen eine Halbkugel mit {d} Durchmesser.", en: "The inside of a bowl is a hemisphere with a diameter of {d}.", pt: "O interior de uma tigela é uma semiesfera de {d} de diâmetro."}
    ask: {de: "Welches Volumen fasst sie?", en: "What volume does it hold?", pt: "Qual é a capacidade da tigela?"}
    answer: {de: "Die Schüssel fasst etwa {answer}.", en: "The bowl holds about {answer}.", pt: "Cabem cerca de {answer} na tigela."}
  clay:
    text: {de: "{who} formt aus Ton eine volle Halbkugel mit {d} Durchmesser.", en: "{who} shapes clay into a solid hemisphere with a diameter of {d}.", pt: "{who} modela em argila uma semiesfera maciça de {d} de diâmetro."}
    ask: {de: "Wie viel Ton braucht {who:er|sie}?", en: "What volume of clay does {who:he|she} use?", pt: "Que volume de argila {who:ele|ela} usa?"}
    answer: {de: "{who} braucht etwa {answer} Ton.", en: "{who} uses about {answer} of clay.", pt: "{who} usa cerca de {answer} de argila."}
melted:
  text: {de: "Eine Wachskugel mit {large} Radius wird eingeschmolzen. Aus dem Wachs werden ohne Verlust Kugeln mit {small} Radius gegossen.", en: "A ball of wax with a radius of {large} is melted. All the wax is made into balls with a radius of {small}.", pt: "Uma esfera de cera de {large} de raio é derretida. Toda a cera é usada para fazer esferas de {small} de raio."}
  ask: {de: "Wie viele kleine Kugeln entstehen?", en: "How many small balls are made?", pt: "Quantas esferas pequenas são feitas?"}
  answer: {de: "Es entstehen {answer} kleine Kugeln.", en: "The wax makes {answer} small balls.", pt: "São feitas {answer} esferas pequenas."}
mistakes:
  squared: {de: Der Radius wird quadriert statt hoch drei genommen., en: The radius is squared instead of cubed., pt: O raio é elevado ao quadrado em vez de ao cubo.}
