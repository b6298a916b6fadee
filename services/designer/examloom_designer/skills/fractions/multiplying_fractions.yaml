title: {de: Brüche multiplizieren, en: Multiplying fractions, pt: Multiplicação de frações}
subject: math
concepts: [multiply_fractions]
grades: [5, 10]
codes: [5.NF.B.4a, 5.NF.B.4b, 5.NF.B.5a, 5.NF.B.5b, 5.NF.B.6, EF07MA11, EF07MA12, ENG-Y6-FR-4, ENG-KS3-N-4, BY-GYM-M6-1.4-1, BY-GYM-M6-1.5-4]
---
compare:
  de: "Setze <, > oder = ein, ohne das Produkt auszurechnen."
  en: "Write <, > or = without finding the product."
  pt: "Complete com <, > ou =, sem calcular o produto."
scales:
  de: "Ein Faktor {shrinks:unter|über} 1 {shrinks:verkleinert|vergrößert} eine positive Zahl:"
  en: "A factor {shrinks:less|greater} than 1 makes a positive number {shrinks:smaller|larger}:"
  pt: "Um fator {shrinks:menor|maior} que 1 {shrinks:diminui|aumenta} um número positivo:"
rectangles:
  bed:
    text:
      de: "Ein rechteckiges Beet ist {a} lang und {b} breit. Berechne seinen Flächeninhalt."
      en: "A rectangular flower bed is {a} long and {b} wide. What is its area?"
      pt: "Um canteiro retangular tem {a} de comprimento e {b} de largura. Qual é a sua área?"
    answer: {de: "Der Flächeninhalt beträgt {answer}.", en: "The area is {answer}.", pt: "A área é {answer}."}
  banner:
    text:
      de: "Ein rechteckiges Banner ist {a} lang und {b} hoch. Wie groß ist seine Fläche?"
      en: "A rectangular banner is {a} long and {b} high. What is its area?"
      pt: "Uma faixa retangular tem {a} de comprimento e {b} de altura. Qual é a sua área?"
    answer: {de: "Die Fläche ist {answer} groß.", en: "The area is {answer}.", pt: "A área é {answer}."}
shares:
  music:
    text:
      de: "An einer Schule spielen {a} der Kinder ein Instrument. Von ihnen spielen {b} Gitarre. Welcher Anteil aller Kinder spielt Gitarre?"
      en: "At a school, {a} of the children play an instrument. Of these, {b} play the guitar. What fraction of all the children play the guitar?"
      pt: "Em uma escola, {a} dos alunos tocam um instrumento. Desses, {b} tocam violão. Que fração de todos os alunos toca violão?"
    answer: {de: "Der Anteil beträgt {answer}.", en: "{answer} of all the children play the guitar.", pt: "A fração é {answer}."}
  farm:
    text:
      de: "Ein Hof nutzt {a} seiner Fläche für Obst. Auf {b} der Obstfläche stehen Apfelbäume. Welcher Anteil der gesamten Fläche ist das?"
      en: "A farm uses {a} of its land for fruit. Apple trees cover {b} of that part. What fraction of all the land has apple trees?"
      pt: "Um sítio usa {a} do terreno como pomar. As laranjeiras ocupam {b} do pomar. Que fração do terreno todo tem laranjeiras?"
    answer: {de: "Das ist ein Anteil von {answer}.", en: "Apple trees cover {answer} of the land.", pt: "As laranjeiras ocupam {answer} do terreno."}
of_rest:
  text:
    de: "{who} spart {a} {who:seines|ihres} Taschengelds. Vom Rest gibt {who:er|sie} {b} für Bücher aus. Welchen Anteil des gesamten Taschengelds gibt {who:er|sie} für Bücher aus?"
    en: "{who} saves {a} of {who:his|her} birthday money. {who:He|She} spends {b} of the rest on books. What fraction of all the money is spent on books?"
    pt: "{who} guarda {a} da mesada. Do restante, gasta {b} com livros. Que fração da mesada toda {who:ele|ela} gasta com livros?"
  answer: {de: "{who} gibt {answer} des Taschengelds für Bücher aus.", en: "{who} spends {answer} of the money on books.", pt: "{who} gasta {answer} da mesada com livros."}
mistakes:
  always_larger: {de: "Annahme: Multiplizieren vergrößert immer.", en: Multiplying is thought always to make a number larger., pt: Supõe-se que multiplicar sempre aumenta.}
  always_smaller: {de: "Annahme: Ein Bruch als Faktor verkleinert immer.", en: Any fraction is thought to make a number smaller., pt: Supõe-se que toda fração diminui o número.}
