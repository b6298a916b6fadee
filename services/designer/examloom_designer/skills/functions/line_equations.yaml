title: {de: Geradengleichungen berechnen, en: Equations of lines, pt: Lei e zero da função afim}
subject: math
concepts: [linear_functions]
grades: [7, 12]
codes: [BY-GYM-M8-2-2, 8.F.A.1, 8.F.B.4, HSF-LE.A.2, HSA-CED.A.2, HSA-REI.D.10, HSA-REI.D.11, HSG-GPE.B.5, ENG-KS3-A-9, ENG-KS3-A-11, EF08MA07, EF09MA06, EM13MAT401, EM13MAT501]
---
point_and_slope:
  de: "Eine Gerade hat die Steigung {slope} und geht durch {spot}. Bestimme ihre Gleichung."
  en: "A line has a slope of {slope} and passes through {spot}. Write its equation in slope-intercept form."
  en-GB: "A line has gradient {slope} and passes through {spot}. Find its equation."
  pt: "Uma reta tem coeficiente angular {slope} e passa por {spot}. Determine a sua equação."
two_points:
  de: "Bestimme die Gleichung der Geraden durch {one} und {other} in der Form {form}."
  en: "Find the equation of the line through {one} and {other} in the form {form}."
  pt: "Determine a função {form} cujo gráfico passa por {one} e {other}."
table: {de: Die Tabelle gehört zu einer linearen Funktion. Bestimme ihre Gleichung., en: The table shows a linear function. Find its equation., en-GB: The points in the table lie on a straight line. Find its equation., pt: A tabela representa uma função afim. Determine a sua lei.}
zero: {de: Berechne die Nullstelle., en: Find the x-intercept of the line., en-GB: Find the value of x where the line crosses the x-axis., pt: Determine o valor de x em que a reta corta o eixo x.}
meeting: {de: "Berechne den Schnittpunkt der Geraden {one} und {other}.", en: "Find the point where the lines {one} and {other} intersect.", pt: "Determine o ponto de interseção das retas {one} e {other}."}
beside:
  de: "Eine Gerade geht durch {spot} und verläuft {parallel:parallel|senkrecht} zur Geraden {rule}. Bestimme ihre Gleichung."
  en: "A line passes through {spot} and is {parallel:parallel|perpendicular} to the line {rule}. Find its equation."
  pt: "Uma reta passa por {spot} e é {parallel:paralela|perpendicular} à reta {rule}. Determine a sua equação."
related:
  de: "{parallel:Parallele Geraden haben dieselbe Steigung|Die Steigung ist der negative Kehrwert}:"
  en: "{parallel:Parallel lines have the same slope|The slope is the negative reciprocal}:"
  en-GB: "{parallel:Parallel lines have the same gradient|The gradient is the negative reciprocal}:"
  pt: "{parallel:Retas paralelas têm o mesmo coeficiente angular|O coeficiente angular é o oposto do inverso}:"
triangle:
  de: "Die Gerade {rule} schließt mit den beiden Koordinatenachsen ein Dreieck ein. Berechne seinen Flächeninhalt in Flächeneinheiten."
  en: "The line {rule} and the coordinate axes enclose a triangle. Find the area of this triangle in square units."
  pt: "A reta {rule} e os eixos coordenados formam um triângulo. Calcule a área desse triângulo, em unidades de área."
y_axis: {de: "Schnittpunkt mit der y-Achse:", en: "On the y-axis:", pt: "Interseção com o eixo y:"}
mistakes:
  point_as_intercept: {de: Ein gegebener y-Wert wird für den y-Achsenabschnitt gehalten., en: A given y-value is taken for the y-intercept., pt: Um valor dado de y é tomado como o coeficiente linear.}
  other_axis: {de: Der y-Achsenabschnitt wird angegeben., en: The y-intercept is given instead., pt: Indica-se a interseção com o eixo y.}
  factor_subtracted: {de: "Der Faktor vor x wird subtrahiert, statt durch ihn zu teilen.", en: The coefficient of x is subtracted instead of divided by., pt: "Subtrai-se o coeficiente de x, em vez de dividir por ele."}
  not_halved: {de: Das Produkt der Katheten wird nicht halbiert., en: Base times height is not halved., pt: O produto da base pela altura não é dividido por dois.}
