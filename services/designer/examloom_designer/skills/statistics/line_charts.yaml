title: {de: Liniendiagramme, en: Line graphs, pt: Gráficos de linhas}
subject: math
concepts: [line_graphs]
grades: [3, 10]
codes: [EF05MA24, EF06MA31, EF06MA32, EF09MA22, BY-GYM-M6-3-4, ENG-Y4-ST-1, ENG-Y5-ST-1, ENG-Y6-ST-1, ENG-KS3-S-2]
---
months:
  c1: {de: März, en: March, pt: março}
  c2: {de: April, en: April, pt: abril}
  c3: {de: Mai, en: May, pt: maio}
  c4: {de: Juni, en: June, pt: junho}
  c5: {de: Juli, en: July, pt: julho}
series:
  bikes:
    intro:
      de: "Ein Laden hält fest, wie viele Fahrräder er jeden Monat verkauft."
      en: A shop records how many bikes it sells each month.
      pt: Uma loja registra quantas bicicletas vende por mês.
    axis: {de: Fahrräder, en: Bikes, pt: Bicicletas}
    one:
      de: "Wie viele Fahrräder waren es im {a}?"
      en: "How many bikes were sold in {a}?"
      pt: "Quantas bicicletas foram vendidas em {a}?"
  ducks:
    intro:
      de: An einem See werden jeden Monat die Enten gezählt.
      en: The ducks on a lake are counted each month.
      pt: Os patos de um lago são contados todo mês.
    axis: {de: Enten, en: Ducks, pt: Patos}
    one:
      de: "Wie viele Enten waren es im {a}?"
      en: "How many ducks were there in {a}?"
      pt: "Quantos patos havia em {a}?"
  runners:
    intro:
      de: "Ein Verein zählt jeden Monat, wie viele Personen zum Lauftreff kommen."
      en: A club counts the runners at its monthly fun run.
      pt: Um clube conta os participantes da sua corrida mensal.
    axis: {de: Personen, en: Runners, pt: Participantes}
    one:
      de: "Wie viele Personen kamen im {a}?"
      en: "How many runners came in {a}?"
      pt: "Quantos foram os participantes em {a}?"
when:
  de: "In welchem Monat waren es {n}?"
  en: "In which month was the number {n}?"
  pt: "Em que mês a quantidade foi {n}?"
change:
  de: "Um wie viel war die Anzahl im {b} {up:größer|kleiner} als im {a}?"
  en: "How much {up:higher|lower} was the number in {b} than in {a}?"
  pt: "De {a} para {b}, quanto a quantidade {up:aumentou|diminuiu}?"
widest:
  de: "Wie groß ist der Unterschied zwischen dem größten und dem kleinsten Wert?"
  en: "What is the difference between the highest and the lowest value?"
  pt: "Qual é a diferença entre o maior e o menor valor?"
plot:
  de: "{entries}\n\nZeichne ein Liniendiagramm."
  en: "{entries}\n\nDraw a line graph."
  pt: "{entries}\n\nConstrua um gráfico de linhas."
mark:
  de: Über jedem Monat wird der Wert als Punkt markiert.
  en: Mark each value as a point above its month.
  pt: Marca-se um ponto para o valor de cada mês.
marked_right: {de: Alle Punkte richtig, en: All points are correct, pt: Todos os pontos corretos}
join:
  de: Benachbarte Punkte werden geradlinig verbunden.
  en: Join each point to the next with a straight line.
  pt: Ligam-se os pontos vizinhos com segmentos.
joined: {de: Punkte der Reihe nach verbunden, en: The points are joined in order, pt: Pontos ligados em ordem}
steepest:
  de: "Den stärksten Anstieg von einem Monat zum nächsten gab es von {a} auf {b}."
  en: "The biggest rise from one month to the next was from {a} to {b}."
  pt: "O maior aumento de um mês para o seguinte foi de {a} para {b}."
next_month:
  de: "Bis August {up:steigt|sinkt} die Anzahl noch einmal so stark wie von Juni auf Juli. Wie groß ist sie dann?"
  en: "In August the number {up:rises|falls} again, by as much as from June to July. What is it then?"
  pt: "Em agosto, a quantidade {up:aumenta|diminui} de novo, tanto quanto de junho para julho. Quanto ela passa a ser?"
