title: {de: Kreisbogen und Kreissektor, en: Arcs and sectors, pt: Arcos e setores circulares}
subject: math
concepts: [arcs_sectors]
grades: [8, 10]
codes: [HSG-C.B.5, EF09MA11]
---
sector: {de: "Kreissektor mit dem Radius {r} und dem Mittelpunktswinkel {angle}", en: "A sector with a radius of {r} and an angle of {angle}", pt: "Setor circular com raio de {r} e ângulo central de {angle}"}
known: {de: "Kreissektor mit dem Radius {r} und der Bogenlänge {arc}", en: "A sector with a radius of {r} and an arc length of {arc}", pt: "Setor circular com raio de {r} e arco de comprimento {arc}"}
sprinkler:
  text: {de: "Ein Rasensprenger spritzt {r} weit und schwenkt dabei um {angle}.", en: "A sprinkler sprays to a distance of {r} and turns through {angle}.", pt: "Um aspersor alcança {r} e gira {angle}."}
  ask: {de: "Wie groß ist die bewässerte Fläche?", en: "What area does it water?", pt: "Qual é a área irrigada?"}
  answer: {de: "Er bewässert etwa {answer}.", en: "It waters about {answer}.", pt: "A área irrigada é de cerca de {answer}."}
edging:
  text: {de: "Ein Beet hat die Form eines Kreissektors mit {r} Radius und dem Mittelpunktswinkel {angle}. Es wird rundherum eingefasst.", en: "A flower bed is a sector with a radius of {r} and an angle of {angle}. A fence goes all the way around it.", pt: "Um canteiro é um setor circular de {r} de raio e ângulo central de {angle}. Ele será todo cercado."}
  ask: {de: "Wie lang ist die Einfassung?", en: "How long is the fence?", pt: "Qual será o comprimento da cerca?"}
  answer: {de: "Die Einfassung ist etwa {answer} lang.", en: "The fence is about {answer} long.", pt: "A cerca terá aproximadamente {answer}."}
mistakes:
  whole_circle: {de: Es wird mit dem ganzen Kreis gerechnet., en: The whole circle is used., pt: Usa-se o círculo inteiro.}
  other_part: {de: Es wird der Rest des Kreises berechnet., en: The rest of the circle is found., pt: Calcula-se o restante do círculo.}
