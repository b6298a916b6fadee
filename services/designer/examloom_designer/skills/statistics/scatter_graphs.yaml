title: {de: Streudiagramme, en: Scatter plots, en-GB: Scatter graphs, pt: Diagramas de dispersão}
subject: math
concepts: [scatter_plots]
grades: [7, 12]
codes: [8.SP.A.1, 8.SP.A.2, 8.SP.A.3, HSS-ID.B.6, HSS-ID.B.6a, HSS-ID.B.6b, HSS-ID.C.7, EM13MAT510, ENG-KS3-S-3]
---
rising:
  practice:
    intro:
      de: "Das Diagramm zeigt die Übungszeit $x$ und die Punktzahl $y$ einiger Jugendlicher."
      en: "The graph shows the hours of practice $x$ and the score $y$ of some students."
      pt: "O gráfico mostra as horas de estudo $x$ e a pontuação $y$ de alguns estudantes."
    x: {de: Stunden, en: Hours, pt: Horas}
    y: {de: Punkte, en: Score, pt: Pontos}
    slope:
      de: "Pro Übungsstunde sind etwa {m} Punkte mehr zu erwarten."
      en: "Each extra hour of practice goes with about {m} more points."
      pt: "A cada hora a mais de estudo, esperam-se cerca de {m} pontos a mais."
  sun:
    intro:
      de: "Das Diagramm zeigt für einige Tage die Sonnenstunden $x$ und die Zahl $y$ der verkauften Eisbecher."
      en: "The graph shows the hours of sunshine $x$ and the number of ice creams sold $y$ on some days."
      pt: "O gráfico mostra as horas de sol $x$ e o número $y$ de sorvetes vendidos em alguns dias."
    x: {de: Sonnenstunden, en: Hours of sun, pt: Horas de sol}
    y: {de: Eisbecher, en: Ice creams, pt: Sorvetes}
    slope:
      de: "Pro Sonnenstunde werden etwa {m} Eisbecher mehr verkauft."
      en: "Each extra hour of sunshine goes with about {m} more ice creams sold."
      pt: "A cada hora a mais de sol, vendem-se cerca de {m} sorvetes a mais."
falling:
  battery:
    intro:
      de: "Das Diagramm zeigt für einige Tablets die Nutzungsdauer $x$ und den Akkustand $y$."
      en: "The graph shows the hours of use $x$ and the battery level $y$ of some tablets."
      pt: "O gráfico mostra as horas de uso $x$ e a carga da bateria $y$ de alguns tablets."
    x: {de: Stunden, en: Hours, pt: Horas}
    y: {de: "Akkustand in %", en: "Battery in %", pt: "Carga em %"}
    slope:
      de: "Pro Stunde sinkt der Akkustand um etwa {m} Prozentpunkte."
      en: "The battery level falls by about {m} percentage points for each hour of use."
      pt: "A carga cai cerca de {m} pontos percentuais por hora de uso."
  rain:
    intro:
      de: "Das Diagramm zeigt für einige Tage die Regenstunden $x$ und die Zahl $y$ der Gäste auf einem Minigolfplatz."
      en: "The graph shows the hours of rain $x$ and the number of visitors $y$ to a garden on some days."
      pt: "O gráfico mostra as horas de chuva $x$ e o número $y$ de visitantes de um parque em alguns dias."
    x: {de: Regenstunden, en: Hours of rain, pt: Horas de chuva}
    y: {de: Gäste, en: Visitors, pt: Visitantes}
    slope:
      de: "Pro Regenstunde kommen etwa {m} Gäste weniger."
      en: "Each extra hour of rain goes with about {m} fewer visitors."
      pt: "A cada hora a mais de chuva, há cerca de {m} visitantes a menos."
which_kind:
  de: "Welchen Zusammenhang zeigt das Streudiagramm?"
  en: "What kind of association does the scatter plot show?"
  en-GB: "What type of correlation does the scatter graph show?"
  pt: "Que tipo de correlação o diagrama mostra?"
positive: {de: positiv, en: positive, pt: positiva}
negative: {de: negativ, en: negative, pt: negativa}
none: {de: kein Zusammenhang, en: none, pt: nenhuma}
because:
  positive:
    de: Die Punkte steigen nach rechts an.
    en: The points rise from left to right.
    pt: Os pontos sobem da esquerda para a direita.
  negative:
    de: Die Punkte fallen nach rechts ab.
    en: The points fall from left to right.
    pt: Os pontos descem da esquerda para a direita.
  none: {de: Die Punkte zeigen keinen Trend., en: The points show no trend., pt: Os pontos não mostram tendência.}
