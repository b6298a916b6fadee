title: {de: Klassen und Histogramme, en: Histograms, pt: Dados agrupados e histogramas}
subject: math
concepts: [histograms]
grades: [6, 12]
codes: [6.SP.B.4, 6.SP.B.5a, HSS-ID.A.1, EF08MA24, EM13MAT406, EM13MAT407]
---
times:
  travel:
    intro:
      de: "Jugendliche wurden gefragt, wie viele Minuten ihr Schulweg dauert."
      en: Some students were asked how many minutes it takes them to get to school.
      pt: Estudantes disseram quantos minutos levam até a escola.
    axis: {de: Schulweg in Minuten, en: Travel time in minutes, pt: Tempo de trajeto em minutos}
  reading:
    intro:
      de: "Jugendliche wurden gefragt, wie viele Minuten sie gestern gelesen haben."
      en: Some students were asked how many minutes they spent reading yesterday.
      pt: Estudantes disseram por quantos minutos leram ontem.
    axis: {de: Lesezeit in Minuten, en: Reading time in minutes, pt: Tempo de leitura em minutos}
shown:
  de: "{intro} Zu jeder Klasse gehört ihre untere Grenze, die obere nicht."
  en: "{intro} Each interval includes its lower end but not its upper end."
  pt: "{intro} Cada classe inclui o limite inferior, mas não o superior."
how_many:
  de: "Wie viele wurden befragt?"
  en: "How many students were asked?"
  pt: "Quantos estudantes responderam?"
below:
  de: "Bei wie vielen waren es weniger als {limit} Minuten?"
  en: "How many answered less than {limit} minutes?"
  pt: "Quantos responderam menos de {limit} minutos?"
percentage:
  de: "Bei wie viel Prozent waren es mindestens {limit} Minuten?"
  en: "What percentage answered {limit} minutes or more?"
  pt: "Que porcentagem respondeu {limit} minutos ou mais?"
draw_it:
  de: "{data}\n\nTeile die Werte in die vorgegebenen Klassen ein und zeichne das Histogramm."
  en: "{data}\n\nGroup the values into the given intervals and draw the histogram."
  pt: "{data}\n\nAgrupe os valores nas classes indicadas e construa o histograma."
in_class:
  de: "Von {low} bis unter {high}: {n}"
  en: "From {low} to under {high}: {n}"
  pt: "De {low} a menos de {high}: {n}"
bar_right:
  de: "Säule von {low} bis {high} richtig"
  en: "The bar from {low} to {high} is correct"
  pt: "Coluna de {low} a {high} correta"
estimate:
  de: Schätze mit den Klassenmitten den Durchschnitt in Minuten.
  en: "Use the midpoints of the intervals to estimate the mean, in minutes."
  pt: "Use os pontos médios das classes para estimar a média, em minutos."
middles: {de: "Klassenmitten: {middles}", en: "Midpoints: {middles}", pt: "Pontos médios: {middles}"}
median_below:
  de: "Der Median liegt unter {limit} Minuten."
  en: "The median is less than {limit} minutes."
  pt: "A mediana é menor que {limit} minutos."
median_side:
  de: "Der Median liegt auf der Seite mit mehr Werten:"
  en: "The median is on the side with more values:"
  pt: "A mediana fica do lado com mais valores:"
missing_class:
  de: "Es wurden {n} Jugendliche befragt. Zeichne die fehlende Säule."
  en: "In all, {n} students were asked. Draw the missing bar."
  pt: "Ao todo, {n} estudantes responderam. Desenhe a coluna que falta."
bar_drawn: {de: Säule mit der richtigen Höhe, en: The bar has the correct height, pt: Coluna com a altura correta}
mistakes:
  one_class: {de: Nur eine Klasse wird gezählt., en: Only one interval is counted., pt: Conta-se só uma classe.}
  class_too_many:
    de: Eine Klasse zu viel wird gezählt.
    en: One interval too many is counted.
    pt: Conta-se uma classe a mais.
  other_side:
    de: Die Werte über der Grenze werden gezählt.
    en: The values above the limit are counted.
    pt: Contam-se os valores acima do limite.
