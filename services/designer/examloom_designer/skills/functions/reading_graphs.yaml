title: {de: Graphen lesen und deuten, en: Interpreting graphs, pt: Leitura de gráficos de funções}
subject: math
concepts: [interpret_graphs]
grades: [7, 12]
codes: [BY-GYM-M8-1-1, 8.F.B.5, HSF-IF.B.4, HSA-REI.D.11, ENG-KS3-A-12, ENG-KS3-A-13, EF09MA06, EM13MAT101, EM13MAT404]
---
ride:
  shown: {de: "{who} macht eine Radtour. Der Graph zeigt den zurückgelegten Weg.", en: "{who} goes for a bike ride. The graph shows the distance covered.", pt: "{who} faz um passeio de bicicleta. O gráfico mostra a distância percorrida."}
  anyone: {de: Der Graph zeigt eine Radtour mit einer Pause., en: The graph shows a bike ride with a rest., pt: O gráfico mostra um passeio de bicicleta com uma parada.}
  across: {de: Zeit in min, en: Time (min), pt: Tempo (min)}
  up: {de: "Weg in {unit}", en: "Distance ({unit})", pt: "Distância ({unit})"}
  sketch:
    de: "{who} radelt gleichmäßig {near} in {stop} Minuten und macht dann {rest} Minuten Pause. Danach fährt {who:er|sie} gleichmäßig weitere {more} in {last} Minuten. Zeichne den Graphen der Tour."
    en: "{who} cycles {near} in {stop} minutes at a steady speed, then rests for {rest} minutes. After that {who:he|she} cycles another {more} in {last} minutes, also steadily. Draw the graph of the ride."
    pt: "{who} pedala {near} em {stop} minutos, com velocidade constante, e descansa por {rest} minutos. Depois, pedala mais {more} em {last} minutos, também em ritmo constante. Construa o gráfico do passeio."
barrel:
  text: {de: "Der Graph zeigt den Inhalt einer Regentonne. Sie wird nur durch Regen gefüllt. Wie viel Regenwasser ist insgesamt hineingeflossen?", en: "The graph shows the water in a barrel that only rain fills. How much rain flowed in altogether?", pt: "O gráfico mostra a água em um barril abastecido só pela chuva. Quanta água da chuva entrou ao todo?"}
  across: {de: Zeit in Tagen, en: Time (days), pt: Tempo (dias)}
  up: {de: "Wasser in {unit}", en: "Water ({unit})", pt: "Água ({unit})"}
  answer: {de: "Es sind {answer} hineingeflossen.", en: "Altogether {answer} flowed in.", pt: "Entraram {answer} ao todo."}
hire:
  text:
    de: "Die Graphen zeigen die Preise der Fahrradverleihe A und B. Beide steigen gleichmäßig weiter. Wie viel spart man mit B bei {hours} Stunden?"
    en: "The graphs show what shops A and B charge for a bike. Both rates continue unchanged. How much does B save on {hours} hours?"
    pt: "Os gráficos mostram o aluguel de uma bicicleta nas lojas A e B. Os preços seguem subindo no mesmo ritmo. Quanto se economiza com B em {hours} horas?"
  across: {de: Zeit in h, en: Time (h), pt: Tempo (h)}
  up: {de: "Preis in {unit}", en: "Cost ({unit})", pt: "Preço ({unit})"}
  first: {de: "Preis bei A:", en: "Cost at A:", pt: "Preço em A:"}
  rate: {de: "Pro Stunde bei B:", en: "Per hour at B:", pt: "Por hora em B:"}
  second: {de: "Preis bei B:", en: "Cost at B:", pt: "Preço em B:"}
  answer: {de: "Man spart {answer}.", en: "The saving is {answer}.", pt: "A economia é de {answer}."}
