title: {de: Streuung von Daten, en: Measures of spread, pt: Medidas de dispersão}
subject: math
concepts: [spread]
grades: [5, 12]
codes: [6.SP.A.2, 6.SP.A.3, 6.SP.B.5c, 7.SP.B.3, 7.SP.B.4, HSS-ID.A.2, EF07MA35, EF08MA25, EM13MAT316, BY-GYM-M7-4-3,
  ENG-KS3-S-1]
---
widened:
  de: "Zu den Zahlen {data} kommt eine weitere Zahl dazu. Die Spannweite ist dann {width}. Welche Zahl kann das sein? Gib beide Möglichkeiten an, die kleinere zuerst."
  en: "One more number is added to the list {data}. The range is then {width}. What could the number be? Give both possibilities, the smaller one first."
  pt: "Mais um número é incluído na lista {data}. A amplitude passa a ser {width}. Que número pode ser esse? Dê as duas possibilidades, começando pela menor."
so_far: {de: "Bisherige Spannweite:", en: "Range so far:", pt: "Amplitude inicial:"}
two_teams:
  de: "Zwei Teams vergleichen ihre Punkte aus den letzten Spielen.\n\nTeam A: {one}\n\nTeam B: {other}"
  en: "Two teams compare their points in recent games.\n\nTeam A: {one}\n\nTeam B: {other}"
  pt: "Duas equipes comparam seus pontos nos últimos jogos.\n\nEquipe A: {one}\n\nEquipe B: {other}"
steadier:
  de: Die Ergebnisse von Team A schwanken weniger als die von Team B.
  en: The scores of Team A vary less than those of Team B.
  pt: Os resultados da equipe A variam menos que os da equipe B.
range_of: {de: "Spannweite von {team}:", en: "Range of {team}:", pt: "Amplitude de {team}:"}
smaller_steadier:
  de: "Die kleinere Spannweite zeigt die geringere Schwankung:"
  en: "The smaller range shows less variation:"
  pt: "A menor amplitude indica menor variação:"
find_mad:
  de: Berechne die mittlere absolute Abweichung.
  en: Find the mean absolute deviation (MAD).
  pt: Calcule o desvio médio absoluto.
distances: {de: "Abstände zum Durchschnitt:", en: "Distances from the mean:", pt: "Distâncias até a média:"}
find_deviation:
  de: Berechne die Standardabweichung (teile durch die Anzahl der Werte). Runde auf eine Nachkommastelle.
  en: Find the population standard deviation. Round to one decimal place.
  pt: Calcule o desvio padrão populacional. Arredonde para uma casa decimal.
squares: {de: "Quadrate der Abweichungen:", en: "Squared deviations:", pt: "Quadrados dos desvios:"}
both_ranges:
  de: "Berechne für jedes Team die Spannweite der Punkte.\n\nTeam A: {one}\n\nTeam B: {other}"
  en: "Find the range of each team’s scores.\n\nTeam A: {one}\n\nTeam B: {other}"
  pt: "Calcule a amplitude dos pontos de cada equipe.\n\nEquipe A: {one}\n\nEquipe B: {other}"
further_apart:
  de: "Zwei Stichproben von Testergebnissen haben die Durchschnitte {low} und {high}. Die mittlere absolute Abweichung ist jeweils {spread}. Wievielmal so groß ist der Abstand der Durchschnitte?"
  en: "Random samples of test scores from two schools have means of {low} and {high}. Each has a mean absolute deviation (MAD) of {spread}. The difference between the means is how many times the MAD?"
  pt: "Amostras de notas de duas escolas têm médias {low} e {high}. Em ambas, o desvio médio absoluto é {spread}. A diferença entre as médias é quantas vezes esse desvio?"
other_end:
  de: "Bei einem Quiz ist die {upwards:niedrigste|höchste} Punktzahl {known}. Die Spannweite beträgt {width}. Was ist die {upwards:höchste|niedrigste} Punktzahl?"
  en: "The {upwards:lowest|highest} score in a quiz is {known}. The range is {width}. What is the {upwards:highest|lowest} score?"
  pt: "Em um jogo, a {upwards:menor|maior} pontuação foi {known}. A amplitude foi {width}. Qual foi a {upwards:maior|menor} pontuação?"
mistakes:
  gap_only: {de: Der Abstand wird nicht mit der Streuung verglichen., en: The difference is not compared with the spread., pt: A diferença não é comparada com a dispersão.}
  no_root:
    de: "Die Wurzel wird nicht gezogen; das ist die Varianz."
    en: "The square root is not taken; this is the variance."
    pt: "Não se extrai a raiz; essa é a variância."
