title: {de: Indirekte Proportionalität, en: Inverse proportion, pt: Grandezas inversamente proporcionais}
subject: math
concepts: [inverse_proportion]
grades: [7, 10]
codes: [BY-GYM-M8-3-3, ENG-KS3-R-9, EF07MA17, EF08MA12, EF08MA13, EF09MA08]
---
value:
  ask: {de: "$y$ ist umgekehrt proportional zu $x$.", en: "$y$ is inversely proportional to $x$.", pt: "$y$ é inversamente proporcional a $x$."}
  text: {de: "Zum $x$-Wert {known} gehört der $y$-Wert {worth}. Welcher $y$-Wert gehört zu {wanted}?", en: "When $x$ is {known}, $y$ is {worth}. What is $y$ when $x$ is {wanted}?", pt: "Quando $x$ vale {known}, $y$ vale {worth}. Quanto vale $y$ quando $x$ vale {wanted}?"}
constant: {de: "In der Tabelle gilt $y = k/x$. Bestimme $k$.", en: "In the table, $y = k/x$. Find $k$.", pt: "Na tabela, $y = k/x$. Determine $k$."}
is_inverse: {de: "In dieser Tabelle ist $y$ umgekehrt proportional zu $x$.", en: "In this table, $y$ is inversely proportional to $x$.", pt: "Nesta tabela, $y$ é inversamente proporcional a $x$."}
products: {de: "Die Produkte sind {equal:gleich|nicht alle gleich}.", en: "The products are {equal:equal|not all equal}.", pt: "Os produtos {equal:são|não são todos} iguais."}
pumps:
  text: {de: "{known} gleiche Pumpen leeren ein Becken in {worth}. Nun arbeiten {wanted} solche Pumpen.", en: "{known} identical pumps take {worth} to empty a pool. This time, {wanted} of these pumps are used.", pt: "{known} bombas iguais esvaziam uma piscina em {worth}. Desta vez, serão usadas {wanted} dessas bombas."}
  ask: {de: "Wie lange brauchen sie?", en: "How long do they take?", pt: "Quanto tempo elas levam?"}
  answer: {de: "Die Pumpen brauchen {answer}.", en: "The pumps take {answer}.", pt: "As bombas levam {answer}."}
cabin:
  text: {de: "Eine Hütte wird zu einem festen Preis vermietet. Teilen sich {known} Personen die Miete, zahlt jede Person {worth}.", en: "A cabin is rented for a fixed price. If {known} people share the cost, each pays {worth}.", pt: "Uma casa é alugada por um preço fixo. Com {known} pessoas, cada uma paga {worth}."}
  ask: {de: "Wie viel zahlt jede Person, wenn es {wanted} Personen sind?", en: "How much does each pay if {wanted} people share it?", pt: "Quanto cada uma paga se forem {wanted} pessoas?"}
  answer: {de: "Jede Person zahlt {answer}.", en: "Each person pays {answer}.", pt: "Cada pessoa paga {answer}."}
machines:
  text: {de: "{known} gleiche Maschinen brauchen für einen Auftrag {slow}. Er soll aber schon in {fast} fertig sein.", en: "{known} identical machines need {slow} for an order. It has to be finished in {fast} instead.", pt: "{known} máquinas iguais produzem uma encomenda em {slow}. Mas ela precisa ficar pronta em {fast}."}
  ask: {de: "Wie viele Maschinen braucht man zusätzlich?", en: "How many extra machines are needed?", pt: "Quantas máquinas a mais são necessárias?"}
  answer: {de: "Man braucht {answer} Maschinen zusätzlich.", en: "The order needs {answer} extra machines.", pt: "São necessárias {answer} máquinas a mais."}
breakdown:
  text: {de: "{pumps} gleiche Bagger würden eine Grube in {planned} ausheben. Nach {done} werden {broken} von ihnen abgezogen.", en: "{pumps} identical diggers would dig a pit in {planned}. After {done}, {broken} of them are taken away.", pt: "{pumps} escavadeiras iguais abririam uma vala em {planned}. Após {done}, {broken} delas são retiradas."}
  ask: {de: "Wie lange dauert die Arbeit nun insgesamt?", en: "How long does the whole job take now?", pt: "Quanto tempo dura o serviço todo?"}
  answer: {de: "Die Arbeit dauert insgesamt {answer}.", en: "The whole job takes {answer}.", pt: "O serviço todo dura {answer}."}
one_value:
  text:
    de: "$y$ ist umgekehrt proportional zu $x$. Zum $x$-Wert {known} gehört der $y$-Wert {worth}."
    en: "$y$ is inversely proportional to $x$. When $x$ is {known}, $y$ is {worth}."
    pt: "$y$ é inversamente proporcional a $x$. Quando $x$ vale {known}, $y$ vale {worth}."
  ask: {de: "Welcher $y$-Wert gehört zu {wanted}?", en: "What is $y$ when $x$ is {wanted}?", pt: "Quanto vale $y$ quando $x$ vale {wanted}?"}
mistakes:
  direct: {de: Es wird wie bei direkter Proportionalität gerechnet., en: The quantities are treated as directly proportional., pt: As grandezas são tratadas como diretamente proporcionais.}
