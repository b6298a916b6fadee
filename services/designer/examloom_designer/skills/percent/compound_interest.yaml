title: {de: Zinseszins, en: Compound interest, pt: Juros compostos}
subject: math
concepts: [compound_interest]
grades: [7, 11]
codes: [BY-GYM-M10-1-5, HSF-LE.A.1c, EF09MA05, EM13MAT303]
---
factor: {de: "Wie lautet der Zinsfaktor als Dezimalzahl?", en: "What is the yearly multiplier, as a decimal?", en-US: "What is the yearly growth factor, as a decimal?", pt: "Qual é o fator de aumento anual, na forma decimal?"}
yearly: {de: "Zinssatz {rate}:", en: "{rate} interest per year:", pt: "Juros de {rate} ao ano:"}
balance:
  ask: {de: "Berechne das Endkapital mit Zinseszins, auf Cent genau.", en: "Find the final balance, to the nearest cent. Interest is compounded yearly.", en-GB: "Work out the final balance with compound interest, to the nearest penny.", pt: "Calcule o montante a juros compostos, com aproximação de centavos."}
  text: {de: "{start} zu {rate} für {years} Jahre", en: "{start} at {rate} per year for {years} years", pt: "{start} a {rate} ao ano, por {years} anos"}
savings:
  text:
    de: "{who} legt {start} für {years} Jahre zu {rate} pro Jahr an. Die Zinsen werden mitverzinst."
    en: "{who} invests {start} for {years} years at {rate} interest, compounded yearly."
    pt: "{who} aplica {start} por {years} anos, a juros compostos de {rate} ao ano."
  ask: {de: "Wie hoch ist das Guthaben am Ende?{cent: Runde auf Cent.|}", en: "What is the final balance?{cent: Round to the nearest cent.|}", en-GB: "What is the final balance?{cent: Round to the nearest penny.|}", pt: "Qual é o montante final?{cent: Arredonde para centavos.|}"}
  answer: {de: "Am Ende beträgt das Guthaben {answer}.", en: "The final balance is {answer}.", pt: "O montante final é de {answer}."}
machine:
  text:
    de: "Eine Maschine kostet neu {start}. Jedes Jahr verliert sie {rate} des Werts, den sie zu Jahresbeginn hatte."
    en: "A new machine costs {start}. Each year it loses {rate} of the value that it had at the start of that year."
    pt: "Uma máquina nova custa {start}. A cada ano, ela perde {rate} do valor que tinha no início daquele ano."
  ask: {de: "Wie viel ist sie nach {years} Jahren wert?{cent: Runde auf Cent.|}", en: "What is it worth after {years} years?{cent: Round to two decimal places.|}", pt: "Quanto ela vale após {years} anos?{cent: Arredonde para centavos.|}"}
  answer: {de: "Nach {years} Jahren ist sie {answer} wert.", en: "After {years} years it is worth {answer}.", pt: "Após {years} anos, ela vale {answer}."}
advantage:
  text:
    de: "{start} sollen {years} Jahre lang zu {rate} pro Jahr angelegt werden. Bei Bank A werden die Zinsen mitverzinst, bei Bank B nicht."
    en: "{start} is to be invested for {years} years at {rate} per year. Bank A compounds the interest yearly. Bank B pays simple interest."
    pt: "Um capital de {start} será aplicado por {years} anos, a {rate} ao ano. O banco A paga juros compostos, e o banco B, juros simples."
  ask: {de: "Wie viel mehr erhält man bei Bank A?", en: "How much more does Bank A pay?", pt: "Quanto o banco A paga a mais?"}
  answer: {de: "Bei Bank A erhält man {answer} mehr.", en: "Bank A pays {answer} more.", pt: "O banco A paga {answer} a mais."}
