title: {de: Zylinder, en: Cylinders, pt: Cilindros}
subject: math
concepts: [cylinders, surface_area]
grades: [7, 11]
codes: [8.G.C.9, HSG-GMD.A.3, BY-GYM-M8-7-2, BY-GYM-M8-7-3, BY-GYM-M8-7-4, BY-GYM-M10-5-7, ENG-KS3-G-1, EF09MA19, EM13MAT309]
---
cylinder: {de: "Zylinder mit dem Radius {r} und der Höhe {h}", en: "A cylinder with a radius of {r} and a height of {h}", pt: "Cilindro com raio de {r} e altura de {h}"}
missing: {de: "Zylinder mit dem Volumen {volume} und dem Radius {r}", en: "A cylinder with a volume of {volume} and a radius of {r}", pt: "Cilindro com volume de {volume} e raio de {r}"}
tanks:
  silo:
    text: {de: "Ein zylinderförmiges Silo hat innen den Radius {r} und die Höhe {h}.", en: "A cylindrical grain bin has an inside radius of {r} and a height of {h}.", pt: "Um silo cilíndrico tem raio interno de {r} e altura de {h}."}
    ask: {de: "Wie viel Getreide passt hinein?", en: "What volume of grain does it hold?", pt: "Que volume de grãos cabe nele?"}
    answer: {de: "In das Silo passen etwa {answer}.", en: "The bin holds about {answer}.", pt: "Cabem cerca de {answer} no silo."}
  water:
    text: {de: "In einem zylinderförmigen Speicher mit {r} Radius steht das Wasser {h} hoch.", en: "The water in a cylindrical tank with a radius of {r} is {h} deep.", pt: "Em um reservatório cilíndrico de {r} de raio, a água atinge {h} de altura."}
    ask: {de: "Wie viel Wasser enthält er?", en: "What is the volume of the water?", pt: "Qual é o volume de água?"}
    answer: {de: "Der Speicher enthält etwa {answer} Wasser.", en: "The volume of the water is about {answer}.", pt: "Há cerca de {answer} de água."}
tin:
  text: {de: "Eine geschlossene zylinderförmige Dose hat den Radius {r} und die Höhe {h}.", en: "A closed cylindrical can has a radius of {r} and a height of {h}.", pt: "Uma lata cilíndrica fechada tem {r} de raio e {h} de altura."}
  ask: {de: "Wie viel Blech braucht man dafür mindestens?", en: "What area of metal is it made of?", pt: "Qual é a área de metal usada na lata?"}
  answer: {de: "Man braucht etwa {answer} Blech.", en: "It is made of about {answer} of metal.", pt: "São usados cerca de {answer} de metal."}
poured:
  text: {de: "In einem Zylinder mit {r} Radius steht Wasser {h} hoch. Es wird vollständig in einen leeren Zylinder mit {wide} Radius umgefüllt.", en: "A cylinder with a radius of {r} holds water to a depth of {h}. All of it is poured into an empty cylinder with a radius of {wide}.", pt: "Em um cilindro de {r} de raio, a água atinge {h} de altura. Toda ela é despejada em um cilindro vazio de {wide} de raio."}
  ask: {de: "Wie hoch steht das Wasser dort?", en: "How deep is the water now?", pt: "Que altura a água atinge nele?"}
  answer: {de: "Dort steht das Wasser {answer} hoch.", en: "The new depth is {answer}.", pt: "A água atinge {answer} de altura."}
on_base: {de: "Zylinder mit der Grundfläche {base} und der Höhe {h}", en: "A cylinder with a base area of {base} and a height of {h}", pt: "Cilindro com área da base de {base} e altura de {h}"}
mistakes:
  one_end: {de: Nur eine Kreisfläche wird gezählt., en: Only one of the circles is counted., pt: Conta-se apenas uma das bases.}
  level_kept: {de: Gleiches Volumen wird für gleiche Höhe gehalten., en: The same volume is taken to mean the same depth., pt: Supõe-se que o mesmo volume dá a mesma altura.}
