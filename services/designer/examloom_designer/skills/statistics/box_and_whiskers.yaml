title: {de: Boxplots, en: Box plots, pt: Diagramas de caixa (box-plot)}
subject: math
concepts: [box_plots]
grades: [6, 12]
codes: [6.SP.B.4, 6.SP.B.5c, 7.SP.B.3, 7.SP.B.4, HSS-ID.A.1, HSS-ID.A.2, EM13MAT407, BY-GYM-M7-4-2,
        BY-GYM-M7-4-3]
---
plots:
  quiz:
    intro:
      de: "{several:Die Boxplots zeigen|Der Boxplot zeigt} die Punktzahlen bei einem Quiz."
      en: "The box {several:plots show|plot shows} the scores in a quiz."
      pt: "{several:Os diagramas de caixa mostram|O diagrama de caixa mostra} as pontuações em um teste."
    axis: {de: Punkte, en: Points, pt: Pontos}
  waiting:
    intro:
      de: "{several:Die Boxplots zeigen|Der Boxplot zeigt}, wie lange Fahrgäste auf den Bus gewartet haben."
      en: "The box {several:plots show|plot shows} how long passengers waited for a bus."
      pt: "{several:Os diagramas de caixa mostram|O diagrama de caixa mostra} quanto tempo os passageiros esperaram pelo ônibus."
    axis: {de: Zeit in Minuten, en: Time in minutes, pt: Tempo em minutos}
  screens:
    intro:
      de: "{several:Die Boxplots zeigen|Der Boxplot zeigt}, wie viele Stunden Jugendliche pro Woche Musik hören."
      en: "The box {several:plots show|plot shows} how many hours a week some teenagers listen to music."
      pt: "{several:Os diagramas de caixa mostram|O diagrama de caixa mostra} quantas horas por semana alguns jovens ouvem música."
    axis: {de: Zeit in Stunden, en: Time in hours, pt: Tempo em horas}
read:
  median: {de: Lies den Median ab., en: "What is the median?", pt: "Qual é a mediana?"}
  lower: {de: Lies das untere Quartil ab., en: "What is the lower quartile?", pt: "Qual é o primeiro quartil?"}
  upper: {de: Lies das obere Quartil ab., en: "What is the upper quartile?", pt: "Qual é o terceiro quartil?"}
where:
  median:
    de: "Der Strich in der Box liegt bei {answer}."
    en: "The line inside the box is at {answer}."
    pt: "O traço dentro da caixa está em {answer}."
  lower: {de: "Die Box beginnt bei {answer}.", en: "The box starts at {answer}.", pt: "A caixa começa em {answer}."}
  upper: {de: "Die Box endet bei {answer}.", en: "The box ends at {answer}.", pt: "A caixa termina em {answer}."}
halves:
  de: "Die Quartile sind die Mediane der unteren und der oberen Hälfte: {low} und {high}."
  en: "The quartiles are the medians of the lower and the upper half: {low} and {high}."
  pt: "Os quartis são as medianas das metades inferior e superior: {low} e {high}."
quartiles_found: {de: Beide Quartile richtig, en: Both quartiles are correct, pt: Os dois quartis estão corretos}
find_quartiles:
  de: "Bestimme das untere Quartil, den Median und das obere Quartil."
  en: "Find the lower quartile, the median and the upper quartile. Use the median of each half for the quartiles."
  pt: "Determine o primeiro quartil, a mediana e o terceiro quartil. Para os quartis, use a mediana de cada metade."
draw_plot:
  de: Bestimme die nötigen Kenngrößen und zeichne einen Boxplot.
  en: Draw a box plot of the data. Use the median of each half for the quartiles.
  pt: "Construa o diagrama de caixa. Para os quartis, use a mediana de cada metade."
box_rule:
  de: "Die Box reicht von Quartil zu Quartil, die Antennen bis zum kleinsten und größten Wert."
  en: "The box runs from quartile to quartile, and the whiskers to the least and the greatest value."
  pt: "A caixa vai de um quartil ao outro, e as hastes vão até o menor e o maior valor."
box_drawn:
  de: Boxplot passt zu den eigenen Kenngrößen
  en: The plot fits the values found
  pt: Diagrama coerente com os valores obtidos
how_many:
  de: "Erfasst wurden {n} Personen. Bei etwa wie vielen liegt der Wert zwischen {a} und {b}?"
  en: "The data come from {n} people. About how many of them have a value between {a} and {b}?"
  pt: "Os dados são de {n} pessoas. Cerca de quantas têm valor entre {a} e {b}?"
quarters:
  de: "Jeder Abschnitt enthält etwa ein Viertel der Daten. Der Bereich umfasst {sections} {sections:Abschnitt|Abschnitte}."
  en: "Each section holds about a quarter of the data. The interval covers {sections} {sections:section|sections}."
  pt: "Cada trecho contém cerca de um quarto dos dados. O intervalo abrange {sections} {sections:trecho|trechos}."
share_found: {de: Anteil richtig erkannt, en: The share of the data is correct, pt: Fração dos dados correta}
compared:
  de: "Gruppe A hat den {higher:größeren|kleineren} Median, und die mittlere Hälfte ihrer Werte streut {closer:weniger|stärker} als bei Gruppe B."
  en: "Group A has the {higher:higher|lower} median, and the middle half of its values is {closer:less|more} spread out than in Group B."
  pt: "O grupo A tem a {higher:maior|menor} mediana, e a metade central dos seus valores é {closer:menos|mais} dispersa que a do grupo B."
medians: {de: "Mediane von A und B:", en: "Medians of A and B:", pt: "Medianas de A e B:"}
box_of:
  de: "Quartilsabstand von {group}:"
  en: "Interquartile range of {group}:"
  pt: "Amplitude interquartil de {group}:"
mistakes:
  box_and_whiskers:
    de: Spannweite und Quartilsabstand werden verwechselt.
    en: Range and interquartile range are confused.
    pt: Confunde-se a amplitude total com a interquartil.
  half_box:
    de: Nur ein Teil der Box wird gemessen.
    en: Only part of the box is measured.
    pt: Mede-se só uma parte da caixa.