principal:
  text:
    de: "{who} hat Geld zu {rate} pro Jahr angelegt. Mit Zinseszins ist es nach {years} Jahren auf {end} angewachsen."
    en: "{who} invested some money at {rate} interest, compounded yearly. After {years} years it has grown to {end}."
    pt: "{who} fez uma aplicação a juros compostos de {rate} ao ano. Após {years} anos, o montante é de {end}."
  ask: {de: "Wie hoch war das Anfangskapital?", en: "How much did {who:he|she} invest?", pt: "Qual foi o capital aplicado?"}
  answer: {de: "Das Anfangskapital betrug {answer}.", en: "{who} invested {answer}.", pt: "O capital aplicado foi de {answer}."}
growth:
  ask:
    de: "{start} werden zu {rate} pro Jahr angelegt, einmal ohne und einmal mit Zinseszins. Ergänze die Guthaben in der Tabelle."
    en: "{start} is invested at {rate} per year, once with simple and once with compound interest. Complete the table of balances."
    pt: "Um capital de {start} é aplicado a {rate} ao ano. Complete a tabela para comparar os montantes a juros simples e a juros compostos."
  after: {de: Guthaben nach, en: Balance after, pt: Montante após}
  simple: {de: ohne Zinseszins, en: Simple interest, pt: Juros simples}
  compound: {de: mit Zinseszins, en: Compound interest, pt: Juros compostos}
  one: {de: einem Jahr, en: one year, pt: um ano}
  two: {de: zwei Jahren, en: two years, pt: dois anos}
painting:
  text:
    de: "Der Wert eines Gemäldes steigt in {years} Jahren von {start} auf {end}, in jedem Jahr um denselben Prozentsatz."
    en: "In {years} years, the value of a painting rises from {start} to {end}. It rises by the same percentage each year."
    pt: "Em {years} anos, o valor de um quadro passa de {start} para {end}. A taxa de aumento é a mesma em cada ano."
  ask: {de: "Wie hoch ist dieser Prozentsatz?", en: "What is this percentage?", pt: "Qual é essa taxa anual?"}
  answer: {de: "Der Wert steigt jedes Jahr um {answer}.", en: "The value rises by {answer} each year.", pt: "O valor aumenta {answer} ao ano."}
rate_of_factor: {de: Das Guthaben wächst jedes Jahr mit diesem Faktor. Gib den Zinssatz an., en: The balance is multiplied by this factor each year. Give the interest rate., pt: O saldo é multiplicado por este fator a cada ano. Indique a taxa anual de juros.}
multiplied_by: {de: "Faktor {factor}:", en: "Factor {factor}:", pt: "Fator {factor}:"}
which_term: {de: "Welcher Term gibt das Guthaben am Ende an?", en: "Which expression gives the final balance?", pt: "Qual expressão dá o montante final?"}
formula:
  text:
    de: "Die Gleichung {rule} beschreibt ein Guthaben $y$ nach $x$ Jahren."
    en: "The equation {rule} gives the balance $y$ of an account after $x$ years."
    pt: "A função {rule} dá o montante $y$ de uma aplicação após $x$ anos."
  start: {de: "Wie hoch ist das Anfangskapital?", en: "How much was invested?", pt: "Qual foi o capital aplicado?"}
  rate: {de: "Wie hoch ist der Zinssatz?", en: "What is the yearly interest rate?", pt: "Qual é a taxa anual de juros?"}
debt:
  text:
    de: "Ein Betrieb zahlt eine Schuld von {start} erst nach {months} Monaten. Sie wächst jeden Monat um {rate}, mit Zinseszins."
    en: "A business repays a debt of {start} only after {months} months. It is charged {rate} interest per month, compounded monthly."
    pt: "Uma dívida de {start} só é paga após {months} meses, a juros compostos de {rate} ao mês."
  ask: {de: "Wie viel Zinsen fallen insgesamt an?{cent: Runde auf Cent.|}", en: "How much interest does it pay in all?{cent: Round to two decimal places.|}", pt: "Quanto se paga só de juros?{cent: Arredonde para centavos.|}"}
  answer: {de: "Die Zinsen betragen {answer}.", en: "The interest is {answer}.", pt: "Os juros são de {answer}."}
