title: {de: Sinus- und Kosinusfunktion, en: Sine and cosine functions, pt: Funções seno e cosseno}
subject: math
concepts: [trigonometric_functions]
grades: [10, 12]
codes: [BY-GYM-M10-3-4, BY-GYM-M10-3-5, BY-GYM-M10-3-6, BY-GYM-M10-3-7, HSF-IF.C.7e, HSF-BF.B.3, HSF-TF.B.5, EM13MAT306]
---
plot: {de: "Zeichne den Graphen zu {rule} (im Bogenmaß).", en: "Draw the graph of {rule}, using radians.", pt: "Construa o gráfico de {rule}, usando radianos."}
extremes: {de: Gib den kleinsten und den größten Funktionswert an., en: Give the minimum and the maximum value., pt: Indique o valor mínimo e o valor máximo.}
period: {de: "Welche Periode hat die Funktion?", en: "What is the period of the function?", pt: "Qual é o período da função?"}
match_periods: {de: Ordne jeder Funktion ihre Periode zu., en: Match each function with its period., pt: Associe cada função ao seu período.}
shown: {de: Die Abbildung zeigt eine Sinuskurve., en: The figure shows a sine curve., pt: A figura mostra uma senoide.}
amplitude: {de: "Wie groß ist die Amplitude?", en: "What is the amplitude?", pt: "Qual é a amplitude?"}
repeats: {de: "Nach {length} Einheiten wiederholt sich der Verlauf.", en: "The curve repeats after {length} units.", pt: "A curva se repete após {length} unidades."}
equation: {de: "Bestimme ihre Gleichung in der Form $y = a sin(bx) + d$ (im Bogenmaß).", en: "Find its equation in the form $y = a sin(bx) + d$, using radians.", pt: "Determine a sua lei na forma $y = a sin(bx) + d$, usando radianos."}
measures: {de: "Die Amplitude ist {a}, die Periode {length}.", en: "The amplitude is {a}, and the period is {length}.", pt: "A amplitude é {a}, e o período é {length}."}
first_peak: {de: "Bestimme den ersten Hochpunkt rechts der y-Achse für {rule} (im Bogenmaß).", en: "Find the first maximum point to the right of the y-axis on the graph of {rule}, using radians.", pt: "Determine o primeiro ponto de máximo à direita do eixo y no gráfico de {rule}, usando radianos."}
shifted:
  de: "Die Sinuskurve wird mit dem Faktor {factor} in y-Richtung gestreckt, dann um {by} nach {right:rechts|links} und um {lift} nach oben verschoben. Wie lautet die neue Gleichung?"
  en: "The sine curve is stretched vertically by a factor of {factor}, then shifted {by} to the {right:right|left} and {lift} up. What is its new equation?"
  pt: "O gráfico do seno é alongado verticalmente pelo fator {factor} e depois deslocado {by} para a {right:direita|esquerda} e {lift} para cima. Qual é a nova lei?"
wheel:
  de: "Die Gondel eines Riesenrads ist zwischen {low} und {high} hoch. Eine Umdrehung dauert {minutes} Minuten. Zu Beginn ist sie auf Höhe der Achse und steigt. Beschreibe ihre Höhe $y$ (in {unit}) nach $x$ Minuten durch eine Sinusfunktion."
  en: "A car on a Ferris wheel is between {low} and {high} above the ground. A turn takes {minutes} minutes. At first the car is level with the axle and rising. Model its height $y$ (in {unit}) after $x$ minutes with a sine function, using radians."
  pt: "A cabine de uma roda-gigante fica entre {low} e {high} do chão. Cada volta leva {minutes} minutos. No início, ela está na altura do eixo, subindo. Descreva a altura $y$ (em {unit}) após $x$ minutos com uma função seno."
tide: {de: "{rule} beschreibt die Wassertiefe in einem Hafen (in {unit}) nach $x$ Stunden.", en: "{rule} models the depth of water in a port (in {unit}) after $x$ hours.", pt: "{rule} dá a profundidade da água em um porto (em {unit}) após $x$ horas."}
deep_enough: {de: "Das Wasser ist immer tiefer als {needed}.", en: "The water is always more than {needed} deep.", pt: "A profundidade é sempre maior que {needed}."}
lowest: {de: "Bei Niedrigwasser hat der Kosinus seinen kleinsten Wert:", en: "At low tide the cosine has its least value:", pt: "Na maré baixa, o cosseno tem o seu menor valor:"}
mistakes:
  midline_lost: {de: Die Verschiebung in y-Richtung wird vergessen., en: The vertical shift is left out., pt: Esquece-se o deslocamento vertical.}
  amplitude_lost: {de: Die Amplitude wird vergessen., en: The amplitude is left out., pt: Esquece-se a amplitude.}
  period_times: {de: "Mit dem Faktor vor x wird multipliziert, statt durch ihn zu teilen.", en: The period is multiplied by the coefficient of x instead of divided., pt: "Multiplica-se pelo coeficiente de x, em vez de dividir."}
  half_period: {de: Eine halbe Schwingung wird für die Periode gehalten., en: Half a cycle is taken for the period., pt: Meio ciclo é tomado como o período.}
  quarter_period: {de: Eine Viertelschwingung wird für die Periode gehalten., en: A quarter of a cycle is taken for the period., pt: Um quarto de ciclo é tomado como o período.}
  two_periods: {de: Zwei Schwingungen werden für eine gehalten., en: Two cycles are taken for one., pt: Dois ciclos são tomados como um só.}
  amplitude_used: {de: Es wird durch die Amplitude geteilt., en: The amplitude is used in place of the coefficient of x., pt: Divide-se pela amplitude.}
  period_kept: {de: Der Faktor vor x wird nicht beachtet., en: The coefficient of x is ignored., pt: Ignora-se o coeficiente de x.}
  full_height: {de: Der ganze Höhenunterschied wird für die Amplitude gehalten., en: The whole height of the wave is taken for the amplitude., pt: A variação total é tomada como a amplitude.}
  swapped: {de: Streckung und Verschiebung werden vertauscht., en: The stretch and the shift are swapped., pt: Trocam-se o alongamento e o deslocamento.}