line_to: {de: "Gerade Linie bis {spot}", en: "A straight line to {spot}", pt: "Segmento de reta até {spot}"}
how_far: {de: "Wie lang ist die ganze Strecke?", en: "What is the total distance?", pt: "Qual é a distância total?"}
last_point: {de: Lies den Weg am letzten Punkt ab., en: Read the distance at the last point., pt: Leia a distância no último ponto.}
how_long: {de: "Wie viele Minuten dauert die Pause?", en: "How many minutes does the rest last?", pt: "Quantos minutos dura a parada?"}
flat: {de: "In der Pause verläuft der Graph waagrecht:", en: "During the rest the graph is flat:", pt: "Durante a parada, o gráfico é horizontal:"}
how_fast: {de: "Berechne die Geschwindigkeit nach der Pause in {unit} pro Stunde.", en: "Find the speed after the rest, in {unit} per hour.", pt: "Calcule a velocidade após a parada, em {unit} por hora."}
faster: {de: Nach der Pause ist die Geschwindigkeit größer als vorher., en: The speed is greater after the rest than before it., pt: A velocidade é maior depois da parada do que antes.}
before: {de: "Weg pro Stunde vor der Pause:", en: "Distance per hour before the rest:", pt: "Distância por hora antes da parada:"}
after: {de: "Nach der Pause:", en: "After the rest:", pt: "Depois da parada:"}
day:
  shown: {de: Der Graph zeigt den Temperaturverlauf an einem Tag., en: The graph shows the temperature during a day., pt: O gráfico mostra a temperatura ao longo de um dia.}
  across: {de: Uhrzeit, en: Hours after midnight, pt: Hora do dia}
  up: {de: "Temperatur in {unit}", en: "Temperature ({unit})", pt: "Temperatura ({unit})"}
  at: {de: "Wie hoch ist die Temperatur um {hour} Uhr?", en: "What is the temperature {hour} hours after midnight?", pt: "Qual é a temperatura às {hour} horas?"}
  peak: {de: "Um wie viel Uhr ist es am wärmsten?", en: "How many hours after midnight is it warmest?", pt: "A que horas a temperatura é máxima?"}
  spread: {de: "Um wie viel Grad liegen die höchste und die tiefste Temperatur auseinander?", en: "How many degrees apart are the highest and the lowest temperature?", pt: "Quantos graus separam a temperatura máxima da mínima?"}
highest: {de: Lies die Zeit am höchsten Punkt ab., en: Read the time at the highest point., pt: Leia a hora no ponto mais alto.}
section: {de: "Wie verhält sich y, wenn x von {low} auf {high} wächst?", en: "What does y do as x goes from {low} to {high}?", pt: "O que acontece com y quando x vai de {low} a {high}?"}
rises: {de: y wird größer, en: It increases., pt: y aumenta}
stays: {de: y bleibt gleich, en: It stays the same., pt: y não varia}
falls: {de: y wird kleiner, en: It decreases., pt: y diminui}
meeting: {de: "Lies ab, für welchen Wert von $x$ die Funktionen f und g denselben Wert haben.", en: "Use the graphs to find the value of $x$ at which f and g have the same value.", pt: "Use os gráficos para encontrar o valor de $x$ em que f e g têm o mesmo valor."}
meet_at: {de: "Die Graphen schneiden sich in {spot}.", en: "The graphs intersect at {spot}.", pt: "Os gráficos se cruzam em {spot}."}
arguments: {de: "Lies alle Werte von $x$ ab, bei denen y den Wert {level} hat.", en: "Use the graph to find all values of $x$ for which y is {level}.", pt: "Use o gráfico para encontrar todos os valores de $x$ em que y vale {level}."}
mistakes:
  highest_level: {de: Der höchste Stand wird abgelesen., en: The highest level is read off., pt: Lê-se o nível mais alto.}
  other_section: {de: Es wird ein anderer Abschnitt des Graphen betrachtet., en: Another section of the graph is read., pt: Observa-se outro trecho do gráfico.}
  one_place: {de: Die zweite Stelle wird übersehen., en: The second place is missed., pt: Falta o segundo valor.}
