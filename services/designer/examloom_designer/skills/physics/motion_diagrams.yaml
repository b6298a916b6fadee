title: {de: Bewegungsdiagramme, en: Motion graphs, pt: Gráficos do movimento}
subject: [physics, science]
concepts: [motion_graphs]
grades: [6, 12]
codes: []
---
measures:
  first_speed: {de: die Geschwindigkeit vor dem Halt, en: the speed before the stop, pt: a velocidade antes da parada}
  last_speed: {de: die Geschwindigkeit nach dem Halt, en: the speed after the stop, pt: a velocidade depois da parada}
  whole_speed: {de: die Durchschnittsgeschwindigkeit der ganzen Fahrt, en: the average speed for the whole ride, pt: a velocidade média de todo o trajeto}
  first_acceleration: {de: die Beschleunigung beim Anfahren, en: the acceleration at the start, pt: a aceleração na partida}
  steady: {de: die Strecke mit gleichbleibender Geschwindigkeit, en: the distance covered at constant speed, pt: a distância percorrida com velocidade constante}
  whole: {de: die gesamte Strecke, en: the total distance, pt: a distância total}
ride: {de: Das Zeit-Weg-Diagramm zeigt eine Radfahrt mit einem Halt., en: The distance-time graph shows a bike ride with one stop., pt: O gráfico mostra um trajeto de bicicleta com uma parada.}
tram: {de: Das Diagramm zeigt die Geschwindigkeit eines Busses zwischen zwei Ampeln., en: The graph shows the speed of a bus between two traffic lights., pt: O gráfico mostra a velocidade de um ônibus entre dois semáforos.}
pause: {de: "Wie lange dauert der Halt?", en: "How long does the stop last?", pt: "Quanto tempo dura a parada?"}
level_line: {de: Während des Halts verläuft der Graph waagerecht., en: The line is horizontal during the stop., pt: "Durante a parada, a linha é horizontal."}
area: {de: Die Strecke ist die Fläche unter dem Graphen., en: The distance is the area under the graph., pt: A distância é a área sob o gráfico.}
mistakes:
  from_origin: {de: Es wird mit der ganzen Fahrt statt mit dem Abschnitt gerechnet., en: The whole ride is used instead of the section., pt: Usa-se o trajeto todo em vez do trecho.}
  height: {de: Statt der Steigung wird die Höhe des Graphen verwendet., en: The height of the line is used instead of its rise over the time., pt: Usa-se a altura da linha em vez da inclinação.}
  no_pause: {de: Die Dauer des Halts wird weggelassen., en: The time of the stop is left out., pt: O tempo da parada é deixado de fora.}
  top_speed: {de: Die Höchstgeschwindigkeit wird für den Durchschnitt gehalten., en: The top speed is taken for the average., pt: Toma-se a velocidade máxima como a média.}
  half_the_top: {de: Der Mittelwert aus kleinster und größter Geschwindigkeit wird gebildet., en: The lowest and the highest speed are averaged., pt: Calcula-se a média entre a menor e a maior velocidade.}
