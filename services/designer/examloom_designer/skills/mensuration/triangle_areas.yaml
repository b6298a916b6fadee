title: {de: Flächeninhalt von Dreiecken, en: Area of triangles, pt: Área de triângulos}
subject: math
concepts: [area_triangles]
grades: [5, 10]
codes: [6.G.A.1, 7.G.B.6, BY-GYM-M6-2.1-2, ENG-Y6-ME-6, ENG-KS3-G-1, EF06MA24, EF07MA31, EF08MA19, EM13MAT307]
---
triangle: {de: "Dreieck mit der Grundseite {base} und der Höhe {height}", en: "A triangle with a base of {base} and a height of {height}", pt: "Triângulo com base de {base} e altura de {height}"}
missing: {de: "Dreieck mit dem Flächeninhalt {area} und der Grundseite {base}", en: "A triangle with an area of {area} and a base of {base}", pt: "Triângulo com área de {area} e base de {base}"}
things:
  sail:
    text: {de: "Ein dreieckiges Segel ist unten {base} breit und {height} hoch.", en: "A triangular sail has a base of {base} and a height of {height}.", pt: "A vela triangular de um barco tem {base} de base e {height} de altura."}
    ask: {de: "Wie groß ist die Segelfläche?", en: "What is the area of the sail?", pt: "Qual é a área da vela?"}
    answer: {de: "Das Segel ist {answer} groß.", en: "The area of the sail is {answer}.", pt: "A área da vela é {answer}."}
  gable:
    text: {de: "Der dreieckige Giebel einer Scheune ist {base} breit und {height} hoch. Er wird gestrichen.", en: "The triangular gable of a barn is {base} wide and {height} high. It is to be painted.", pt: "A fachada triangular de um chalé tem {base} de largura e {height} de altura. Ela será pintada."}
    ask: {de: "Wie groß ist die Fläche?", en: "What area is painted?", pt: "Qual é a área a ser pintada?"}
    answer: {de: "Es werden {answer} gestrichen.", en: "The painted area is {answer}.", pt: "A área a ser pintada é {answer}."}
heights:
  text: {de: "Eine Seite eines Dreiecks ist {base} lang, die zugehörige Höhe {height}. Eine andere Seite ist {side} lang.", en: "A triangle has a base of {base} and a matching height of {height}. Another side measures {side}.", pt: "Um lado de um triângulo mede {base}, e a altura relativa a ele, {height}. Outro lado mede {side}."}
  ask: {de: "Wie lang ist die Höhe zu dieser Seite?", en: "What is the height when that side is the base?", pt: "Quanto mede a altura relativa a esse outro lado?"}
  answer: {de: "Die Höhe zur anderen Seite ist {answer} lang.", en: "With the other side as the base, the height is {answer}.", pt: "A altura relativa ao outro lado mede {answer}."}
mistakes:
  both_halved: {de: Grundseite und Höhe werden beide halbiert., en: Both the base and the height are halved., pt: A base e a altura são ambas divididas por dois.}
  not_doubled: {de: Der Flächeninhalt wird vor dem Teilen nicht verdoppelt., en: The area is not doubled before dividing., pt: A área não é dobrada antes da divisão.}