overall:
  text:
    de: "Ein Kapital wird {years} Jahre lang mit {rate} pro Jahr verzinst. Die Zinsen werden mitverzinst."
    en: "An investment earns {rate} interest for {years} years, compounded yearly."
    pt: "Um capital fica aplicado por {years} anos, a juros compostos de {rate} ao ano."
  ask: {de: "Um wie viel Prozent wächst es insgesamt?", en: "By what percentage does it grow in all?", pt: "Qual é a taxa acumulada no período?"}
  answer: {de: "Das Kapital wächst insgesamt um {answer}.", en: "It grows by {answer} in all.", pt: "A taxa acumulada no período é de {answer}."}
deposit:
  text:
    de: "{who} legt {start} zu {rate} pro Jahr mit Zinseszins an. Nach einem Jahr zahlt {who:er|sie} noch {more} ein."
    en: "{who} invests {start} at {rate} interest, compounded yearly. After one year, {who:he|she} adds {more}."
    pt: "{who} aplica {start} a juros compostos de {rate} ao ano. Após um ano, deposita mais {more}."
  ask: {de: "Wie hoch ist das Guthaben ein Jahr nach dieser Einzahlung?", en: "What is the balance one year after that?", pt: "Qual é o montante um ano após esse depósito?"}
  answer: {de: "Das Guthaben beträgt dann {answer}.", en: "The balance is then {answer}.", pt: "O montante é de {answer}."}
waiting:
  text:
    de: "Eine Anlage von {start} wächst jedes Jahr um {rate}, mit Zinseszins."
    en: "An investment of {start} earns {rate} interest, compounded yearly."
    pt: "Um capital de {start} é aplicado a juros compostos de {rate} ao ano."
  ask: {de: "Nach wie vielen vollen Jahren ist sie erstmals mehr als {target} wert?", en: "After how many whole years is it first worth more than {target}?", pt: "Após quantos anos completos o montante passa de {target} pela primeira vez?"}
  answer: {de: "Nach {answer} Jahren ist sie erstmals mehr als {target} wert.", en: "It is first worth more than {target} after {answer} years.", pt: "O montante passa de {target} após {answer} anos."}
worked:
  de: "Berechne mit dem Term {term}, worauf {start} in {years} Jahren bei {rate} Zinsen pro Jahr anwachsen."
  en: "Use {term} to find what {start} grows to in {years} years at {rate} compound interest."
  pt: "Use {term} para calcular o montante de {start} após {years} anos, a juros compostos de {rate} ao ano."
mistakes:
  year_short: {de: Es wird ein Jahr zu wenig gerechnet., en: One year too few is counted., pt: Conta-se um ano a menos.}
  times_years: {de: Der Faktor wird mit der Laufzeit multipliziert statt potenziert., en: The factor is multiplied by the time instead of raised to that power., pt: O fator é multiplicado pelo tempo em vez de elevado a ele.}
  rate_as_factor: {de: Der Zinssatz wird für den Zinsfaktor gehalten., en: The rate is used in place of the growth factor., pt: Usa-se a taxa no lugar do fator de aumento.}
  factor_as_rate: {de: Statt der Zunahme wird der neue Wert in Prozent angegeben., en: The new amount is given as a percentage instead of the increase., pt: O fator de aumento é dado como se fosse a taxa.}
  both_from_start: {de: Auch die zweite Einzahlung wird für beide Jahre verzinst., en: The second deposit is given interest for both years., pt: O segundo depósito rende pelos dois anos.}
  deposit_idle: {de: Die zweite Einzahlung wird nicht verzinst., en: The second deposit is given no interest., pt: O segundo depósito fica sem render.}
  halved: {de: Die gesamte Zunahme wird einfach halbiert., en: The total increase is simply halved., pt: O aumento total é apenas dividido por dois.}
  simple: {de: Es wird jedes Mal mit dem Anfangswert gerechnet., en: Each period’s change is taken of the starting amount., pt: A taxa de cada período é aplicada ao valor inicial.}
  extra_year: {de: Es wird ein Jahr zu viel gerechnet., en: One year too many is counted., pt: Conta-se um ano a mais.}
