title: {de: Arithmetisches Mittel, en: The mean, pt: Média aritmética}
subject: math
concepts: [averages]
grades: [5, 12]
codes: [6.SP.A.3, 6.SP.B.5c, EF07MA35, EF08MA25, EM13MAT316, BY-GYM-M6-3-5, BY-GYM-M7-4-1, ENG-Y6-ST-2, ENG-KS3-S-1]
---
one_more:
  de: "Ein weiterer Wert kommt dazu. Wie groß muss er sein, damit der Durchschnitt auf {aim} steigt?"
  en: "One more value is added. What must it be to raise the mean to {aim}?"
  pt: "Mais um valor será incluído. Qual deve ser esse valor para que a média suba para {aim}?"
missing_value:
  de: "Der Durchschnitt von {n} Zahlen ist {mean}. Bis auf eine sind alle Zahlen bekannt: {data}. Wie heißt die fehlende Zahl?"
  en: "The mean of {n} numbers is {mean}. All but one of the numbers are known: {data}. What is the missing number?"
  pt: "A média de {n} números é {mean}. Conhecemos todos, menos um: {data}. Qual é o número que falta?"
tables:
  goals:
    text:
      de: "Die Tabelle zeigt, wie viele Tore ein Team in seinen Spielen erzielt hat. Berechne die durchschnittliche Zahl der Tore pro Spiel."
      en: The table shows how many goals a team scored in its games. Find the mean number of goals per game.
      pt: A tabela mostra quantos gols um time marcou em suas partidas. Calcule a média de gols por partida.
    value: {de: Tore, en: Goals, pt: Gols}
    count: {de: Anzahl der Spiele, en: Number of games, pt: Número de partidas}
  cars:
    text:
      de: "Bei einer Verkehrszählung wurde notiert, wie viele Personen in jedem Auto saßen. Berechne die durchschnittliche Zahl der Personen pro Auto."
      en: A traffic survey recorded how many people were in each car. Find the mean number of people per car.
      pt: Uma pesquisa de trânsito registrou quantas pessoas havia em cada carro. Calcule a média de pessoas por carro.
    value: {de: Personen, en: People, pt: Pessoas}
    count: {de: Anzahl der Autos, en: Number of cars, pt: Número de carros}
two_groups:
  de: "Bei einem Quiz erreichen {m} Kinder im Durchschnitt {a} Punkte, die übrigen {n} Kinder im Durchschnitt {b} Punkte."
  en: "In a quiz, {m} children have a mean score of {a} points. The other {n} children have a mean score of {b} points."
  pt: "Em uma gincana, {m} crianças fizeram em média {a} pontos. As outras {n} crianças fizeram em média {b} pontos."
overall:
  de: "Der Durchschnitt aller Kinder liegt bei {answer} Punkten."
  en: "The mean score of all the children is {answer} points."
  pt: "A média de todas as crianças é de {answer} pontos."
mistakes:
  mean_for_value:
    de: Der Durchschnitt wird für den gesuchten Wert gehalten.
    en: The mean is taken for the missing value.
    pt: Toma-se a média pelo valor procurado.
  mean_of_means:
    de: "Die Durchschnitte werden gemittelt, obwohl die Gruppen verschieden groß sind."
    en: The means are averaged although the groups differ in size.
    pt: "Faz-se a média das médias, embora os grupos tenham tamanhos diferentes."
