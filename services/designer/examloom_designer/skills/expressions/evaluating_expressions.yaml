title:
  de: Termwerte berechnen
  en: Evaluating expressions
  en-GB: Substitution
  pt: Valor numérico de expressões algébricas
subject: math
concepts: [evaluate_expressions]
grades: [5, 10]
codes: [6.EE.A.2c, BY-GYM-M7-1.1-2, EF08MA06, ENG-Y6-AL-1, ENG-KS3-A-2]
---
evaluate:
  de: Berechne den Wert des Terms.
  en: "Find the value of {parts:the|each} expression."
  pt: Calcule o valor numérico.
at:
  de: "{whole} für {at}"
  en: "{whole} when {at}"
  pt: "{whole} para {at}"
has_value:
  de: "Für {at} hat der Term {whole} den Wert {claimed}."
  en: "When {at}, the value of {whole} is {claimed}."
  pt: "Para {at}, o valor de {whole} é {claimed}."
table:
  de: "Ergänze die Wertetabelle für den Term {whole}."
  en: "Complete the table of values for {whole}."
  pt: "Complete a tabela com os valores de {whole}."
told:
  all: "{text} {ask}"
money:
  EUR:
    de: Euro
    en: euros
    pt: euros
  USD:
    de: Dollar
    en: dollars
    pt: dólares
  GBP:
    de: Pfund
    en: pounds
    pt: libras
  BRL:
    de: Real
    en: reais
    pt: reais
hire:
  canoe:
    text:
      de: "Ein Kanu kostet für $n$ Stunden {whole} {money}."
      en: "Renting a canoe for $n$ hours costs {whole} {money}."
      en-GB: "Hiring a canoe for $n$ hours costs {whole} {money}."
      pt: "O aluguel de um caiaque por $n$ horas custa {whole} {money}."
    ask:
      de: "Wie viel kosten {n} Stunden?"
      en: "How much do {n} hours cost?"
      pt: "Quanto custam {n} horas?"
  shirts:
    text:
      de: "Eine Druckerei verlangt für $n$ bedruckte T-Shirts {whole} {money}."
      en: "A shop charges {whole} {money} to print $n$ T-shirts."
      pt: "Uma loja cobra {whole} {money} para estampar $n$ camisetas."
    ask:
      de: "Wie viel kosten {n} T-Shirts?"
      en: "How much do {n} T-shirts cost?"
      pt: "Quanto ela cobra por {n} camisetas?"
  bowling:
    text:
      de: "Beim Bowling kosten $n$ Spiele mit Leihschuhen {whole} {money}."
      en: "At a bowling alley, $n$ games and shoes cost {whole} {money}."
      pt: "No boliche, $n$ partidas e o aluguel dos sapatos custam {whole} {money}."
    ask:
      de: "Wie viel zahlt man für {n} Spiele?"
      en: "What is the cost for {n} games?"
      pt: "Quanto se paga por {n} partidas?"
costs:
  de: "Es kostet {answer}."
  en: "The cost is {answer}."
  pt: "O custo é {answer}."
rival:
  de: "{text} Ein anderer Anbieter verlangt {other} {money}. Wie viel spart man für {at} mit dem günstigeren Angebot?"
  en: "{text} Another company charges {other} {money}. How much does the cheaper offer save when {at}?"
  pt: "{text} Um concorrente cobra {other} {money}. Quanto se economiza com a opção mais barata para {at}?"
saves:
  de: "Das {first:erste|zweite} Angebot ist um {answer} günstiger."
  en: "The {first:first|second} offer is {answer} cheaper."
  pt: "Com a {first:primeira|segunda} opção, a economia é de {answer}."
mistakes:
  digits_joined:
    de: Die Zahlen werden nebeneinandergeschrieben statt multipliziert.
    en: The numbers are written side by side instead of multiplied.
    pt: Os números são escritos lado a lado em vez de multiplicados.
  order:
    de: Die Regel „Punkt vor Strich“ wird nicht beachtet.
    en: The multiplication is not done before adding or subtracting.
    pt: A multiplicação não é feita antes da adição ou da subtração.
  bracket_ignored:
    de: Die Klammer wird nicht beachtet.
    en: The parentheses are ignored.
    en-GB: The brackets are ignored.
    pt: Os parênteses são ignorados.
  square_doubles:
    de: Die Zahl wird verdoppelt statt quadriert.
    en: The number is doubled instead of squared.
    pt: O número é dobrado em vez de elevado ao quadrado.
  squares_product:
    de: Der Faktor vor der Variablen wird mitquadriert.
    en: The coefficient is squared as well.
    pt: O coeficiente também é elevado ao quadrado.
  negative_square:
    de: Das Quadrat einer negativen Zahl wird negativ gerechnet.
    en: The square of a negative number is taken to be negative.
    pt: O quadrado de um número negativo é tomado como negativo.
