title: {de: Proportionale Zuordnungen, en: Proportional relationships, pt: Proporcionalidade em tabelas e gráficos}
subject: math
concepts: [direct_proportion]
grades: [7, 10]
codes: [7.RP.A.2a, 7.RP.A.2b, 7.RP.A.2c, 7.RP.A.2d, 8.EE.B.5, BY-GYM-M8-2-5, ENG-KS3-R-7, ENG-KS3-R-9, EF07MA17, EF08MA12, EF09MA08]
---
constant: {de: "In der Tabelle gilt $y = k*x$. Bestimme den Proportionalitätsfaktor $k$.", en: "In the table, $y = k*x$. Find the constant of proportionality $k$.", pt: "Na tabela, $y = k*x$. Determine a constante de proporcionalidade $k$."}
equation: {de: "$y$ ist direkt proportional zu $x$. Gib die Gleichung an.", en: "$y$ is directly proportional to $x$. Give the equation for $y$.", pt: "$y$ é diretamente proporcional a $x$. Indique a sentença que expressa $y$."}
pair: {de: "Zum $x$-Wert {a} gehört der $y$-Wert {b}.", en: "When $x$ is {a}, $y$ is {b}.", pt: "Quando $x$ vale {a}, $y$ vale {b}."}
is_proportional: {de: "In dieser Tabelle ist $y$ direkt proportional zu $x$.", en: "In this table, $y$ is directly proportional to $x$.", pt: "Nesta tabela, $y$ é diretamente proporcional a $x$."}
quotients: {de: "Die Quotienten sind {equal:gleich|verschieden}.", en: "The quotients are {equal:equal|different}.", pt: "Os quocientes são {equal:iguais|diferentes}."}
graph:
  stem: {de: "Der Graph zeigt, wie ein Becken gleichmäßig mit Wasser gefüllt wird.", en: "The graph shows a tank being filled at a steady rate.", pt: "O gráfico mostra um tanque sendo enchido com vazão constante."}
  time: {de: Zeit in min, en: Time (min), pt: Tempo (min)}
  water: {de: Wasser in l, en: Water (L), en-GB: Water (l), pt: Água (L)}
  rate: {de: "Lies den Punkt P ab. Wie viel Wasser fließt pro Minute zu?", en: "Use point P to find how much water flows in each minute.", pt: "Use o ponto P para descobrir quanta água entra por minuto."}
  point: {de: "Nach {a} Minuten sind {b} im Becken.", en: "After {a} minutes there are {b} in the tank.", pt: "Após {a} minutos, há {b} no tanque."}
  far: {de: "Wie viel Wasser ist nach {far} Minuten im Becken?", en: "How much water is in the tank after {far} minutes?", pt: "Quanta água haverá após {far} minutos?"}
printers:
  de: "Zwei Drucker drucken gleichmäßig $y$ Seiten in $x$ Minuten. Die Tabelle gilt für Drucker A, die Gleichung {rule} für Drucker B. Wie viele Seiten druckt A in {minutes} Minuten mehr als B?"
  en: "Two printers print $y$ pages in $x$ minutes at steady rates. The table is for printer A, and the equation {rule} is for printer B. How many more pages does A print than B in {minutes} minutes?"
  pt: "Duas impressoras imprimem $y$ páginas em $x$ minutos, em ritmo constante. A tabela é da impressora A, e a sentença {rule}, da impressora B. Quantas páginas A imprime a mais que B em {minutes} minutos?"
mistakes:
  first_value: {de: "Ein $y$-Wert wird als Faktor genommen.", en: "A value of $y$ is taken as the constant.", pt: "Um valor de $y$ é tomado como a constante."}
