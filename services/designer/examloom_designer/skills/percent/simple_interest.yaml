title: {de: Zinsrechnung, en: Simple interest, pt: Juros simples}
subject: math
concepts: [simple_interest]
grades: [6, 11]
codes: [7.RP.A.3, BY-GYM-M6-3-1, BY-GYM-M7-3-4, ENG-KS3-R-8, EM13MAT303]
---
one_year:
  ask: {de: Berechne die Zinsen für ein Jahr., en: Find the interest for one year., pt: Calcule os juros de um ano.}
  text: {de: "Kapital: {capital}, Zinssatz: {rate}", en: "{capital} at {rate} per year", pt: "Capital de {capital} à taxa de {rate} ao ano"}
earned:
  text:
    de: "{who} legt {capital} für ein Jahr zu einem Zinssatz von {rate} an."
    en: "{who} saves {capital} for {years} years at {rate} simple interest per year."
    pt: "{who} aplica {capital} por {years} anos, a juros simples de {rate} ao ano."
  ask: {de: "Wie viel Zinsen bekommt {who:er|sie}?", en: "How much interest does {who:he|she} earn in total?", pt: "Quanto {who:ele|ela} recebe de juros no total?"}
  answer: {de: "{who} bekommt {answer} Zinsen.", en: "{who} earns {answer} in interest.", pt: "{who} recebe {answer} de juros."}
months:
  text:
    de: "Ein Verein leiht sich {capital} für {months} Monate. Der Zinssatz beträgt {rate} pro Jahr."
    en: "A club borrows {capital} for {months} months at {rate} simple interest per year."
    pt: "Um clube toma {capital} emprestados por {months} meses, a juros simples de {rate} ao ano."
  ask: {de: "Wie viel Zinsen muss der Verein zahlen?", en: "How much interest does the club pay?", pt: "Quanto o clube paga de juros?"}
  answer: {de: "Der Verein zahlt {answer} Zinsen.", en: "The club pays {answer} in interest.", pt: "O clube paga {answer} de juros."}
rate:
  text:
    de: "Ein Guthaben von {capital} bringt in einem Jahr {interest} Zinsen."
    en: "Savings of {capital} earn {interest} of simple interest in {years} years."
    pt: "Um capital de {capital} rende {interest} de juros simples em {years} anos."
  ask: {de: "Wie hoch ist der Zinssatz?", en: "What is the annual interest rate?", pt: "Qual é a taxa anual de juros?"}
  answer: {de: "Der Zinssatz beträgt {answer}.", en: "The annual rate is {answer}.", pt: "A taxa é de {answer} ao ano."}
capital:
  text:
    de: "{who} bekommt für {who:sein|ihr} Sparguthaben nach einem Jahr {interest} Zinsen. Der Zinssatz beträgt {rate}."
    en: "An account pays {rate} simple interest per year. After {years} years, {who} has earned {interest} in interest."
    pt: "Uma aplicação paga juros simples de {rate} ao ano. Após {years} anos, {who} recebeu {interest} de juros."
  ask: {de: "Wie viel Geld hatte {who:er|sie} angelegt?", en: "How much did {who:he|she} put into the account?", pt: "Qual foi o capital aplicado?"}
  answer: {de: "{who} hatte {answer} angelegt.", en: "{who} put in {answer}.", pt: "O capital aplicado foi de {answer}."}
duration:
  text:
    de: "{who} legt {capital} zu {rate} pro Jahr an. Als {who:er|sie} das Konto auflöst, bekommt {who:er|sie} mit Zinsen {total} ausgezahlt."
    en: "{who} saves {capital} at {rate} simple interest per year. On closing the account, {who:he|she} gets back {total}, including the interest."
    pt: "{who} aplica {capital} a juros simples de {rate} ao ano. No resgate, recebe o montante de {total}."
  ask: {de: "Wie viele Monate war das Geld angelegt?", en: "For how many months was the money in the account?", pt: "Por quantos meses o dinheiro ficou aplicado?"}
  answer: {de: "Das Geld war {answer} Monate angelegt.", en: "The money was in the account for {answer} months.", pt: "O dinheiro ficou aplicado por {answer} meses."}
mistakes:
  months_as_years: {de: Die Monate werden wie Jahre gezählt., en: The months are counted as years., pt: Os meses são contados como anos.}
