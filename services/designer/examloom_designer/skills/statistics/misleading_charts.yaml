title: {de: Irreführende Diagramme, en: Misleading graphs, pt: Gráficos que enganam}
subject: math
concepts: [misleading_graphs]
grades: [6, 12]
codes: [HSS-IC.B.6, EF09MA21, EM13MAT102, BY-GYM-M6-3-4]
---
adverts:
  bikes:
    intro:
      de: "Eine Werbung vergleicht, wie viele Fahrräder die Läden A und B verkauft haben."
      en: An ad compares the numbers of bikes sold by Shops A and B.
      pt: Um anúncio compara as bicicletas vendidas pelas lojas A e B.
    axis: {de: Fahrräder, en: Bikes, pt: Bicicletas}
  members:
    intro:
      de: Ein Plakat vergleicht die Mitgliederzahlen der Vereine A und B.
      en: A poster compares the numbers of members of Clubs A and B.
      pt: Um cartaz compara o número de sócios dos clubes A e B.
    axis: {de: Mitglieder, en: Members, pt: Sócios}
  votes:
    intro:
      de: Eine Zeitung vergleicht die Stimmen für die Vorschläge A und B.
      en: A newspaper compares the votes for Plans A and B.
      pt: Um jornal compara os votos nas propostas A e B.
    axis: {de: Stimmen, en: Votes, pt: Votos}
difference:
  de: "Um wie viel ist der Wert von B größer als der von A?"
  en: "How much greater is the value for B than for A?"
  pt: "Quanto o valor de B é maior que o de A?"
percent_more:
  de: "Um wie viel Prozent ist der Wert von B größer als der von A?"
  en: "By what percentage is the value for B greater than the value for A?"
  pt: "Em quantos por cento o valor de B supera o de A?"
why:
  de: "Erkläre, warum das Diagramm einen falschen Eindruck erweckt."
  en: Explain why the graph gives a false impression.
  pt: Explique por que o gráfico passa uma impressão errada.
axis_cut:
  de: "Die Achse beginnt erst bei {start}. Dadurch wirkt der Unterschied viel größer, als er ist."
  en: "The axis starts at {start}, so the difference looks much larger than it is."
  pt: "O eixo começa em {start}, por isso a diferença parece muito maior do que é."
from_zero:
  de: "Säulenhöhen sind nur vergleichbar, wenn die Achse bei null beginnt."
  en: Heights of bars can be compared only if the axis starts at zero.
  pt: As alturas só são comparáveis se o eixo começar em zero.
times_as_many:
  de: "Der Wert von B ist {k}-mal so groß wie der von A."
  en: "The value for B is {k} times as large as the value for A."
  pt: "O valor de B é {k} vezes o valor de A."
axis_start:
  de: "Ein Säulendiagramm zeigt die Werte {a} und {b}. Die höhere Säule ist {k}-mal so hoch wie die niedrigere. Bei welchem Wert beginnt die Achse?"
  en: "A bar chart shows the values {a} and {b}. The taller bar is {k} times as tall as the shorter one. At what value does the axis start?"
  pt: "Um gráfico de colunas mostra os valores {a} e {b}. A coluna maior tem {k} vezes a altura da menor. Em que valor começa o eixo?"
short_bar: {de: "Höhe der niedrigeren Säule:", en: "Height of the shorter bar:", pt: "Altura da coluna menor:"}
pictures:
  milk:
    de: "Eine Molkerei verkauft {k}-mal so viel Milch wie früher. Ihre Werbung zeigt die Milchpackung deshalb {k}-mal so hoch und {k}-mal so breit."
    en: "A dairy sells {k} times as much milk as before. Its poster shows a carton {k} times as tall and {k} times as wide as before."
    pt: "Um laticínio vende {k} vezes o que vendia. Seu anúncio mostra uma caixa de leite com {k} vezes a altura e {k} vezes a largura da anterior."
  houses:
    de: "Eine Stadt baut {k}-mal so viele Wohnungen wie früher. Ihr Plakat zeigt ein Haus deshalb {k}-mal so hoch und {k}-mal so breit."
    en: "A town builds {k} times as many homes as before. Its poster shows a house {k} times as tall and {k} times as wide as before."
    pt: "Uma cidade constrói {k} vezes o número de casas de antes. Seu cartaz mostra uma casa com {k} vezes a altura e {k} vezes a largura da anterior."
area_times:
  de: "Das übertreibt den Zuwachs. Mit welchem Faktor wächst die Fläche des Bildes?"
  en: "This exaggerates the growth. By what factor does the area of the picture grow?"
  pt: "Isso exagera o crescimento. Por quanto fica multiplicada a área da figura?"
both_grow:
  de: "Höhe und Breite wachsen beide:"
  en: "Both height and width grow:"
  pt: "A altura e a largura aumentam:"
mistakes:
  by_height:
    de: "Die Säulenhöhen werden verglichen, ohne auf die Achse zu achten."
    en: The heights are compared without looking at the axis.
    pt: Comparam-se as alturas sem observar o eixo.
