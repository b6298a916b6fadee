title: {de: Pyramide und Kegel, en: Pyramids and cones, pt: Pirâmides e cones}
subject: math
concepts: [pyramids_cones]
grades: [8, 11]
codes: [8.G.C.9, HSG-GMD.A.3, BY-GYM-M10-5-3, BY-GYM-M10-5-7, EM13MAT309]
---
pyramid: {de: "Quadratische Pyramide mit der Grundkante {a} und der Höhe {h}", en: "A square pyramid with base edges of {a} and a height of {h}", pt: "Pirâmide de base quadrada com aresta da base de {a} e altura de {h}"}
cone: {de: "Kegel mit dem Radius {r} und der Höhe {h}", en: "A cone with a radius of {r} and a height of {h}", pt: "Cone com raio de {r} e altura de {h}"}
slanted: {de: "Kegel mit dem Radius {r} und der Mantellinie {side}", en: "A cone with a radius of {r} and a slant height of {side}", pt: "Cone reto com raio de {r} e geratriz de {side}"}
missing: {de: "Pyramide mit dem Volumen {volume} und der Grundfläche {base}", en: "A pyramid with a volume of {volume} and a base area of {base}", pt: "Pirâmide com volume de {volume} e área da base de {base}"}
heap:
  text: {de: "Ein kegelförmiger Sandhaufen hat den Radius {r} und ist {h} hoch.", en: "A pile of sand is a cone with a radius of {r} and a height of {h}.", pt: "Um monte de areia tem a forma de um cone com {r} de raio e {h} de altura."}
  ask: {de: "Wie viel Sand ist das?", en: "What is the volume of the sand?", pt: "Qual é o volume de areia?"}
  answer: {de: "Das sind etwa {answer} Sand.", en: "There is about {answer} of sand.", pt: "Há cerca de {answer} de areia."}
funnel:
  text: {de: "Ein kegelförmiges Gefäß hat oben den Radius {r}. Seine Mantellinie ist {slant} lang.", en: "A cone-shaped container has a radius of {r} and a slant height of {slant}.", pt: "Um recipiente em forma de cone reto tem raio de {r} e geratriz de {slant}."}
  ask: {de: "Welches Volumen hat das Gefäß?", en: "What is its volume?", pt: "Qual é o volume do recipiente?"}
  answer: {de: "Das Gefäß fasst etwa {answer}.", en: "The container holds about {answer}.", pt: "O volume é de cerca de {answer}."}
mistakes:
  half: {de: Es wird halbiert statt gedrittelt., en: A half is taken instead of a third., pt: Toma-se a metade em vez de um terço.}
  one_edge: {de: Die Grundkante wird als Grundfläche eingesetzt., en: An edge of the base is used as its area., pt: A aresta da base é usada como área da base.}
  as_cylinder: {de: Es wird die Formel für den Zylinder benutzt., en: The formula for a cylinder is used., pt: Usa-se a fórmula do cilindro.}