height_at:
  de: "Welcher Wert von $y$ gehört zu {at} {at:Stunde|Stunden}?"
  en: "What value of $y$ was recorded for {at} {at:hour|hours}?"
  pt: "Que valor de $y$ foi registrado para {at} {at:hora|horas}?"
point_is: {de: "Der Datenpunkt ist {point}.", en: "The data point is {point}.", pt: "O ponto é {point}."}
above:
  de: "Bei wie vielen Punkten ist $y$ größer als {limit}?"
  en: "For how many points is $y$ greater than {limit}?"
  pt: "Em quantos pontos $y$ é maior que {limit}?"
outlier:
  de: Ein Punkt passt nicht zum Trend. Gib seine Koordinaten an.
  en: One point is an outlier. Give its coordinates.
  pt: Um ponto foge da tendência. Dê suas coordenadas.
far_off:
  de: "Der Punkt {answer} liegt weit abseits der übrigen."
  en: "The point {answer} lies far from the pattern of the others."
  pt: "O ponto {answer} fica longe do padrão dos demais."
fitted:
  de: "{intro} Die Trendgerade hat die Gleichung {model}."
  en: "{intro} The line of best fit is {model}."
  pt: "{intro} A reta de tendência é {model}."
predict:
  de: "Welchen Wert von $y$ sagt die Gerade für {at} Stunden voraus?"
  en: "What value of $y$ does the line predict for {at} hours?"
  pt: "Que valor de $y$ a reta prevê para {at} horas?"
meaning:
  de: "Was bedeutet die Steigung im Sachzusammenhang?"
  en: "What does the slope mean in this situation?"
  en-GB: "What does the gradient mean in this situation?"
  pt: "O que a inclinação da reta significa nessa situação?"
slope_is:
  de: "Die Steigung {m} ist die Änderung von $y$ pro Stunde."
  en: "The value {m} is the change in $y$ for each hour."
  pt: "A inclinação {m} é a variação de $y$ por hora."
residual:
  de: "Um wie viel weicht der gemessene Wert bei {at} {at:Stunde|Stunden} von der Vorhersage ab?"
  en: "How far is the recorded value at {at} {at:hour|hours} from the value that the line predicts?"
  pt: "Quanto o valor registrado para {at} {at:hora|horas} difere do valor previsto pela reta?"
through:
  de: "{intro} Eine Trendgerade verläuft durch {first} und {last}."
  en: "{intro} A line of best fit passes through {first} and {last}."
  pt: "{intro} Uma reta de tendência passa por {first} e {last}."
plot:
  de: "Trage auch die Punkte {a}, {b} und {c} ein."
  en: "Plot the points {a}, {b} and {c} as well."
  pt: "Marque também os pontos {a}, {b} e {c}."
in_words:
  de: Beschreibe den Zusammenhang in einem Satz.
  en: Describe the relationship in one sentence.
  pt: Descreva a relação em uma frase.
trend:
  de: "Je mehr Stunden, desto {rising:größer|kleiner} ist $y$ in der Regel."
  en: "As the number of hours goes up, $y$ tends to go {rising:up|down}."
  pt: "Quanto mais horas, {rising:maior|menor} tende a ser $y$."
sensible:
  de: Ist die zweite Vorhersage sinnvoll? Begründe deine Antwort.
  en: Does the second prediction make sense? Explain your answer.
  pt: A segunda previsão faz sentido? Justifique sua resposta.
not_sensible:
  de: Nein. Der Wert ist negativ, und die Gerade gilt nur im Bereich der Daten.
  en: No. The value is negative, and the line holds only within the range of the data.
  pt: Não. O valor é negativo, e a reta só vale na faixa dos dados.
negative_value: {de: Diese Größe kann nicht negativ sein., en: This quantity cannot be negative., pt: Essa grandeza não pode ser negativa.}
beyond_the_data:
  de: Für so viele Stunden liegen keine Daten vor.
  en: There are no data for so many hours.
  pt: Não há dados para tantas horas.
mistakes:
  not_positive:
    de: Dazu müssten die Punkte nach rechts ansteigen.
    en: "For that, the points would have to rise to the right."
    pt: "Para isso, os pontos teriam de subir para a direita."
  not_negative:
    de: Dazu müssten die Punkte nach rechts abfallen.
    en: "For that, the points would have to fall to the right."
    pt: "Para isso, os pontos teriam de descer para a direita."
  not_none:
    de: "Ein Trend verlangt nicht, dass die Punkte genau auf einer Geraden liegen."
    en: A trend does not need the points to lie exactly on a line.
    pt: Uma tendência não exige pontos exatamente alinhados.
