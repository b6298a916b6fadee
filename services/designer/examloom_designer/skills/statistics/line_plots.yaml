title: {de: Punktdiagramme, en: Line plots and dot plots, en-GB: Dot plots, pt: Gráficos de pontos}
subject: math
concepts: [dot_plots]
grades: [2, 10]
codes: [2.MD.D.9, 3.MD.B.4, 4.MD.B.4, 5.MD.B.2, 6.SP.B.4, 6.SP.B.5a, HSS-ID.A.1]
---
things:
  leaves:
    de: "{who} hat Blätter gesammelt und ihre Länge gemessen."
    en: "{who} collected leaves and measured their lengths."
    pt: "{who} recolheu folhas e mediu seus comprimentos."
  ribbons:
    de: "{who} hat die Länge einiger Bänder gemessen."
    en: "{who} measured the lengths of some ribbons."
    pt: "{who} mediu o comprimento de algumas fitas."
  shells:
    de: "{who} hat am Strand Muscheln gemessen."
    en: "{who} measured some shells at the beach."
    pt: "{who} mediu algumas conchas na praia."
axis: {de: Länge in cm, en: "Length in {inches:inches|cm}", pt: Comprimento em cm}
how_many: {de: "Wie viele wurden gemessen?", en: "How many were measured?", pt: "Quantas foram medidas?"}
commonest:
  de: "Welche Länge in cm kommt am häufigsten vor?"
  en: "Which length, in {inches:inches|cm}, is the most common?"
  pt: "Qual comprimento, em cm, é o mais comum?"
tallest:
  de: "Der höchste Stapel steht bei {answer}."
  en: "The tallest stack is at {answer}."
  pt: "A pilha mais alta está em {answer}."
longer:
  de: "Wie viele sind länger als {limit} cm?"
  en: "How many are longer than {limit} {inches:inches|cm}?"
  pt: "Quantas medem mais de {limit} cm?"
gap:
  de: "Um wie viele cm unterscheiden sich die größte und die kleinste Länge?"
  en: "How many {inches:inches|cm} longer is the longest than the shortest?"
  pt: "Quantos cm a maior tem a mais que a menor?"
ends:
  de: "Kleinste Länge: {low}; größte Länge: {high}"
  en: "Shortest: {low}; longest: {high}"
  pt: "Menor: {low}; maior: {high}"
plot:
  de: "Trage die Längen in das Diagramm ein: {lengths}"
  en: "Show these lengths on the plot: {lengths}"
  pt: "Represente as medidas no gráfico: {lengths}"
one_each: {de: Jede Länge bekommt ein Zeichen., en: Each length gets one mark., pt: Cada medida recebe uma marca.}
stacked:
  de: Gleiche Längen stehen übereinander.
  en: Equal lengths are stacked.
  pt: Medidas iguais ficam empilhadas.
all_marked: {de: Für jede Länge ein Zeichen, en: There is one mark for each length, pt: Uma marca para cada medida}
places_right:
  de: Alle Zeichen an der richtigen Stelle
  en: Every mark is in the right place
  pt: Todas as marcas no lugar certo
most_longer:
  de: "Mehr als die Hälfte ist länger als {limit} cm."
  en: "More than half of them are longer than {limit} {inches:inches|cm}."
  pt: "Mais da metade mede mais de {limit} cm."
mean_above:
  de: Der Durchschnitt der Längen ist größer als ihr Median.
  en: The mean length is greater than the median length.
  pt: A média dos comprimentos é maior que a mediana.
those_longer: {de: "Länger:", en: "Longer:", pt: "Maiores:"}
the_rest: {de: "Die übrigen:", en: "The rest:", pt: "As demais:"}
end_to_end:
  de: "Alle mit der häufigsten Länge werden aneinandergelegt. Wie viele cm ist die Reihe lang?"
  en: "All those with the most common length are laid end to end. How many {inches:inches|cm} long is the row?"
  pt: "Todas as que têm o comprimento mais comum são postas em fila. Quantos cm tem a fila?"
mistakes:
  limit_counted:
    de: Die Werte genau an der Grenze werden mitgezählt.
    en: Those of exactly that length are counted too.
    pt: Contam-se também as que têm exatamente essa medida.
  columns_counted:
    de: Die Stapel werden gezählt statt der Zeichen.
    en: The stacks are counted instead of the marks.
    pt: Contam-se as pilhas em vez das marcas.
  other_side:
    de: Auf der falschen Seite wird gezählt.
    en: The marks on the other side are counted.
    pt: Conta-se do lado errado.
