title: {de: Volumen von Prismen, en: Volume of prisms, pt: Volume de prismas}
subject: math
concepts: [volume_prisms]
grades: [7, 10]
codes: [7.G.B.6, BY-GYM-M8-7-3, BY-GYM-M8-7-4, ENG-KS3-G-1, EF09MA19, EM13MAT309]
---
based: {de: "Prisma mit der Grundfläche {base} und der Höhe {height}", en: "A prism with a base area of {base} and a height of {height}", pt: "Prisma com área da base de {base} e altura de {height}"}
triangular: {de: "Ein Prisma ist {depth} hoch. Seine Grundfläche ist ein Dreieck mit der Grundseite {a} und der Höhe {b}.", en: "A prism has a length of {depth}. Its ends are triangles with a base of {a} and a height of {b}.", pt: "Um prisma tem {depth} de altura. Sua base é um triângulo com base de {a} e altura de {b}."}
missing: {de: "Prisma mit dem Volumen {volume} und der Grundfläche {base}:", en: "A prism with a volume of {volume} and a base area of {base}:", pt: "Prisma com volume de {volume} e área da base de {base}:"}
attic:
  text: {de: "Ein Dachraum ist ein {depth} langes Prisma. Sein dreieckiger Giebel ist {a} breit und {b} hoch.", en: "An attic is a prism that is {depth} long. Its triangular ends are {a} wide and {b} high.", pt: "Um sótão é um prisma de {depth} de comprimento. Sua frente triangular tem {a} de largura e {b} de altura."}
  ask: {de: "Wie groß ist sein Volumen?", en: "What is its volume?", pt: "Qual é o volume do sótão?"}
  answer: {de: "Der Dachraum hat das Volumen {answer}.", en: "The volume of the attic is {answer}.", pt: "O volume do sótão é {answer}."}
ditch:
  text: {de: "Ein gerader Kanal ist {long} lang und {depth} tief. Sein Querschnitt ist ein Trapez: oben {top} breit, unten {low}.", en: "A straight canal is {long} long and {depth} deep. Its flat sides slope from a width of {top} at the top to {low} at the bottom.", pt: "Um canal reto tem {long} de comprimento e {depth} de profundidade. Sua seção é um trapézio com bases de {top} e {low}."}
  ask: {de: "Wie viel Wasser fasst der Kanal?", en: "What volume of water does it hold when full?", pt: "Que volume de água cabe no canal?"}
  answer: {de: "Der Kanal fasst {answer}.", en: "The full canal holds {answer}.", pt: "Cabem {answer} no canal."}
