title: {de: Bruchteil und Ganzes, en: Fraction of an amount, pt: Fração de uma quantidade}
subject: math
concepts: [fraction_of_quantity]
grades: [1, 10]
codes: [5.NF.B.4a, EF06MA09, EF07MA08, ENG-Y2-FR-2, ENG-Y3-FR-2, ENG-Y3-FR-7, ENG-Y4-FR-3, ENG-Y5-FR-5, ENG-KS3-N-11, BY-GYM-M6-1.1-1]
---
of: {de: "{share} von {total}", en: "{share} of {total}", pt: "{share} de {total}"}
of_is: {de: "{prompt} ist {claimed}.", en: "{prompt} is {claimed}.", pt: "{prompt} é {claimed}."}
riddle:
  de: "{share} einer Zahl ist {known}. Wie heißt die Zahl?"
  en: "{share} of a number is {known}. What is the number?"
  pt: "Calculando {share} de um número, obtemos {known}. Qual é o número?"
more:
  de: "{a} von {x} ist mehr als {b} von {y}."
  en: "{a} of {x} is more than {b} of {y}."
  pt: "{a} de {x} é mais que {b} de {y}."
told: {all: "{start} {ask}"}
amounts:
  book:
    text:
      de: "Ein Buch hat {total} Seiten. {who} hat {share} davon gelesen."
      en: "A book has {total} pages. {who} has read {share} of them."
      pt: "Um livro tem {total} páginas. {who} já leu {share} delas."
    used: {de: "Wie viele Seiten sind das?", en: "How many pages is that?", pt: "Quantas páginas {who:ele|ela} leu?"}
    left: {de: "Wie viele Seiten muss {who:er|sie} noch lesen?", en: "How many pages are left to read?", pt: "Quantas páginas faltam?"}
    answer: {de: "Es sind {answer} Seiten.", en: "That is {answer} pages.", pt: "São {answer} páginas."}
  seats:
    text:
      de: "Ein Saal hat {total} Plätze. Der Anteil der besetzten Plätze ist {share}."
      en: "A hall has {total} seats. People sit in {share} of them."
      pt: "Uma sala tem {total} lugares. O público ocupa {share} deles."
    used: {de: "Wie viele Plätze sind besetzt?", en: "How many seats are taken?", pt: "Quantos lugares estão ocupados?"}
    left: {de: "Wie viele Plätze sind frei?", en: "How many seats are empty?", pt: "Quantos lugares estão livres?"}
    answer: {de: "Es sind {answer} Plätze.", en: "That is {answer} seats.", pt: "São {answer} lugares."}
  seeds:
    text:
      de: "{who} hat {total} Samen und sät {share} davon aus."
      en: "{who} has {total} seeds. {who:He|She} plants {share} of them."
      pt: "{who} tem {total} sementes e planta {share} delas."
    used: {de: "Wie viele Samen sät {who:er|sie} aus?", en: "How many seeds does {who:he|she} plant?", pt: "Quantas sementes {who:ele|ela} planta?"}
    left: {de: "Wie viele Samen bleiben übrig?", en: "How many seeds are left?", pt: "Quantas sementes sobram?"}
    answer: {de: "Es sind {answer} Samen.", en: "That is {answer} seeds.", pt: "São {answer} sementes."}
savings:
  text:
    de: "{who} gibt {share} {who:seiner|ihrer} Ersparnisse für einen Ausflug aus. Danach hat {who:er|sie} noch {left}. Wie viel Geld hatte {who:er|sie} vorher?"
    en: "{who} spends {share} of {who:his|her} savings on a trip. After that, {who:he|she} has {left} left. How much did {who:he|she} have at first?"
    pt: "{who} gasta {share} das suas economias em um passeio e fica com {left}. Quanto {who:ele|ela} tinha antes?"
  answer: {de: "{who} hatte {answer}.", en: "{who} had {answer}.", pt: "{who} tinha {answer}."}
mistakes:
  one_part: {de: Nur ein Teil wird berechnet., en: Only one part is found., pt: Calcula-se só uma das partes.}
  not_divided: {de: Das Teilen wird vergessen., en: The division is left out., pt: A divisão é esquecida.}
