title: {de: Steigung, en: Slope, en-GB: Gradient, pt: Taxa de variação}
subject: math
concepts: [slope]
grades: [7, 12]
codes: [BY-GYM-M8-2-1, BY-GYM-M8-2-2, 8.EE.B.6, 8.F.B.4, HSF-IF.B.6, ENG-KS3-A-11, EM13MAT101, EM13MAT401, EM13MAT501]
---
read: {de: "Welche Steigung hat die Gerade?", en: "What is the slope of the line?", en-GB: "What is the gradient of the line?", pt: "Qual é o coeficiente angular da reta?"}
triangle: {de: "Steigungsdreieck: {run} nach rechts, {rise} nach {up:oben|unten}.", en: "The line goes {run} to the right and {rise} {up:up|down}.", pt: "A reta avança {run} para a direita e {up:sobe|desce} {rise}."}
through: {de: Berechne die Steigung der Geraden durch A und B., en: Find the slope of the line through A and B., en-GB: Work out the gradient of the line through A and B., pt: Calcule o coeficiente angular da reta que passa por A e B.}
pair: {de: "{one} und {other}", en: "{one} and {other}", pt: "{one} e {other}"}
match_slopes: {de: Ordne jeder Geraden ihre Steigung zu., en: Match each line with its slope., en-GB: Match each line with its gradient., pt: Associe cada reta ao seu coeficiente angular.}
factor: {de: "Der Faktor vor x ist {answer}.", en: "The coefficient of x is {answer}.", pt: "O coeficiente de x é {answer}."}
table: {de: "Die Tabelle gehört zu einer linearen Funktion. Welche Steigung hat ihr Graph?", en: "The table shows a linear function. What is its rate of change?", en-GB: "The points in the table lie on a straight line. What is its gradient?", pt: "A tabela representa uma função afim. Qual é a sua taxa de variação?"}
missing:
  de: "Die Gerade durch {one} und {other} hat die Steigung {slope}. Bestimme $k$."
  en: "The line through {one} and {other} has a slope of {slope}. Find $k$."
  en-GB: "The line through {one} and {other} has gradient {slope}. Find $k$."
  pt: "A reta que passa por {one} e {other} tem coeficiente angular {slope}. Determine $k$."
in_line: {de: "Die Punkte {one}, {other} und {third} liegen auf einer Geraden.", en: "The points {one}, {other} and {third} lie on one straight line.", pt: "Os pontos {one}, {other} e {third} estão alinhados."}
same: {de: "Die Steigungen von A nach B und von B nach C sind {equal:gleich|verschieden}.", en: "The slopes from A to B and from B to C are {equal:equal|different}.", en-GB: "The gradients from A to B and from B to C are {equal:equal|different}.", pt: "As taxas de variação de A a B e de B a C são {equal:iguais|diferentes}."}
triangles:
  text: {de: An der Geraden sind zwei Steigungsdreiecke eingezeichnet., en: Two slope triangles are drawn on the line., pt: Há dois triângulos retângulos desenhados sobre a reta.}
  ratios: {de: Teile in jedem Dreieck die Höhe durch die Breite., en: Divide the rise by the run in each triangle., pt: "Em cada triângulo, divida a altura pela base."}
  why: {de: Begründe mit den Winkeln der Dreiecke deine Beobachtung., en: Use the angles of the triangles to explain what you notice., pt: Use os ângulos dos triângulos para explicar o que você observou.}
  because:
    de: Beide Dreiecke haben einen rechten Winkel und gleiche Stufenwinkel an der Geraden. Sie sind ähnlich, also sind ihre Seitenverhältnisse gleich.
    en: Both triangles have a right angle, and their corresponding angles at the line are equal. So they are similar, and their sides have the same ratio.
    pt: Os dois triângulos têm um ângulo reto e ângulos correspondentes iguais. Logo, são semelhantes, e seus lados têm a mesma razão.
  equation: {de: Leite die Gleichung der Geraden her., en: Derive the equation of the line., pt: Deduza a equação da reta.}
  any: {de: "Von A bis zu einem Punkt der Geraden geht es um $x$ nach rechts.", en: "From A to any point $(x, y)$ of the line, the rise is the slope times the run $x$.", pt: "De A até um ponto da reta, avança-se $x$ para a direita."}
average:
  de: "Berechne die mittlere Änderungsrate von {rule} zwischen den Stellen {low} und {high}."
  en: "Find the average rate of change of {rule} as $x$ goes from {low} to {high}."
  pt: "Calcule a taxa de variação média de {rule} quando $x$ varia de {low} a {high}."
both: {de: Gib die Steigung und den y-Achsenabschnitt an., en: Give the slope and the y-intercept., en-GB: Write down the gradient and the y-intercept., pt: Indique o coeficiente angular e o coeficiente linear.}
both_read: {de: "Der Faktor vor x ist {slope}, der Summand ohne x ist {start}.", en: "The coefficient of x is {slope}, and the constant term is {start}.", pt: "O coeficiente de x é {slope}, e o termo constante é {start}."}
interpret: {de: "Berechne die Steigung des zugehörigen Graphen. Erkläre, was sie hier bedeutet.", en: Find the slope of the graph of this function. Explain what it means here., en-GB: Work out the gradient of the graph against time. Explain what it means here., pt: Calcule a taxa de variação e explique o que ela significa nessa situação.}
interpreted: {de: "Bedeutung erklärt, mit Einheit", en: "Explains its meaning, with units", pt: "Explica o significado, com a unidade"}
changes:
  candle:
    text: {de: "Die Höhe einer Kerze hängt linear von der Zeit ab. Nach {early} Stunden beträgt sie {first}, nach {late} Stunden {last}.", en: "The height of a candle is a linear function of time. It is {first} after {early} hours and {last} after {late} hours.", pt: "A altura de uma vela é função afim do tempo. Ela mede {first} após {early} horas e {last} após {late} horas."}
    meaning: {de: "Die Kerze wird pro Stunde um {size} kürzer.", en: "The candle gets {size} shorter each hour.", pt: "A vela diminui {size} por hora."}
  bamboo:
    text: {de: "Die Höhe einer Bambuspflanze hängt linear von der Zeit ab. Nach {early} Tagen beträgt sie {first}, nach {late} Tagen {last}.", en: "The height of a bamboo shoot is a linear function of time. It is {first} after {early} days and {last} after {late} days.", pt: "A altura de um bambu é função afim do tempo. Ele mede {first} após {early} dias e {last} após {late} dias."}
    meaning: {de: "Die Pflanze wächst pro Tag um {size}.", en: "The shoot grows {size} each day.", pt: "O bambu cresce {size} por dia."}
  tank:
    text: {de: "Die Wassermenge in einem Fass hängt linear von der Zeit ab. Nach {early} Minuten sind es {first}, nach {late} Minuten {last}.", en: "The amount of water in a tank is a linear function of time. It is {first} after {early} minutes and {last} after {late} minutes.", pt: "O volume de água em um tanque é função afim do tempo. Há {first} após {early} minutos e {last} após {late} minutos."}
    meaning: {de: "Pro Minute fließen {size} ab.", en: "The tank loses {size} each minute.", pt: "O tanque perde {size} por minuto."}
mistakes:
  intercept: {de: Der y-Achsenabschnitt wird für die Steigung gehalten., en: The y-intercept is given instead., pt: Indica-se o coeficiente linear.}
  upside_down: {de: Der Bruch ist umgedreht und das Vorzeichen falsch., en: The fraction is upside down and has the wrong sign., pt: A fração está invertida e com o sinal errado.}
