title: {de: Geraden zeichnen und ablesen, en: Graphs of linear functions, en-GB: Straight-line graphs, pt: Gráfico da função afim}
subject: math
concepts: [linear_functions]
grades: [6, 12]
codes: [BY-GYM-M8-2-1, 8.F.A.3, 8.F.B.4, HSF-IF.C.7a, HSF-LE.A.2, HSA-CED.A.2, HSA-REI.D.10, ENG-KS3-A-9, ENG-KS3-A-10, ENG-KS3-A-11, EF08MA07, EF09MA06, EM13MAT401]
---
start: {de: "Die Gerade schneidet die y-Achse in {spot}.", en: "The line crosses the y-axis at {spot}.", pt: "A reta corta o eixo y em {spot}."}
count: {de: "Von dort geht sie {run} nach rechts und {rise} nach {up:oben|unten}.", en: "From there it goes {run} to the right and {rise} {up:up|down}.", pt: "Daí ela avança {run} para a direita e {up:sobe|desce} {rise}."}
join: {de: Zeichne die Gerade durch die Punkte., en: Draw the straight line through the points., pt: Trace a reta que passa pelos pontos.}
read: {de: "Welche Gleichung hat die Gerade?", en: "What is the equation of the line?", pt: "Qual é a equação da reta?"}
rearrange: {de: "Bringe die Geradengleichung in die Form {form}.", en: "Write the equation of the line in the form {form}.", pt: "Escreva a equação da reta na forma {form}."}
sort: {de: "Ist der Graph eine Gerade? Kreuze an.", en: "Is the function linear? Mark one box in each row.", en-GB: "Is the graph a straight line? Tick one box in each row.", pt: "O gráfico é uma reta? Marque uma opção em cada linha."}
linear: {de: Gerade, en: linear, en-GB: straight line, pt: é reta}
curved: {de: keine Gerade, en: nonlinear, en-GB: curve, pt: não é reta}
has_form: {de: "{prompt}: Die Änderungsrate ist {fits:überall|nicht überall} gleich.", en: "{prompt}: the rate of change is {fits:constant|not constant}.", pt: "{prompt}: a taxa de variação {fits:é|não é} constante."}
mistakes:
  two_signs: {de: Beide Vorzeichen werden falsch gelesen., en: Both signs are misread., pt: Os dois sinais são lidos de forma errada.}
  half_divided: {de: Nur ein Summand wird geteilt., en: Only one term is divided., pt: Divide-se apenas um dos termos.}
