title: {de: Kreisdiagramme, en: Circle graphs, en-GB: Pie charts, pt: Gráficos de setores}
subject: math
concepts: [pie_charts]
grades: [5, 10]
codes: [EF07MA37, EF09MA22, BY-GYM-M6-3-3, ENG-Y6-ST-1, ENG-KS3-S-2]
---
asked:
  de: "{intro} Insgesamt waren es {n} Kinder."
  en: "{intro} There were {n} children in total."
  pt: "{intro} Ao todo, eram {n} crianças."
together:
  de: "Wie viel Prozent haben „{a}“ oder „{b}“ gewählt?"
  en: "What percentage chose “{a}” or “{b}”?"
  pt: "Que porcentagem escolheu “{a}” ou “{b}”?"
as_fraction:
  de: "Welcher Anteil hat „{a}“ gewählt? Gib einen vollständig gekürzten Bruch an."
  en: "What fraction chose “{a}”? Give it in its simplest form."
  pt: "Que fração escolheu “{a}”? Escreva-a na forma irredutível."
angle:
  de: "Berechne den Mittelpunktswinkel des Sektors „{a}“."
  en: "Calculate the angle of the sector for “{a}”."
  pt: "Calcule o ângulo central do setor “{a}”."
draw_pie:
  de: "{counts}\n\nBerechne die Mittelpunktswinkel und zeichne ein Kreisdiagramm."
  en: "{counts}\n\nCalculate the angles and draw a circle graph."
  en-GB: "{counts}\n\nWork out the angles and draw a pie chart."
  pt: "{counts}\n\nCalcule os ângulos centrais e construa um gráfico de setores."
angles_right: {de: Alle Winkel richtig, en: All angles are correct, pt: Todos os ângulos corretos}
sectors:
  de: Die Sektoren werden nacheinander angetragen und beschriftet.
  en: Draw the sectors one after another and label them.
  pt: Os setores são traçados em sequência e identificados.
from_one:
  de: "„{a}“ haben {k} Kinder gewählt. Wie viele Kinder haben „{b}“ gewählt?"
  en: "“{a}” was chosen by {k} children. How many children chose “{b}”?"
  pt: "A opção “{a}” foi escolhida por {k} crianças. Quantas escolheram “{b}”?"
angles_of:
  de: Welchen Mittelpunktswinkel bekommt dieser Anteil im Kreisdiagramm?
  en: What angle does this share get in a circle graph?
  en-GB: What angle does this share get in a pie chart?
  pt: Que ângulo central corresponde a esta parte em um gráfico de setores?
share_of_all: {de: "{part} aller Stimmen:", en: "{part} of all votes:", pt: "{part} dos votos:"}
from_angle:
  text:
    de: "Ein Kreisdiagramm zeigt, wie {n} Kinder zur Schule kommen. Der Sektor „Bus“ hat einen Winkel von {angle}."
    en: "A circle graph shows how {n} children get to school. The sector for the bus has an angle of {angle}."
    en-GB: "A pie chart shows how {n} children get to school. The sector for the bus has an angle of {angle}."
    pt: "Um gráfico de setores mostra como {n} crianças vão à escola. O setor do ônibus tem um ângulo de {angle}."
  ask: {de: "Wie viele Kinder fahren mit dem Bus?", en: "How many children take the bus?", pt: "Quantas crianças vão de ônibus?"}
  answer: {de: "Mit dem Bus fahren {answer} Kinder.", en: "The bus is taken by {answer} children.", pt: "Vão de ônibus {answer} crianças."}
mistakes:
  rest_angle:
    de: Es wird mit dem Rest des Kreises gerechnet.
    en: The rest of the circle is used.
    pt: Usa-se o restante do círculo.
  angle_for_count:
    de: Der Winkel wird für die Anzahl gehalten.
    en: The angle is taken for the number of children.
    pt: Toma-se o ângulo pela quantidade.
  rate_for_count:
    de: Der Prozentsatz wird für die Anzahl gehalten.
    en: The percentage is taken for the number of children.
    pt: Toma-se a porcentagem pela quantidade.
  equal_sectors:
    de: Alle Sektoren werden als gleich groß behandelt.
    en: All sectors are treated as equal.
    pt: Todos os setores são tratados como iguais.
